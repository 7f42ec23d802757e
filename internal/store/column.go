package store

import (
	"encoding/json"
	"strings"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5/pgtype"
)

// Column returns one value of each row, as an array for unnest.
func Column[Row, Value any](rows []Row, get func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = get(row)
	}
	return values
}

// Instants is Column for times, some of which may be null.
func Instants[Row any](rows []Row, get func(Row) *time.Time) pgtype.FlatArray[pgtype.Timestamptz] {
	return Column(rows, func(row Row) pgtype.Timestamptz {
		if t := get(row); t != nil {
			return pgtype.Timestamptz{Time: *t, Valid: true}
		}
		return pgtype.Timestamptz{}
	})
}

// JSON returns plain values as an element for a jsonb array.
func JSON[T []int | []string | map[string]string](values T) string {
	// Numbers and strings always encode.
	encoded, _ := json.Marshal(values)
	return string(encoded)
}

// Holds makes a predicate for ent of an SQL condition, which has a ? for each argument.
func Holds(condition string, args ...any) func(*entsql.Selector) {
	return func(query *entsql.Selector) {
		query.Where(entsql.P(func(b *entsql.Builder) {
			for i, part := range strings.Split(condition, "?") {
				if b.WriteString(part); i < len(args) {
					b.Arg(args[i])
				}
			}
		}))
	}
}
