package demo

import (
	"bytes"
	"context"
	"encoding/csv"
	"math"
	"math/rand/v2"
	"time"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/transfer"
)

// HistoryDays gives reports a week to show and one to compare it with, and lets the demo start within seconds.
const HistoryDays = 14

// firstArrival is the hour from which imported visits begin. The replayed ones are over by then.
const firstArrival = 8

// pull is how strongly the library draws readers in each hour from firstArrival, and on each day from Sunday.
var (
	pullByHour    = []float64{0.2, 0.5, 0.8, 1, 0.9, 1, 1, 0.8, 0.6, 0.4, 0.4, 0.3, 0.2, 0.1}
	pullByWeekday = [7]float64{0.4, 1, 1.1, 1, 0.9, 0.7, 0.3}
)

// importHistory makes up the visits of the last days, and imports them as a library would its old system's.
func (l *Library) importHistory(ctx context.Context) error {
	now, err := l.app.DB.Now(ctx)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	rows := csv.NewWriter(&file)
	_ = rows.Write([]string{"username", "building", "room", "seat", "start", "end", "status", "checked_in", "checked_out"})
	zone, rooms := l.crowd.zone, designs()
	for day := zone.Date(now) - calendar.Date(l.days); day <= zone.Date(now); day++ {
		// Each reader comes once a day at most.
		visitors := rand.Perm(readers)
		for _, d := range rooms {
			for _, seat := range d.Seats {
				for _, v := range visits(zone, day, d.popularity*appeal(d, seat)) {
					if len(visitors) > 0 && v.planned.End.Before(now) {
						_ = rows.Write(append([]string{readerName(visitors[0]), d.Building, d.Name, seat.Label}, v.cells()...))
						visitors = visitors[1:]
					}
				}
			}
		}
	}
	rows.Flush()
	_, err = l.app.Transfer.ImportReservations(ctx, access.Operator(), &file, transfer.ReservationOptions{})
	return err
}

// appeal is higher along the walls than in the middle of the floor, and for each thing that a seat offers.
func appeal(d *design, seat floorplan.Seat) float64 {
	fromWall := min(seat.At.X, seat.At.Y, d.width-seat.At.X, d.height-seat.At.Y+4)
	return (0.25 + 1.3*math.Exp(-fromWall/6)) * (0.7 + 0.25*float64(len(*seat.Features)))
}

type visit struct {
	planned, stay calendar.Span
	status        rules.Status
}

// visits fills one seat's day.
func visits(zone calendar.Zone, day calendar.Date, appeal float64) (all []visit) {
	var free time.Time
	for i, pull := range pullByHour {
		start := zone.Instant(day, calendar.At(firstArrival+i, 30*rand.IntN(2)))
		if start.Before(free) || !chance(0.5*appeal*pull*pullByWeekday[day.Weekday()]) {
			continue
		}
		v := visit{planned: calendar.Span{Start: start, End: start.Add(time.Duration(4+rand.IntN(5)) * 30 * time.Minute)}}
		switch {
		case chance(0.05):
			v.status = rules.Cancelled
		case chance(0.03 + 0.1/float64(i+1)):
			v.status = rules.NoShow
		default:
			v.status = rules.Completed
			v.stay = calendar.Span{Start: start.Add(rand.N(15 * time.Minute)), End: v.planned.End.Add(-rand.N(50 * time.Minute))}
			free = v.planned.End
		}
		all = append(all, v)
	}
	return all
}

func (v visit) cells() []string {
	cell := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format(time.RFC3339)
	}
	return []string{cell(v.planned.Start), cell(v.planned.End), string(v.status), cell(v.stay.Start), cell(v.stay.End)}
}
