package analytics

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// Demand is the wishes for a seat that could not be met at once.
type Demand struct{ Waitlisted, WaitlistUnserved, DrawEntries, DrawsLost int }

func (d *Demand) add(other Demand) {
	d.Waitlisted += other.Waitlisted
	d.WaitlistUnserved += other.WaitlistUnserved
	d.DrawEntries += other.DrawEntries
	d.DrawsLost += other.DrawsLost
}

// wish is a place and a day that were wished for. Room 0 is any room of the building.
type wish struct {
	buildingID, roomID int
	day                calendar.Date
}

// reckonDemand works out again every day that a change since that moment can have touched: an entry of the waitlist
// does not change once its period is over.
func reckonDemand(ctx context.Context, tx *store.Tx, since time.Time) error {
	buildings, err := tx.Building.Query().All(ctx)
	if err != nil {
		return err
	}
	// Counted in UTC, and a day early for the zones behind it.
	var from calendar.Date
	if err := each(ctx, tx, `
		SELECT least(
			(least($1, (SELECT min(starts_at) FROM waitlist_entries WHERE ends_at >= $1)) AT TIME ZONE 'UTC')::date - '1970-01-01' - 1,
			(SELECT min(day) FROM draws WHERE ran_at >= $1))`, []any{since}, []any{&from}, func() {}); err != nil {
		return err
	}
	byID, sums := store.ByKey(buildings, func(b *ent.Building) int { return b.ID }), map[wish]Demand{}
	var w wish
	var startsAt *time.Time
	var d Demand
	if err := each(ctx, tx, `
		SELECT building_id, coalesce(room_id, 0), starts_at, 0, count(*), count(*) - count(reservation_id), 0, 0 FROM waitlist_entries
		WHERE ends_at > to_timestamp(($1::bigint - 1) * 86400) GROUP BY building_id, room_id, starts_at
		UNION ALL
		SELECT building_id, room_id, NULL, day, 0, 0, count(*), count(*) - count(reservation_id) FROM draws JOIN draw_entries ON draw_id = draws.id
		WHERE day >= $1 AND position IS NOT NULL GROUP BY building_id, room_id, day`, []any{int(from)},
		[]any{&w.buildingID, &w.roomID, &startsAt, &w.day, &d.Waitlisted, &d.WaitlistUnserved, &d.DrawEntries, &d.DrawsLost}, func() {
			building := byID[w.buildingID]
			if building != nil && startsAt != nil {
				w.day = building.TimeZone.Date(*startsAt)
			}
			if building != nil && w.day >= from {
				d.add(sums[w])
				sums[w] = d
			}
		}); err != nil {
		return err
	}
	var statements pgx.Batch
	statements.Queue(`DELETE FROM report_demand WHERE day >= $1`, int(from))
	for w, d := range sums {
		statements.Queue(`INSERT INTO report_demand VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			int(w.day), w.buildingID, w.roomID, d.Waitlisted, d.WaitlistUnserved, d.DrawEntries, d.DrawsLost)
	}
	return tx.Send(ctx, &statements)
}

func (r *Report) loadDemand(ctx context.Context, tx *store.Tx) error {
	r.demand = map[wish]Demand{}
	var w wish
	var d Demand
	return each(ctx, tx, `
		SELECT day, building_id, room_id, waitlisted, waitlist_unserved, draw_entries, draws_lost FROM report_demand
		WHERE day BETWEEN $1 AND $2 AND $3 IN (0::bigint, building_id) AND $4 IN (0::bigint, room_id)`,
		[]any{int(r.From), int(r.To), r.BuildingID, r.RoomID},
		[]any{&w.day, &w.buildingID, &w.roomID, &d.Waitlisted, &d.WaitlistUnserved, &d.DrawEntries, &d.DrawsLost},
		func() { r.demand[w] = d })
}

// demandBy sums the report's demand into groups, and returns each by its key. An area has none: nobody waits for one.
func (r *Report) demandBy(key func(wish) int) func(int) *Demand {
	sums := map[int]Demand{}
	for w, d := range r.demand {
		d.add(sums[key(w)])
		sums[key(w)] = d
	}
	return func(key int) *Demand {
		if r.Area != nil {
			return nil
		}
		return new(sums[key])
	}
}

// Demand returns that of the whole report, or nil for an area.
func (r *Report) Demand() *Demand { return r.demandBy(func(wish) int { return 0 })(0) }
