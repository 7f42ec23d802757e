package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Schedule is the hours that a room has had since some moment. Reports read the past from these.
type Schedule struct{ ent.Schema }

// Fields of a schedule.
func (Schedule) Fields() []ent.Field {
	return []ent.Field{
		field.Int("room_id").Immutable(),
		field.Time("since").Immutable(),
		field.JSON("hours", calendar.Week{}).Immutable(),
		field.JSON("exceptions", calendar.Exceptions{}).Optional().Immutable(),
	}
}

// Indexes of a schedule.
func (Schedule) Indexes() []ent.Index {
	return []ent.Index{index.Fields("room_id", "since")}
}
