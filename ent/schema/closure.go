package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Closure closes a building, a room or some seats for a period.
type Closure struct{ ent.Schema }

// Fields of a closure.
func (Closure) Fields() []ent.Field {
	return []ent.Field{
		field.Int("building_id").Optional().Immutable().Comment("Exactly one of the three places is set."),
		field.Int("room_id").Optional().Immutable(),
		field.Ints("seat_ids").Optional().Immutable(),
		field.Time("starts_at"),
		field.Time("ends_at").Comment("Lifting a closure moves its end to that moment, or to its start."),
		field.Text("reason"),
	}
}

// Indexes of a closure.
func (Closure) Indexes() []ent.Index {
	return []ent.Index{index.Fields("ends_at")}
}
