package booking

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/store"
)

// column is one of a reservation's, as the writer's own statements read and write it.
type column struct {
	name, sqlType string
	// target returns where a row's value is scanned to, and values an array for unnest.
	target func(*ent.Reservation) any
	values func([]*reservation) any
}

func number[N ~int | ~int64](name string, field func(*ent.Reservation) *N) column {
	return column{name, "bigint", func(r *ent.Reservation) any { return wholeNumber[N]{field(r)} }, func(rs []*reservation) any {
		return store.Column(rs, func(r *reservation) int64 { return int64(*field(r.Reservation)) })
	}}
}

func plain[T bool | string](name, sqlType string, field func(*ent.Reservation) *T) column {
	return column{name, sqlType, func(r *ent.Reservation) any { return field(r) }, func(rs []*reservation) any {
		return store.Column(rs, func(r *reservation) T { return *field(r.Reservation) })
	}}
}

func instant(name string, field func(*ent.Reservation) *time.Time) column {
	return column{name, "timestamptz", func(r *ent.Reservation) any { return field(r) }, func(rs []*reservation) any {
		return store.Instants(rs, func(r *reservation) *time.Time { return field(r.Reservation) })
	}}
}

func optionalInstant(name string, field func(*ent.Reservation) **time.Time) column {
	return column{name, "timestamptz", func(r *ent.Reservation) any { return field(r) }, func(rs []*reservation) any {
		return store.Instants(rs, func(r *reservation) *time.Time { return *field(r.Reservation) })
	}}
}

// wholeNumber scans null as 0.
type wholeNumber[N ~int | ~int64] struct{ into *N }

func (w wholeNumber[N]) ScanInt64(value pgtype.Int8) error {
	*w.into = N(value.Int64)
	return nil
}

type row = ent.Reservation

var (
	idColumn = columns{number("id", func(r *row) *int { return &r.ID })}
	// fixed are set once.
	fixed = columns{
		number("user_id", func(r *row) *int { return &r.UserID }),
		plain("assigned", "boolean", func(r *row) *bool { return &r.Assigned }),
		plain("idempotency_key", "text", func(r *row) *string { return &r.IdempotencyKey }),
		plain("request", "text", func(r *row) *string { return &r.Request }),
	}
	changeable = columns{
		number("seat_id", func(r *row) *int { return &r.SeatID }),
		plain("status", "text", func(r *row) *string { return (*string)(&r.Status) }),
		instant("created_at", func(r *row) *time.Time { return &r.CreatedAt }),
		instant("starts_at", func(r *row) *time.Time { return &r.StartsAt }),
		instant("ends_at", func(r *row) *time.Time { return &r.EndsAt }),
		instant("held_from", func(r *row) *time.Time { return &r.HeldFrom }),
		optionalInstant("deadline", func(r *row) **time.Time { return &r.Deadline }),
		optionalInstant("due_at", func(r *row) **time.Time { return &r.DueAt }),
		number("allowance", func(r *row) *time.Duration { return &r.Allowance }),
	}
	// later keep their defaults for as long as a new reservation is only pending.
	later = columns{
		optionalInstant("checked_in_at", func(r *row) **time.Time { return &r.CheckedInAt }),
		optionalInstant("ended_at", func(r *row) **time.Time { return &r.EndedAt }),
		plain("deadline_restarted", "boolean", func(r *row) *bool { return &r.DeadlineRestarted }),
		number("breaks_taken", func(r *row) *int { return &r.BreaksTaken }),
		optionalInstant("last_meal", func(r *row) **time.Time { return &r.LastMeal }),
		number("extensions", func(r *row) *int { return &r.Extensions }),
		optionalInstant("excused_at", func(r *row) **time.Time { return &r.ExcusedAt }),
		plain("left_reported", "boolean", func(r *row) *bool { return &r.LeftReported }),
		plain("given_up", "boolean", func(r *row) *bool { return &r.GivenUp }),
	}

	everyColumn    = slices.Concat(idColumn, fixed, changeable, later)
	pendingColumns = slices.Concat(idColumn, fixed, changeable)
	updated        = slices.Concat(idColumn, changeable, later)

	selectReservations = `SELECT ` + everyColumn.names("") + ` FROM reservations `
	insertReservations = everyColumn.insert()
	insertPending      = pendingColumns.insert()
	updateReservations = `UPDATE reservations SET (` + updated[1:].names("") + `) = (` + updated[1:].names("new.") + `)
		FROM ` + updated.unnest() + ` WHERE reservations.id = new.id`
)

type columns []column

func (cs columns) names(prefix string) string {
	return strings.Join(store.Column(cs, func(c column) string { return prefix + c.name }), ", ")
}

func (cs columns) insert() string {
	return `INSERT INTO reservations (` + cs.names("") + `) SELECT * FROM ` + cs.unnest()
}

// unnest makes a table named new from the parameters that values returns.
func (cs columns) unnest() string {
	arrays := make([]string, len(cs))
	for i, c := range cs {
		arrays[i] = fmt.Sprintf("$%d::%s[]", i+1, c.sqlType)
	}
	return `unnest(` + strings.Join(arrays, ", ") + `) AS new (` + cs.names("") + `)`
}

func (cs columns) values(rs []*reservation) []any {
	return store.Column(cs, func(c column) any { return c.values(rs) })
}

func (cs columns) targets(r *ent.Reservation) []any {
	return store.Column(cs, func(c column) any { return c.target(r) })
}
