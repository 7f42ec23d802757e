package analytics

import (
	"context"
	"maps"
	"slices"
	"time"

	entbuilding "github.com/carrel-app/carrel/ent/building"
	entroom "github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// maxDays is three years and a little.
const maxDays = 1_100

// Scope is a place and some days, both ends included. What is left zero does not narrow it.
type Scope struct {
	BuildingID, RoomID int
	// Area is empty for the seats that have none.
	Area     *string
	From, To calendar.Date
	// These make a report quicker. Without seats it cannot list seats or areas; without times, it can only rank.
	WithoutSeats, WithoutTimes bool
}

func (s Scope) holds(area string) bool { return s.Area == nil || *s.Area == area }

// Report is the figures of a scope.
type Report struct {
	Scope
	// AsOf is nil before the first refresh.
	AsOf *time.Time
	// Complete is false while some of its days wait to be worked out.
	Complete bool

	rooms  []*room
	blocks []block
	piles  map[int]pile
	demand map[wish]Demand
}

// Report returns a scope's figures to staff, or nil if there is no such place. It fails with BadInput.
func (s *Service) Report(ctx context.Context, actor access.Actor, scope Scope) (*Report, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	switch days := scope.To - scope.From + 1; {
	case days < 1:
		return nil, fault.New(fault.BadInput, "The last date, %s, lies before the first, %s.", scope.To, scope.From)
	case days > maxDays:
		return nil, fault.New(fault.BadInput, "That is %d days. Ask about at most %d at a time.", days, maxDays)
	}
	return s.read(ctx, scope)
}

func (s *Service) read(ctx context.Context, scope Scope) (report *Report, err error) {
	err = s.db.Snapshot(ctx, func(tx *store.Tx) error {
		r := &Report{Scope: scope}
		if found, err := r.loadRooms(ctx, tx); err != nil || !found {
			return err
		}
		report = r
		return r.load(ctx, tx)
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

func (r *Report) loadRooms(ctx context.Context, tx *store.Tx) (found bool, err error) {
	query := tx.Room.Query()
	if r.BuildingID != 0 {
		query.Where(entroom.BuildingID(r.BuildingID))
	}
	if r.RoomID != 0 {
		query.Where(entroom.ID(r.RoomID))
	}
	if r.rooms, err = loadPlaces(ctx, query); err != nil || len(r.rooms) > 0 || r.RoomID != 0 {
		return len(r.rooms) > 0, err
	}
	if r.BuildingID == 0 {
		return true, nil
	}
	return tx.Building.Query().Where(entbuilding.ID(r.BuildingID)).Exist(ctx)
}

func (r *Report) load(ctx context.Context, tx *store.Tx) (err error) {
	if err := execute(ctx, tx, store.PlanAfresh); err != nil {
		return err
	}
	if err := each(ctx, tx, `SELECT as_of FROM report_state`, nil, []any{&r.AsOf}, func() {}); err != nil || r.AsOf == nil {
		return err
	}
	for _, room := range r.rooms {
		r.blocks = append(r.blocks, cover(room.ID, r.From, r.To, room.zone.Date(*r.AsOf))...)
	}
	if err := each(ctx, tx, `
		SELECT NOT EXISTS (
			SELECT FROM unnest($1::bigint[], $2::bigint[]) AS wanted (room_id, last_day) JOIN report_marks USING (room_id)
			WHERE day BETWEEN $3 AND last_day)`, []any{
		store.Column(r.rooms, func(room *room) int { return room.ID }),
		store.Column(r.rooms, func(room *room) int { return int(min(r.To, room.zone.Date(*r.AsOf))) }),
		int(r.From),
	}, []any{&r.Complete}, func() {}); err != nil {
		return err
	}
	var columns []string
	if !r.WithoutTimes {
		columns = append(columns, figuresColumn)
	}
	if !r.WithoutSeats {
		columns = append(columns, seatsColumn)
	}
	if r.piles, err = fetch(ctx, tx, r.blocks, columns...); err != nil || r.WithoutTimes {
		return err
	}
	return r.loadDemand(ctx, tx)
}

// along adds up one axis of those piles, over the scope's areas.
func (s Scope) along(by axis, piles ...pile) stream {
	var sections []cursor
	for _, p := range piles {
		for key, stored := range p {
			if key.axis == by && s.holds(key.area) {
				sections = append(sections, stored...)
			}
		}
	}
	return addUp(sections)
}

func (r *Report) rows(by axis) stream { return r.along(by, slices.Collect(maps.Values(r.piles))...) }

func (r *Report) by(by axis) table { return tableOf(r.rows(by)) }

// Totals returns the figures of the whole scope.
func (r *Report) Totals() *Figures { return r.by(byDay).total() }

// MedianStayMinutes returns the middle stay, or the mean of the two in the middle; or nil if there was none.
func (r *Report) MedianStayMinutes() *float64 {
	lengths := r.by(byLength)
	count := lengths.total().of[stays]
	var seen, twice int64
	for _, length := range slices.Sorted(maps.Keys(lengths)) {
		before := seen
		seen += lengths[length].of[stays]
		for _, middle := range []int64{(count - 1) / 2, count / 2} {
			if before <= middle && middle < seen {
				twice += length
			}
		}
	}
	return ratio(twice, 2*min(count, 1))
}
