package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Stint is the time that a stay spent on a seat from which it then moved.
type Stint struct{ ent.Schema }

// Fields of a stint.
func (Stint) Fields() []ent.Field {
	return []ent.Field{
		field.Int("reservation_id").Immutable(),
		field.Int("seat_id").Immutable(),
		field.Time("started_at").Immutable(),
		field.Time("ended_at").Immutable(),
	}
}

// Edges of a stint.
func (Stint) Edges() []ent.Edge {
	return []ent.Edge{edge.From("reservation", Reservation.Type).Ref("stints").Field("reservation_id").Unique().Required().Immutable()}
}

// Indexes of a stint.
func (Stint) Indexes() []ent.Index {
	return []ent.Index{index.Fields("reservation_id")}
}
