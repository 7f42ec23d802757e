package transfer

import (
	"cmp"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
)

type exportedStay struct {
	id, seatID       int
	username, status string
	start, end       time.Time
	in, out          *time.Time
}

// reservations reads a part at a time, so that a slow receiver holds neither memory nor a connection.
func (e export) reservations(ctx context.Context) error {
	return e.write(reservationLayout.Header(e.Chinese), func(add sheet.AddRow) error {
		var seats map[int]*ent.Seat
		for after := 0; ; {
			part, err := e.staysAfter(ctx, after)
			if len(part) == 0 || err != nil {
				return err
			}
			for _, r := range part {
				if seats[r.seatID] == nil {
					if seats, err = e.seatsByID(ctx); err != nil {
						return err
					}
				}
				if err := e.addStay(add, r, seats[r.seatID]); err != nil {
					return err
				}
			}
			after = part[len(part)-1].id
		}
	})
}

func (e export) staysAfter(ctx context.Context, id int) ([]exportedStay, error) {
	// Each building has its own days, and none is a day away from UTC's.
	from, to := time.Unix(0, 0), calendar.Forever()
	if utc, _ := calendar.LoadZone("UTC"); e.From != nil || e.To != nil {
		from, to = utc.Instant(*cmp.Or(e.From, new(calendar.Date(1)))-1, 0), utc.Instant(*cmp.Or(e.To, new(utc.Date(to)))+2, 0)
	}
	rows, _ := e.db.Pool.Query(ctx, `
		SELECT id, seat_id, coalesce((SELECT username FROM users WHERE id = user_id), ''), status, starts_at, ends_at, checked_in_at, ended_at
		FROM reservations WHERE id > $1 AND starts_at >= $2 AND starts_at < $3 ORDER BY id LIMIT $4`,
		pgx.QueryExecModeCacheDescribe, id, from, to, rowsAtOnce)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (r exportedStay, _ error) {
		err := row.Scan(&r.id, &r.seatID, &r.username, &r.status, &r.start, &r.end, &r.in, &r.out)
		return r, err
	})
}

func (e export) addStay(add sheet.AddRow, r exportedStay, s *ent.Seat) error {
	b := s.Edges.Room.Edges.Building
	if day := b.TimeZone.Date(r.start); e.From != nil && day < *e.From || e.To != nil && day > *e.To {
		return nil
	}
	var in, out string
	if r.in != nil {
		in = stamp(b.TimeZone, *r.in)
	}
	if r.in != nil && r.out != nil {
		out = stamp(b.TimeZone, *r.out)
	}
	return add(r.username, b.Name, s.Edges.Room.Name, s.Label, stamp(b.TimeZone, r.start), stamp(b.TimeZone, r.end), e.word(r.status), in, out)
}
