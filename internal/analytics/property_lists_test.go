package analytics_test

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

func (l *life) compareRankings(r *analytics.Report, facts []fact) {
	seats, people := group(facts, func(f fact) int { return f.seat.ID }), group(facts, func(f fact) int { return f.userID })
	maps.DeleteFunc(seats, func(_ int, t *tally) bool { return *t == tally{} })
	delete(people, 0)
	for order, score := range map[analytics.Ranking]func(*tally) float64{
		analytics.Hottest:        func(t *tally) float64 { return *cmp.Or(over(t.occupied-t.outOfHours, t.open), new(-2.0)) },
		analytics.Coldest:        func(t *tally) float64 { return *cmp.Or(over(t.outOfHours-t.occupied, t.open), new(-2.0)) },
		analytics.MostNoShows:    func(t *tally) float64 { return t.noShows },
		analytics.MostViolations: func(t *tally) float64 { return t.violations },
	} {
		limit := 1 + l.IntN(5)
		leaders := func(rows map[int]*tally) []int {
			ids := slices.SortedFunc(maps.Keys(rows), func(a, b int) int { return cmp.Or(cmp.Compare(score(rows[b]), score(rows[a])), a-b) })
			return append([]int{}, ids[:min(limit, len(ids))]...)
		}
		id := func(row analytics.Ranked) int { return row.ID }
		ranked, err := r.RankSeats(order, new(limit))
		require.NoError(l.t, err)
		require.Equal(l.t, leaders(seats), store.Column(ranked, id), order)
		if order == analytics.Hottest || order == analytics.Coldest {
			continue
		}
		ranked, err = l.Analytics.People(l.t.Context(), l.staff, r, order, limit)
		require.NoError(l.t, err)
		require.Equal(l.t, slices.DeleteFunc(leaders(people), func(id int) bool { return score(people[id]) == 0 }), store.Column(ranked, id), order)
		for _, person := range ranked {
			require.Equal(l.t, people[person.ID].String(), shown(person.Figures))
		}
	}
}

func (l *life) compareDemand(r *analytics.Report, w *raw) {
	ctx := l.t.Context()
	waits, entries := l.DB.WaitlistEntry.Query().AllX(ctx), l.DB.DrawEntry.Query().WithDraw().AllX(ctx)
	demand := func(roomID int, from, to calendar.Date) *analytics.Demand {
		if r.Area != nil {
			return nil
		}
		scope, d := analytics.Scope{BuildingID: r.BuildingID, RoomID: roomID, From: from, To: to}, new(analytics.Demand)
		for _, e := range waits {
			if covers(scope, e.BuildingID, e.RoomID, dayOf(e.StartsAt.In(w.zones[e.BuildingID]))) {
				if d.Waitlisted++; e.ReservationID == 0 {
					d.WaitlistUnserved++
				}
			}
		}
		for _, e := range entries {
			if draw := e.Edges.Draw; e.Position != nil && covers(scope, draw.BuildingID, e.RoomID, draw.Day) {
				if d.DrawEntries++; e.ReservationID == 0 {
					d.DrawsLost++
				}
			}
		}
		return d
	}
	require.Equal(l.t, demand(r.RoomID, r.From, r.To), r.Demand())
	for _, p := range slices.Concat(r.Days(), r.Weeks()) {
		require.Equal(l.t, demand(r.RoomID, p.From, p.To), p.Demand)
	}
	for _, room := range r.ByRoom() {
		require.Equal(l.t, demand(room.ID, r.From, r.To), room.Demand)
	}
}
