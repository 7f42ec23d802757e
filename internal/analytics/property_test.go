package analytics_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

func TestEveryFigureAgreesWithANaiveCalculation(t *testing.T) {
	t.Parallel()
	cases := []string{
		`stints`, `closures`, `waitlist_entries`, `draw_entries WHERE position > 0`, `violations WHERE verdict = 'REVOKED'`,
		`reservations WHERE status = 'COMPLETED' AND ended_at < ends_at`, `reservations WHERE assigned`, `reservations WHERE user_id IS NULL`,
	}
	met := make([]atomic.Int64, len(cases))
	t.Cleanup(func() {
		for i, rows := range cases {
			assert.NotZero(t, met[i].Load(), "no life had any %s", rows)
		}
	})
	// Each life runs through a change of the clocks: in Berlin, Berlin, St John's and St John's.
	for seed, began := range []string{"2027-03-26 09:00", "2027-10-29 09:00", "2027-03-12 09:00", "2027-11-05 09:00"} {
		t.Run(began, func(t *testing.T) {
			l := newLife(newLibrary(t), uint64(seed), at(began))
			for range 3 {
				for range 70 {
					l.step()
				}
				l.refresh()
				l.compare()
			}
			require.NoError(t, l.Analytics.Rebuild(t.Context(), admin))
			l.compare()
			for i, rows := range cases {
				met[i].Add(int64(l.count(rows)))
			}
		})
	}
}

func (l *life) compare() {
	w := l.raw()
	facts, today := w.facts(), dayOf(l.Now())
	scopes := []analytics.Scope{{From: today - 200, To: today + 9}}
	for range 6 {
		room := pick(l, w.seats).Edges.Room
		scope := pick(l, []analytics.Scope{{}, {BuildingID: room.BuildingID}, {RoomID: room.ID}, {RoomID: room.ID, Area: new(pick(l, areas))}})
		scope.From = today - calendar.Date(l.IntN(pick(l, []int{4, 100})))
		scope.To = max(scope.From, today-calendar.Date(l.IntN(pick(l, []int{2, 20}))))
		scopes = append(scopes, scope)
	}
	for _, scope := range scopes {
		report := l.read(scope)
		require.True(l.t, report.Complete)
		inScope := slices.DeleteFunc(slices.Clone(facts), func(f fact) bool {
			return !covers(scope, f.seat.Edges.Room.BuildingID, f.seat.RoomID, f.day) || scope.Area != nil && *scope.Area != areaOf(f)
		})
		l.compareFigures(report, inScope)
		l.comparePeaks(report, inScope)
		l.compareRankings(report, inScope)
		l.compareDemand(report, w)
	}
}

func covers(s analytics.Scope, buildingID, roomID int, day calendar.Date) bool {
	return cmp.Or(s.BuildingID, buildingID) == buildingID && cmp.Or(s.RoomID, roomID) == roomID && day >= s.From && day <= s.To
}

func areaOf(f fact) string { return *cmp.Or(f.seat.Area, new("")) }

func weekOf(r *analytics.Report, day calendar.Date) calendar.Date {
	for day > r.From && day.Weekday() != time.Monday {
		day--
	}
	return day
}

func over(part, whole float64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(part / whole)
}

func word(numbers ...*float64) (text string) {
	for _, n := range numbers {
		if n == nil {
			text += " -"
		} else {
			text += fmt.Sprintf(" %.9g", *n)
		}
	}
	return text
}

func (t tally) String() string {
	return word(&t.open, &t.occupied, &t.outOfHours, &t.reserved, &t.reservations, &t.cancellations, &t.checkIns, &t.stays, &t.noShows, &t.violations,
		over(t.occupied-t.outOfHours, t.open), over(t.occupied, t.reserved), over(t.checkIns, t.seatDays), over(t.stayed, t.stays),
		over(t.noShows, t.noShows+t.checkIns), over(t.violations, t.reservations))
}

func shown(f *analytics.Figures) string {
	n := func(count int) *float64 { return new(float64(count)) }
	return word(new(f.OpenMinutes()), new(f.OccupiedMinutes()), new(f.OutOfHoursMinutes()), new(f.ReservedMinutes()),
		n(f.Reservations()), n(f.Cancellations()), n(f.CheckIns()), n(f.Stays()), n(f.NoShows()), n(f.Violations()),
		f.Utilisation(), f.UsedShare(), f.Turnover(), f.MeanStayMinutes(), f.NoShowRate(), f.ViolationRate())
}

