package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/jackc/pgx/v5"
)

const historyDays = 365

// insertHistory fills each day, from $1 on, with $2 ended reservations. Each seat has a morning and an evening slot,
// and nobody comes twice a day. Of a hundred, 6 are no-shows, 10 are cancelled and 2 overstay a break. The ids of seats
// and readers have no gaps, since the database is new.
const insertHistory = `
	INSERT INTO reservations (seat_id, user_id, created_at, starts_at, ends_at, held_from, checked_in_at, ended_at, status, idempotency_key, request)
	SELECT first_seat + (turn * 7919 + day * 131) % seats, first_reader + (turn * 7 + day * 911) % readers,
	       starts_at - interval '1 day', starts_at, ends_at, starts_at,
	       CASE WHEN fate >= 16 THEN starts_at + dice / 8192 % 900 * interval '1 second' END,
	       CASE WHEN fate < 6 THEN starts_at + interval '15 minutes' WHEN fate < 16 THEN starts_at - interval '1 hour'
	            ELSE ends_at - dice / 16 % 1800 * interval '1 second' END,
	       CASE WHEN fate < 6 THEN 'NO_SHOW' WHEN fate < 16 THEN 'CANCELLED' WHEN fate < 18 THEN 'RELEASED' ELSE 'COMPLETED' END,
	       lpad(n::text, 12, '0') || md5(n::text), ''
	FROM (SELECT min(id) AS first_seat, count(*) AS seats FROM seats) AS s,
	     (SELECT min(id) AS first_reader, count(*) AS readers FROM users WHERE role = 'READER') AS u,
	     (SELECT generate_series(0, $3::bigint - 1) AS n) AS numbers,
	     LATERAL (SELECT n / $2 AS day, n % $2 AS turn, hashint8(n) & 2147483647 AS dice OFFSET 0) AS drawn,
	     LATERAL (SELECT dice / 64 % 100 AS fate,
	                     $1::timestamptz + (day * 48 + 16 + turn / seats * 14 + dice % 6) * interval '30 minutes' AS starts_at OFFSET 0) AS planned,
	     LATERAL (SELECT starts_at + (1 + dice / 8 % 4) * interval '1 hour' AS ends_at) AS ending`

// historyRecords gives the history its violations, as warnings so that everyone may still book; to each a notice,
// and to some an open appeal; an audit entry for each reservation; and a waitlist entry for every fiftieth.
var historyRecords = []string{
	`UPDATE seats SET area = 'Area ' || id / 250`,
	`INSERT INTO violations (reservation_id, user_id, at, kind, terms)
	 SELECT id, user_id, ended_at, CASE status WHEN 'NO_SHOW' THEN 'NO_SHOW' ELSE 'AWAY_TIMEOUT' END,
	        (SELECT tariff - 'penalties' FROM installations) || jsonb_build_object('zone', 'UTC', 'bookedAt', created_at, 'warning', true)
	 FROM reservations WHERE status IN ('NO_SHOW', 'RELEASED')`,
	`UPDATE violations SET verdict = 'APPEALED', appealed_at = at, appeal = 'I was there' WHERE id % 5000 = 0`,
	`INSERT INTO notices (user_id, reservation_id, created_at, kind, facts)
	 SELECT user_id, reservation_id, at, 'WARNING_RECORDED', jsonb_build_object('zone', 'UTC', 'startsAt', at, 'endsAt', at, 'violation', kind) FROM violations`,
	`INSERT INTO audit_entries (at, action, room_id, seat_id, user_id, reservation_id, to_state)
	 SELECT ended_at, 'reservation.import', room_id, seat_id, user_id, r.id, r.status FROM reservations r JOIN seats ON seats.id = seat_id`,
	`INSERT INTO waitlist_entries (user_id, building_id, room_id, reservation_id, starts_at, ends_at, created_at, ended_at, auto_accept)
	 SELECT user_id, building_id, room_id, CASE WHEN r.id % 100 = 0 THEN r.id END, starts_at, ends_at, created_at, starts_at, false
	 FROM reservations r JOIN seats ON seats.id = seat_id JOIN rooms ON rooms.id = room_id WHERE r.id % 50 = 0`,
}

// writeHistory gives a library its year of reservations, and has carrel roll them up.
func (l *lab) writeHistory(ctx context.Context, lib *library) error {
	if lib.History == 0 {
		return nil
	}
	for _, step := range []struct {
		title string
		run   func() error
	}{
		{"Generating " + number(float64(lib.History)) + " reservations", func() error {
			return l.connect(ctx, lib.Name, func(conn *pgx.Conn) error { return lib.generate(ctx, conn) })
		}},
		{"Rebuilding the reports", func() error {
			_, err := output(l.carrel(ctx, lib.Name, "reports", "rebuild"))
			return err
		}},
		{"Working out the right answers", func() error {
			if lib.size != pastSize {
				return nil
			}
			return l.connect(ctx, lib.Name, func(conn *pgx.Conn) error { return lib.foresee(ctx, conn) })
		}},
	} {
		start := time.Now()
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.title, err)
		}
		log.Printf("%s: %.0f s", step.title, time.Since(start).Seconds())
	}
	return nil
}

// generate loads the tables as a restore would: without their indexes, and then builds those.
func (l *library) generate(ctx context.Context, conn *pgx.Conn) error {
	var drop, create string
	if err := conn.QueryRow(ctx, `
		SELECT 'DROP INDEX ' || string_agg(indexname, ', '), string_agg(indexdef, '; ') FROM pg_indexes
		WHERE tablename IN ('reservations', 'violations', 'audit_entries') AND indexname NOT IN (SELECT conname FROM pg_constraint)`,
	).Scan(&drop, &create); err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, `SET session_replication_role = replica; SET maintenance_work_mem = '1GB'; SET work_mem = '256MB'; `+drop); err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, insertHistory, l.at(-historyDays, 0), (l.History+historyDays-1)/historyDays, l.History); err != nil {
		return err
	}
	for _, statement := range append(historyRecords, create, `VACUUM (FREEZE, ANALYZE) reservations, violations, notices, audit_entries, waitlist_entries, seats`) {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
