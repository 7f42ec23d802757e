package booking

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/drawentry"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// runDraw serves a closed draw's entries, all in one transaction: a crash leaves it to be run again, and a
// second node that gets the rooms' locks finds it done.
func (s *Service) runDraw(ctx context.Context, id int) error {
	stored, err := s.db.Draw.Get(ctx, id)
	if err != nil {
		return err
	}
	rooms, err := s.roomsOf(ctx, stored.BuildingID)
	if err != nil {
		return err
	}
	return s.writer.transact(ctx, scope{roomSeats: rooms}, func(tx *store.Tx, locked scope) (*unit, error) {
		if err := lock(ctx, tx, scope{rooms: slices.Concat(locked.rooms, rooms)}); err != nil {
			return nil, err
		}
		if stored, err = tx.Draw.Get(ctx, id); err != nil || stored.RanAt != nil {
			return newUnit(scope{}), err
		}
		entries, err := tx.DrawEntry.Query().Where(drawentry.DrawID(id), drawentry.UserIDNotNil()).All(ctx)
		if err != nil {
			return nil, err
		}
		locked.add(scope{people: store.Column(entries, func(e *ent.DrawEntry) int { return e.UserID }), newIDs: len(entries)})
		u, err := load(ctx, tx, locked, &s.writer.rooms)
		if err == nil {
			u.draw(stored, entries)
		}
		return u, err
	})
}

// lottery is one draw being made.
type lottery struct {
	*unit
	draw  rules.Draw
	rooms []*room
	// free has the seats not yet seen taken, by room and period. Seats only fill, so the lists only shrink.
	free map[vacancy][]*seat
}

type vacancy struct {
	room       *room
	start, end int64
}

func (u *unit) draw(stored *ent.Draw, entries []*ent.DrawEntry) {
	l := lottery{unit: u, draw: drawOf(stored), free: map[vacancy][]*seat{}}
	// Two draws that close together do not wait for each other.
	u.undrawn = nil
	entered := setOf(store.Column(entries, func(e *ent.DrawEntry) int { return e.RoomID }))
	for _, r := range u.rooms {
		if r.takesPart(l.draw) || entered[r.id] {
			// Whatever the policy has become, the entrants were promised the day now.
			r.Room = &place.Room{Room: r.Room.Room, Rules: r.Rules.Releasing(l.draw.Day)}
			l.rooms = append(l.rooms, r)
		}
	}
	slices.SortFunc(l.rooms, func(a, b *room) int { return cmp.Compare(a.id, b.id) })

	order := match.Order(u.signer.Seed(l.draw), entries, func(e *ent.DrawEntry) string { return e.Pseudonym })
	for _, entry := range match.Serial(order, l.choices, l.take) {
		l.console(entry)
	}
	u.rare.Queue(`
		UPDATE draw_entries SET position = new.position, reservation_id = nullif(new.reservation_id, 0)
		FROM unnest($1::bigint[], $2::bigint[]) WITH ORDINALITY AS new (id, reservation_id, position) WHERE draw_entries.id = new.id`,
		store.Column(order, func(e *ent.DrawEntry) int64 { return int64(e.ID) }),
		store.Column(order, func(e *ent.DrawEntry) int64 { return int64(e.ReservationID) }))
	u.rare.Queue(`UPDATE draws SET ran_at = $2 WHERE id = $1`, stored.ID, u.now)
	u.log = append(u.log, &audit.Entry{At: u.now, Action: "draw.run", To: l.draw.Day.String()})
}

func drawOf(stored *ent.Draw) rules.Draw {
	return rules.Draw{BuildingID: stored.BuildingID, Day: stored.Day, ClosesAt: stored.ClosesAt}
}

func (l lottery) wishOf(entry *ent.DrawEntry) Wish {
	wish := Wish{BuildingID: l.draw.BuildingID, RoomID: entry.RoomID, SeatIDs: entry.SeatIds, StartsAt: entry.StartsAt, EndsAt: entry.EndsAt}
	if entry.AnyRoom || len(entry.SeatIds) > 0 {
		wish.RoomID = 0
	}
	return wish
}

func (l lottery) choices(entry *ent.DrawEntry) iter.Seq[*seat] {
	span := l.wishOf(entry).remains(l.now)
	return func(yield func(*seat) bool) {
		if len(entry.SeatIds) > 0 {
			for _, id := range entry.SeatIds {
				if s := l.seats[id]; s != nil && s.freeFor(span) && !yield(s) {
					return
				}
			}
			return
		}
		for _, own := range []bool{true, false} {
			for _, r := range l.rooms {
				if (r.id == entry.RoomID) == own && (own || entry.AnyRoom) && !l.yieldFree(r, span, yield) {
					return
				}
			}
		}
	}
}

func (l lottery) yieldFree(r *room, span calendar.Span, yield func(*seat) bool) (more bool) {
	key := vacancy{r, span.Start.UnixMilli(), span.End.UnixMilli()}
	seats, known := l.free[key]
	if !known {
		seats = r.reservable()
	}
	for len(seats) > 0 && !seats[0].freeFor(span) {
		seats = seats[1:]
	}
	l.free[key] = seats
	for s := range distinctChances(seats, span) {
		if !yield(s) {
			return false
		}
	}
	return true
}

func (l lottery) take(entry *ent.DrawEntry, s *seat) bool {
	p := l.people[entry.UserID]
	span, err := l.grant(s, p, l.wishOf(entry))
	if err != nil {
		return false
	}
	r := l.allot(s, p, span)
	entry.ReservationID, r.Allowance = r.ID, l.rulesOf(r).CheckInLate+p.granted.ExtraTime
	l.step(theClock, r, rules.Must(rules.None, rules.Win), l.now)
	l.tell(p.id, r, rules.DrawWon, rules.Facts{Until: *r.Deadline})
	return true
}

// console puts someone who was left out in line, if they could use an offer.
func (l lottery) console(entry *ent.DrawEntry) {
	p, r, wish := l.people[entry.UserID], l.unit.rooms[entry.RoomID], l.wishOf(entry)
	if r == nil || !p.active {
		return
	}
	told, span := rules.DrawLost, wish.remains(l.now)
	if !span.Empty() && cmp.Or(l.unblocked(r, p), p.hasRoomFor(r.Rules.On(l.draw.Day), span, l.now)) == nil {
		told = rules.DrawWaitlisted
		l.enqueue(theClock, p, wish, entry.AutoAccept)
	}
	l.notices = append(l.notices, &ent.Notice{
		UserID: p.id, Kind: told, CreatedAt: l.now, Facts: rules.Facts{Zone: r.Zone(), StartsAt: entry.StartsAt, EndsAt: entry.EndsAt},
	})
}
