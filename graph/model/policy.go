package model

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Policy is a stored policy, with its settings beside its name.
type Policy struct {
	rules.Policy
	Name string
	key  int
}

// NewPolicy wraps a stored policy.
func NewPolicy(stored *ent.RoomPolicy) *Policy {
	return &Policy{stored.Settings, stored.Name, stored.ID}
}

func (p *Policy) ID() ID                    { return ID{PolicyKind, p.key} }
func (p *Policy) MaxPerDay() *time.Duration { return unlessZero(p.Policy.MaxPerDay) }

// Settings returns the standard settings, with those given in their place.
func (in *PolicyCreateInput) Settings() (rules.Policy, error) {
	p := rules.Standard()
	override(&p.Step, in.Step)
	override(&p.MinLength, in.MinLength)
	override(&p.MaxLength, in.MaxLength)
	override(&p.AdvanceDays, in.AdvanceDays)
	override(&p.ReleaseTime, in.ReleaseTime)
	override(&p.MaxUpcoming, in.MaxUpcoming)
	override(&p.CheckInEarly, in.CheckInEarly)
	override(&p.CheckInLate, in.CheckInLate)
	override(&p.AwayLimit, in.AwayLimit)
	override(&p.AwayCount, in.AwayCount)
	override(&p.OfferHold, in.OfferHold)
	if quota, given := in.MaxPerDay.ValueOK(); given {
		if quota != nil && *quota == 0 {
			return p, fault.New(fault.InvalidInput, "maxPerDay must be above zero. Use null for no limit.").On("maxPerDay")
		}
		p.MaxPerDay = OrZero(quota)
	}
	return p, nil
}

func override[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}

// OrZero reads an optional input.
func OrZero[T any](optional *T) (value T) {
	override(&value, optional)
	return value
}

func unlessZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
