package analytics

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const maxPeople = 100

// Ranking is an order of seats or of people.
type Ranking string

// The rankings. The first two are for seats only.
const (
	Hottest        Ranking = "HOTTEST"
	Coldest        Ranking = "COLDEST"
	MostNoShows    Ranking = "MOST_NO_SHOWS"
	MostViolations Ranking = "MOST_VIOLATIONS"
)

// Ranked is a seat or a person.
type Ranked struct {
	ID      int
	Figures *Figures
	score   float64
}

// score is higher for what comes earlier.
func (order Ranking) score(f *Figures) float64 {
	switch {
	case order == MostNoShows:
		return float64(f.NoShows())
	case order == MostViolations:
		return float64(f.Violations())
	case f.of[openTime] == 0:
		return -math.MaxFloat64
	case order == Coldest:
		return -*f.Utilisation()
	default:
		return *f.Utilisation()
	}
}

// rank returns the first rows that have more than that score. Ties are in order of id.
func (order Ranking) rank(rows stream, limit int, above float64) (ranked []Ranked) {
	trim := func() {
		slices.SortFunc(ranked, func(a, b Ranked) int { return cmp.Or(cmp.Compare(b.score, a.score), a.ID-b.ID) })
		ranked = ranked[:min(len(ranked), limit)]
	}
	for id, figures := range rows {
		if score := order.score(figures); score > above {
			ranked = append(ranked, Ranked{int(id), new(*figures), score})
		}
		// Sorting tens of thousands of people would take longer than all the rest.
		if len(ranked)/4 >= limit {
			trim()
			above = max(above, math.Nextafter(ranked[limit-1].score, math.Inf(-1)))
		}
	}
	trim()
	return ranked
}

// RankSeats returns the first of the seats that were open or used, or with no limit all. It fails with BadInput.
func (r *Report) RankSeats(order Ranking, limit *int) ([]Ranked, error) {
	if limit != nil && *limit < 1 {
		return nil, fault.New(fault.BadInput, "The limit must be 1 or more.")
	}
	return order.rank(r.rows(bySeat), *cmp.Or(limit, new(math.MaxInt)), math.Inf(-1)), nil
}

// People returns to staff those with the most no-shows or violations in a report. The roll-ups only choose them: their
// figures come from the records that are theirs now, so a forgotten one is never shown. It fails with BadInput.
func (s *Service) People(ctx context.Context, actor access.Actor, r *Report, order Ranking, limit int) (people []Ranked, err error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	if limit < 1 || limit > maxPeople {
		return nil, fault.New(fault.BadInput, "The limit must be 1 to %d.", maxPeople)
	}
	err = s.db.Snapshot(ctx, func(tx *store.Tx) error {
		if err := execute(ctx, tx, store.PlanAfresh); err != nil {
			return err
		}
		piles, err := fetch(ctx, tx, r.blocks, peopleColumn)
		if err != nil {
			return err
		}
		if people = order.rank(r.along(byPerson, slices.Collect(maps.Values(piles))...), limit, 0); len(people) == 0 {
			return nil
		}
		counted, err := r.recount(ctx, tx, store.Column(people, func(p Ranked) int { return p.ID }))
		people = order.rank(maps.All(counted), limit, 0)
		return err
	})
	return people, err
}

// recount counts those people's reservations in the report's scope.
func (r *Report) recount(ctx context.Context, tx *store.Tx, people []int) (table, error) {
	days, from := map[int]calendar.Span{}, forever
	for _, room := range r.rooms {
		days[room.ID] = calendar.Span{Start: room.zone.Day(max(r.From, earliestDay)).Start, End: room.zone.Day(r.To).End}
		from = calendar.Earlier(from, days[room.ID].Start)
	}
	var visits []visit
	if err := eachVisit(ctx, tx, `user_id = ANY($1) AND ends_at > $2 AND starts_at <= $3`, []any{people, from, r.AsOf},
		func(v visit) { visits = append(visits, v) }); err != nil {
		return nil, err
	}
	inScope := map[int]calendar.Span{}
	var seatID, roomID int
	var area string
	err := each(ctx, tx, `SELECT id, room_id, coalesce(area, '') FROM seats WHERE id = ANY($1)`,
		[]any{store.Column(visits, func(v visit) int { return v.seatID })}, []any{&seatID, &roomID, &area}, func() {
			if r.holds(area) {
				inScope[seatID] = days[roomID]
			}
		})
	counted := table{}
	for _, v := range visits {
		if v.userID != 0 && inScope[v.seatID].Contains(v.planned.Start) {
			counted.at(int64(v.userID)).add(new(v.counts()))
		}
	}
	return counted, err
}
