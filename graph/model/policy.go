package model

import (
	"cmp"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Policy is a stored policy, with its settings at hand.
type Policy struct {
	*rules.Policy
	Stored *ent.RoomPolicy
}

// NewPolicy wraps a row.
func NewPolicy(stored *ent.RoomPolicy) *Policy { return &Policy{&stored.Settings, stored} }

func (p *Policy) ID() ID                       { return ID{PolicyKind, p.Stored.ID} }
func (p *Policy) Name() string                 { return p.Stored.Name }
func (p *Policy) MaxPerDay() *time.Duration    { return unlessZero(p.Policy.MaxPerDay) }
func (p *Policy) MaxPerWeek() *time.Duration   { return unlessZero(p.Policy.MaxPerWeek) }
func (p *Policy) ReportAnswer() *time.Duration { return unlessZero(p.Policy.ReportAnswer) }
func (p *Policy) DrawWindow() *time.Duration   { return unlessZero(p.Policy.DrawWindow) }

// The inputs of the schema that set a policy.
type (
	PolicyCreateInput = PolicyInput
	PolicyUpdateInput = PolicyInput
)

// PolicyInput is the settings that are given.
type PolicyInput struct {
	ID   ID
	Name *string

	Step, MinLength, MaxLength, CheckInEarly, CheckInLate, AwayLimit, ExtendWindow, OfferHold *time.Duration
	AdvanceDays, MaxUpcoming, AwayCount, MaxExtensions, FreeCancelsPerDay                     *int
	MaxPerDay, MaxPerWeek, ReportAnswer, DrawWindow                                           graphql.Omittable[*time.Duration]

	ReleaseTime                *calendar.LocalTime
	Presence                   *rules.Presence
	MealWindows                graphql.Omittable[[]rules.MealWindow]
	Eligibility                graphql.Omittable[*string]
	RequireCheckOut, Penalties *bool
}

// ApplyTo puts the settings that are given in their place.
func (in *PolicyInput) ApplyTo(p *rules.Policy) error {
	override(&p.Step, in.Step)
	override(&p.MinLength, in.MinLength)
	override(&p.MaxLength, in.MaxLength)
	override(&p.AdvanceDays, in.AdvanceDays)
	override(&p.ReleaseTime, in.ReleaseTime)
	override(&p.MaxUpcoming, in.MaxUpcoming)
	override(&p.CheckInEarly, in.CheckInEarly)
	override(&p.CheckInLate, in.CheckInLate)
	override(&p.Presence, in.Presence)
	override(&p.AwayLimit, in.AwayLimit)
	override(&p.AwayCount, in.AwayCount)
	override(&p.MealWindows, emptied(in.MealWindows))
	override(&p.ExtendWindow, in.ExtendWindow)
	override(&p.MaxExtensions, in.MaxExtensions)
	override(&p.FreeCancelsPerDay, in.FreeCancelsPerDay)
	override(&p.RequireCheckOut, in.RequireCheckOut)
	override(&p.ReportAnswer, cleared(in.ReportAnswer))
	override(&p.OfferHold, in.OfferHold)
	override(&p.DrawWindow, cleared(in.DrawWindow))
	override((*string)(&p.Eligibility), cleared(in.Eligibility))
	override(&p.Penalties, in.Penalties)
	return cmp.Or(setQuota("maxPerDay", &p.MaxPerDay, in.MaxPerDay), setQuota("maxPerWeek", &p.MaxPerWeek, in.MaxPerWeek))
}

// setQuota refuses zero, which is stored for "no limit" and would be read as the opposite.
func setQuota(name string, quota *time.Duration, input graphql.Omittable[*time.Duration]) error {
	if given := input.Value(); given != nil && *given == 0 {
		return fault.New(fault.InvalidInput, "%s must be above zero. Use null for no limit.", name).On(name)
	}
	override(quota, cleared(input))
	return nil
}
