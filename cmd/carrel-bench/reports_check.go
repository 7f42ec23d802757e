package main

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"
)

// question is one report. The numbers at path in its answer must add up to what sql makes of the raw rows.
type question struct{ name, selection, path, sql string }

const (
	heatmapQuestion = "heatmap"
	rates           = `{ utilisation occupiedMinutes reservations noShows noShowRate violations violationRate }`
	noShow          = `status = 'NO_SHOW' AND id NOT IN (SELECT reservation_id FROM violations WHERE verdict = 'APPEALED')`
	stayed          = `date_part('epoch', ended_at - checked_in_at) / 60`
)

var questions = []question{
	{
		heatmapQuestion, `seats { seat { id } occupiedMinutes utilisation } hours { weekday hour occupiedMinutes utilisation }`,
		`seats.#.occupiedMinutes`, `SELECT sum(` + stayed + `) FROM past`,
	},
	{
		"summary", `medianStayMinutes totals { turnover meanStayMinutes reservedMinutes usedShare } demand { waitlistUnserved drawsLost }`,
		`medianStayMinutes`, `SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY floor(` + stayed + ` + 0.5)) FROM past`,
	},
	{
		"trends", `days { from figures ` + rates + ` } weeks { from figures ` + rates + ` demand { waitlisted waitlistUnserved } }`,
		`weeks.#.figures.violations`, `SELECT count(*) FROM violations JOIN past ON past.id = reservation_id WHERE verdict = 'RECORDED'`,
	},
	{
		"hours", `hours { weekday hour figures ` + rates + ` }`,
		`hours.#.figures.noShows`, `SELECT count(*) FROM past WHERE ` + noShow,
	},
	{
		"hottest and coldest", `seats(limit: 20) { seat { label } figures ` + rates + ` } cold: seats(orderBy: COLDEST, limit: 20) { seat { label } figures ` + rates + ` }`,
		`seats.#.figures.occupiedMinutes`, `SELECT sum(m) FROM (SELECT coalesce(sum(` + stayed + `), 0) AS m FROM past GROUP BY seat_id ORDER BY 1 DESC LIMIT 20) AS top`,
	},
	{
		"every seat", `seats { seat { id } figures { occupiedMinutes utilisation reservations } }`,
		`seats.#.figures.reservations`, `SELECT count(*) FROM past`,
	},
	{
		"peaks", `areas { room { name } area seatCount peakHeld { seats at } peakOccupied { seats at } }`, `areas.#.peakOccupied.seats`,
		`SELECT sum(peak) FROM (SELECT max(crowd) AS peak FROM (
			SELECT room_id, area, sum(change) OVER (PARTITION BY room_id, area ORDER BY at) AS crowd
			FROM past, LATERAL (VALUES (checked_in_at, 1), (ended_at, -1)) AS events (at, change) WHERE checked_in_at IS NOT NULL
		) AS crowds GROUP BY room_id, area) AS peaks`,
	},
	{
		"people", `people { user { username } reservations noShows noShowRate violations }`, `people.#.noShows`,
		`SELECT sum(count) FROM (SELECT count(*) FROM past WHERE ` + noShow + ` GROUP BY user_id ORDER BY 1 DESC LIMIT 20) AS top`,
	},
}

// venue is a room, or with no id the campus.
type venue struct {
	Title, RoomID, RoomName string
	// Truths has the answer to each question over the whole history, and Occupied the minutes of each of its days.
	Truths   map[string]float64
	Occupied [historyDays]float64
}

// foresee works out from the raw rows what the reports must say.
func (l *library) foresee(ctx context.Context, conn *pgx.Conn) error {
	if _, err := conn.Exec(ctx, `SET work_mem = '1GB'`); err != nil {
		return err
	}
	l.Venues = []*venue{{Title: "room", RoomID: l.Rooms[0].ID, RoomName: "Room 1"}, {Title: "hall", RoomID: l.Hall.ID, RoomName: "Hall"}, {Title: "campus"}}
	for _, v := range l.Venues {
		const past = `WITH past AS (
			SELECT r.*, room_id, area FROM reservations r JOIN seats ON seats.id = seat_id JOIN rooms ON rooms.id = room_id
			WHERE $1 IN ('', rooms.name)) `
		v.Truths = map[string]float64{}
		for _, q := range questions {
			var truth float64
			if err := conn.QueryRow(ctx, past+q.sql, v.RoomName).Scan(&truth); err != nil {
				return fmt.Errorf("%s: %w", q.name, err)
			}
			v.Truths[q.name] = truth
		}
		var day int
		var minutes float64
		rows, _ := conn.Query(ctx, past+`SELECT date_part('day', starts_at - $2)::int, coalesce(sum(`+stayed+`), 0) FROM past GROUP BY 1`, v.RoomName, l.at(-historyDays, 0))
		if _, err := pgx.ForEachRow(rows, []any{&day, &minutes}, func() error {
			v.Occupied[day] = minutes
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

// check verifies the answer about a year that leaves out the first days of the history: its occupied time always, and
// its own figure if it leaves out none.
func (v *venue) check(q question, leftOut int, answer []byte) error {
	if _, err := decode[struct{}](answer); err != nil {
		return err
	}
	var occupied float64
	for _, minutes := range v.Occupied[leftOut:] {
		occupied += minutes
	}
	want := map[string]float64{"totals.occupiedMinutes": occupied}
	if q.name == heatmapQuestion {
		want = map[string]float64{"hours.#.occupiedMinutes": occupied}
	}
	if leftOut == 0 {
		want[q.path] = v.Truths[q.name]
	}
	for path, truth := range want {
		var sum float64
		for _, value := range gjson.GetBytes(answer, "data.answer."+path).Array() {
			sum += value.Float()
		}
		if math.Abs(sum-truth) > truth*1e-9 {
			return fmt.Errorf("%s of the %s: %s adds up to %f, and the raw rows to %f", q.name, v.Title, path, sum, truth)
		}
	}
	return nil
}
