package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const reportSamples = 40

// reports books on top of the history, then asks each question about a room, the hall and the campus, one request at
// a time, and last waits for check-ins to show.
func reports(ctx context.Context, t *trial) ([]float64, error) {
	// A server that has been running has these in its buffers. A fresh copy would be read from the disk, a page for each booking.
	if err := t.execute(ctx, trialDatabase, `CREATE EXTENSION pg_prewarm`, `SELECT pg_prewarm(name) FROM unnest(
		'{reservation_user_id_ends_at, reservation_seat_id_starts_at_id, auditentry_user_id_id, auditentry_seat_id_id}'::regclass[]) AS name`); err != nil {
		return nil, err
	}
	values, err := bookings(ctx, t)
	if err != nil {
		return nil, err
	}
	srv := t.servers[0]
	conns, err := t.dial(ctx, 1, srv)
	if err != nil {
		return nil, err
	}
	for _, v := range t.Venues {
		var slowest float64
		for _, q := range questions {
			if q.name == heatmapQuestion && v.RoomID == "" {
				continue // The campus's is "every seat".
			}
			p95, err := t.timeQuestion(ctx, conns[0], v, q)
			if err != nil {
				return nil, err
			}
			log.Printf("  p95 %.1f ms", p95)
			if q.name == heatmapQuestion {
				values = append(values, p95)
			} else {
				slowest = max(slowest, p95)
			}
		}
		values = append(values, slowest)
	}
	stale, err := t.staleness(ctx, srv)
	return append(values, stale.Seconds()), err
}

// timeQuestion asks about a year that ends yesterday, and about others that begin a day later each.
func (t *trial) timeQuestion(ctx context.Context, conn *wire.Conn, v *venue, q question) (p95 float64, err error) {
	field, selection, place := "report", q.selection+" totals { occupiedMinutes }", ""
	if q.name == heatmapQuestion {
		field, selection = "heatmap", q.selection
	}
	if v.RoomID != "" {
		place = fmt.Sprintf("roomId: %q, ", v.RoomID)
	}
	document := fmt.Sprintf(`query($from: Date!, $to: Date!) { answer: %s(%sfrom: $from, to: $to) { %s } }`, field, place, selection)
	var times []time.Duration
	_, err = t.clock(ctx, v.Title+" "+q.name, func() (int, error) {
		for leftOut := range reportSamples {
			request := wire.Post(t.Admin, document, fmt.Sprintf(`{"from":%q,"to":%q}`, t.date(leftOut-historyDays), t.date(leftOut-1)))
			start := time.Now()
			answer, err := conn.Do(request)
			if times = append(times, time.Since(start)); err != nil {
				return 0, err
			}
			if err := v.check(q, leftOut, answer); err != nil {
				return 0, err
			}
		}
		return reportSamples, nil
	})
	if err != nil {
		return 0, err
	}
	return milliseconds(percentile(times, 95)), nil
}

// staleness has two people sit down. The second does so just after a refresh, and so waits the longest.
func (t *trial) staleness(ctx context.Context, srv *server) (worst time.Duration, err error) {
	const (
		sit   = `mutation($seat: ID!) { seatOccupy(input: {seatId: $seat}) { reservation { id } } }`
		today = `query($day: Date!) { report(from: $day, to: $day) { totals { checkIns } } }`
	)
	for i, s := range t.Hall.Seats[:2] {
		start := time.Now()
		if _, err := ask[struct{}](ctx, srv, t.newcomer(), sit, fmt.Sprintf(`{"seat":%q}`, s.ID)); err != nil {
			return 0, err
		}
		for seen := 0; seen != i+1; {
			if err := sleepUntil(ctx, time.Now().Add(100*time.Millisecond)); err != nil {
				return 0, err
			}
			shown, err := ask[struct {
				Report struct{ Totals struct{ CheckIns int } }
			}](ctx, srv, t.Admin, today, fmt.Sprintf(`{"day":%q}`, t.date(0)))
			if err != nil {
				return 0, err
			}
			seen = shown.Report.Totals.CheckIns
		}
		worst = max(worst, time.Since(start))
	}
	return worst, nil
}