func group[K comparable](facts []fact, key func(fact) K) map[K]*tally {
	groups := map[K]*tally{}
	for _, f := range facts {
		k := key(f)
		if groups[k] == nil {
			groups[k] = new(tally)
		}
		groups[k].add(f.tally)
	}
	return groups
}

// agree compares one breakdown. Rows of nothing may be there or not.
func agree[Row any, K comparable](l *life, what string, facts []fact, key func(fact) K, rows []Row, read func(Row) (K, *analytics.Figures)) {
	want, got := map[K]string{}, map[K]string{}
	for k, t := range group(facts, key) {
		want[k] = t.String()
	}
	for _, row := range rows {
		k, figures := read(row)
		got[k] = shown(figures)
	}
	for _, rows := range []map[K]string{want, got} {
		maps.DeleteFunc(rows, func(_ K, text string) bool { return text == tally{}.String() })
	}
	require.Equal(l.t, want, got, what)
}

type areaKey struct {
	roomID int
	name   string
}

func inArea(f fact) areaKey { return areaKey{f.seat.RoomID, areaOf(f)} }

func (l *life) compareFigures(r *analytics.Report, facts []fact) {
	type figures = *analytics.Figures
	period := func(p analytics.Period) (calendar.Date, figures) { return p.From, p.Figures }
	agree(l, "days", facts, func(f fact) calendar.Date { return f.day }, r.Days(), period)
	agree(l, "weeks", facts, func(f fact) calendar.Date { return weekOf(r, f.day) }, r.Weeks(), period)
	agree(l, "totals", facts, func(fact) int { return 0 }, []figures{r.Totals()}, func(f figures) (int, figures) { return 0, f })
	agree(l, "rooms", facts, func(f fact) int { return f.seat.RoomID }, r.ByRoom(), func(row analytics.Room) (int, figures) { return row.ID, row.Figures })
	agree(l, "areas", facts, inArea, r.ByArea(), func(a analytics.Area) (areaKey, figures) { return areaKey{a.RoomID, a.Name}, a.Figures })
	seats := r.BySeat()
	agree(l, "seats", facts, func(f fact) int { return f.seat.ID }, slices.Collect(maps.Keys(seats)), func(id int) (int, figures) { return id, seats[id] })

	// An hour has no turnover.
	hourly := store.Column(facts, func(f fact) fact {
		f.seatDays = 0
		return f
	})
	agree(l, "hours", hourly, func(f fact) [2]int { return [2]int{int(f.at.Weekday()), f.at.Hour()} },
		r.Hours(), func(h analytics.Hour) ([2]int, figures) { return [2]int{int(h.Weekday), h.Hour}, h.Figures })
	agree(l, "hours of the day", hourly, func(f fact) int { return f.at.Hour() }, r.HoursOfDay(), func(h analytics.Hour) (int, figures) { return h.Hour, h.Figures })

	var lengths []float64
	for _, f := range facts {
		if f.stays > 0 {
			lengths = append(lengths, f.stayed)
		}
	}
	var median *float64
	if slices.Sort(lengths); len(lengths) > 0 {
		median = over(lengths[(len(lengths)-1)/2]+lengths[len(lengths)/2], 2)
	}
	require.Equal(l.t, median, r.MedianStayMinutes())
}

func (l *life) comparePeaks(r *analytics.Report, facts []fact) {
	for _, a := range r.ByArea() {
		held, occupied, seats := map[int64]int{}, map[int64]int{}, map[int]bool{}
		for _, f := range facts {
			if inArea(f) != (areaKey{a.RoomID, a.Name}) {
				continue
			}
			if f.tally != (tally{}) {
				seats[f.seat.ID] = true
			}
			if f.held {
				held[f.at.Unix()]++
			}
			if f.occupied > 0 {
				occupied[f.at.Unix()]++
			}
		}
		peak := func(crowds map[int64]int) (peak *analytics.Peak) {
			for _, t := range slices.Sorted(maps.Keys(crowds)) {
				if peak == nil || crowds[t] > peak.Seats {
					peak = &analytics.Peak{Seats: crowds[t], At: time.Unix(t, 0).UTC()}
				}
			}
			return peak
		}
		require.Equal(l.t, []any{len(seats), peak(held), peak(occupied)}, []any{a.SeatCount, a.PeakHeld, a.PeakOccupied})
	}
}
