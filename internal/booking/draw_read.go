package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/draw"
	"github.com/carrel-app/carrel/ent/drawentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Draw is what anyone may know of a draw.
type Draw struct {
	rules.Draw
	Window   calendar.Span
	SeedHash string
	// Seed is set once the draw is made.
	Seed *string
	// id is 0 until somebody enters.
	id int
}

// Draw returns the draw for a day in which a room takes part, or nil. After a change of policy, that is the one
// that people entered.
func (s *Service) Draw(ctx context.Context, room *place.Room, date calendar.Date) (*Draw, error) {
	window := room.Rules.DrawWindow(date)
	query := s.db.Draw.Query().Where(draw.BuildingID(room.BuildingID), draw.Day(date)).Order(draw.ByID())
	if window.Empty() {
		query.Where(draw.HasEntriesWith(drawentry.RoomID(room.ID)))
	} else {
		query.Where(draw.ClosesAt(window.End))
	}
	stored, err := store.Absent(query.First(ctx))
	if err != nil || (stored == nil && window.Empty()) {
		return nil, err
	}
	return s.announce(ctx, room, date, stored)
}

// DrawOf returns the draw that an entry is in. The room is the one through which it was entered.
func (s *Service) DrawOf(ctx context.Context, room *place.Room, entry *ent.DrawEntry) (*Draw, error) {
	stored, err := s.db.Draw.Get(ctx, entry.DrawID)
	if err != nil {
		return nil, err
	}
	return s.announce(ctx, room, stored.Day, stored)
}

// announce describes a draw, which is not stored until somebody enters.
func (s *Service) announce(ctx context.Context, room *place.Room, date calendar.Date, stored *ent.Draw) (*Draw, error) {
	window := room.Rules.DrawWindow(date)
	site, err := s.db.Installation.Query().Only(ctx)
	if err != nil {
		return nil, err
	}
	now, err := s.db.Now(ctx)
	found := &Draw{BuildingID: room.BuildingID, Day: date, ClosesAt: window.End, Window: window}
	made := !now.Before(window.End)
	if stored != nil {
		found.Draw, found.id, made = drawOf(stored), stored.ID, stored.RanAt != nil
		found.Window = calendar.Span{Start: calendar.Earlier(window.Start, stored.ClosesAt), End: stored.ClosesAt}
	}
	seed := rules.Signer(site.Secret).Seed(found.Draw)
	if found.SeedHash = match.Commitment(seed); made {
		found.Seed = &seed
	}
	return found, err
}

// Entrants returns how many have entered a draw.
func (s *Service) Entrants(ctx context.Context, d *Draw) (int, error) {
	return s.db.DrawEntry.Query().Where(drawentry.DrawID(d.id)).Count(ctx)
}

// Order returns the pseudonyms of a draw that has been made, as they were served.
func (s *Service) Order(ctx context.Context, d *Draw) ([]string, error) {
	return s.db.DrawEntry.Query().Where(drawentry.DrawID(d.id), drawentry.PositionNotNil()).
		Order(drawentry.ByPosition()).Select(drawentry.FieldPseudonym).Strings(ctx)
}

// OwnEntry returns the actor's entry in a draw, or nil.
func (s *Service) OwnEntry(ctx context.Context, actor access.Actor, d *Draw) (*ent.DrawEntry, error) {
	return store.Absent(s.db.DrawEntry.Query().Where(drawentry.DrawID(d.id), drawentry.UserID(actor.Self())).Only(ctx))
}

// Entries returns a person's entries for periods that have not ended, soonest first. Only that person gets any.
func (s *Service) Entries(ctx context.Context, actor access.Actor, userID int) ([]*ent.DrawEntry, error) {
	if actor.Self() != userID {
		return nil, nil
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	return s.db.DrawEntry.Query().Where(drawentry.UserID(userID), drawentry.EndsAtGT(now)).
		Order(drawentry.ByStartsAt(), drawentry.ByID()).All(ctx)
}
