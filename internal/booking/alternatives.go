package booking

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
)

// TakenError is a SeatTaken refusal, with what Alternatives needs.
type TakenError struct {
	refusal        *fault.Error
	SeatID, UserID int
	Span           calendar.Span
}

func (t *TakenError) Error() string { return t.refusal.Error() }
func (t *TakenError) Unwrap() error { return t.refusal }

// Alternatives returns the seats nearest to one that was taken that are free for the same time, and that the
// person may take.
func (s *Service) Alternatives(ctx context.Context, actor access.Actor, room *live.Map, taken *TakenError) ([]*ent.Seat, error) {
	const few = 5
	wanted, err := room.Seat(actor, taken.SeatID)
	if wanted == nil {
		return nil, err
	}
	// A period too long to ask about has no alternatives.
	seats, _ := room.Available(actor, taken.Span)
	if len(seats) == 0 {
		return nil, nil
	}
	who, err := s.db.User.Get(ctx, taken.UserID)
	if err != nil {
		return nil, err
	}
	profile, policy := rules.Person{Username: who.Username, Groups: who.Groups, Attributes: who.Attributes}, room.Room.Rules.At(taken.Span.Start)
	seats = slices.DeleteFunc(seats, func(seat *ent.Seat) bool { return !cmp.Or(seat.Eligibility, policy.Eligibility).Admits(profile) })
	distance := func(seat *ent.Seat) float64 { return math.Hypot(seat.X-wanted.X, seat.Y-wanted.Y) }
	slices.SortStableFunc(seats, func(a, b *ent.Seat) int { return cmp.Compare(distance(a), distance(b)) })
	return seats[:min(few, len(seats))], nil
}
