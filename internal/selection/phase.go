package selection

import (
	"cmp"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/fault"
)

// Phase is the window that a round is in.
type Phase string

// The phases, in order. The API's schema describes each.
const (
	Upcoming   Phase = "UPCOMING"
	Proposing  Phase = "PROPOSING"
	Choosing   Phase = "CHOOSING"
	Reviewing  Phase = "REVIEWING"
	Publishing Phase = "PUBLISHING"
	Closed     Phase = "CLOSED"
)

// window is when a phase begins, and the input that sets it.
type window struct {
	phase  Phase
	field  string
	begins *time.Time
}

func windows(r *ent.Round) []window {
	return []window{
		{Proposing, "proposeAt", &r.ProposeAt},
		{Choosing, "chooseAt", &r.ChooseAt},
		{Reviewing, "reviewAt", &r.ReviewAt},
		{Publishing, "publishAt", &r.PublishAt},
		{Closed, "closesAt", &r.ClosesAt},
	}
}

// Phase is the window that the clock is in.
func (b *Board) Phase() Phase {
	phase := Upcoming
	for _, w := range windows(b.Round) {
		if !b.Now.Before(*w.begins) {
			phase = w.phase
		}
	}
	return phase
}

// within fails with TooEarly or WindowClosed unless the clock is in that span.
func (b *Board) within(what fault.Phrase, from, until time.Time) error {
	switch {
	case b.Now.Before(from):
		return fault.New(fault.TooEarly, "%s opens on %s.", what, b.TimeZone.Stamp(from)).Until(from)
	case !b.Now.Before(until):
		return fault.New(fault.WindowClosed, "%s closed on %s.", what, b.TimeZone.Stamp(until))
	default:
		return nil
	}
}

// picking fails unless students can pick now: in a first-come round's rush, or from what remains once the results are out.
func (b *Board) picking() error {
	switch {
	case b.Kind == round.KindRanked && b.Method == nil:
		return fault.New(fault.InvalidState, "This round goes by ranked choices. What remains can be picked once its results are published.")
	case b.Kind == round.KindFirstCome && b.Now.Before(b.ReviewAt):
		return b.within(fault.Say("Picking"), b.ChooseAt, b.ReviewAt)
	default:
		return b.within(fault.Say("Picking from what remains"), b.PublishAt, b.ClosesAt)
	}
}

// listing fails unless students can change their lists now.
func (b *Board) listing() error {
	return cmp.Or(b.unallocated(), b.within(fault.Say("Choosing"), b.ChooseAt, b.ReviewAt))
}

// unallocated fails unless the round has an allocation to come.
func (b *Board) unallocated() error {
	switch {
	case b.Kind != round.KindRanked:
		return fault.New(fault.InvalidState, "A first-come round has no rankings and no allocation.")
	case b.Method != nil:
		return fault.New(fault.InvalidState, "The results of this round are published already.")
	default:
		return nil
	}
}

// Deadline is when the clock answers a pick that its supervisor has not. It is nil unless the pick is pending.
func (b *Board) Deadline(p *ent.Pick) *time.Time {
	switch {
	case p.Status != pick.StatusPending:
		return nil
	case p.Origin == pick.OriginLeftover:
		return &b.ClosesAt
	default:
		return &b.PublishAt
	}
}
