package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/rules"
)

// Complaint is a holder's word that their seat is taken or broken.
type Complaint struct{ ent.Schema }

// Fields of a complaint.
func (Complaint) Fields() []ent.Field {
	return []ent.Field{
		field.Int("reservation_id").Immutable(),
		field.Int("seat_id").Immutable(),
		field.Enum("problem").GoType(rules.Problem("")).Immutable(),
		field.Text("note").Optional().Nillable(),
		field.Time("at").Immutable(),
		field.Time("resolved_at").Optional().Nillable(),
	}
}

// Edges of a complaint.
func (Complaint) Edges() []ent.Edge {
	return []ent.Edge{edge.From("reservation", Reservation.Type).Ref("complaints").Field("reservation_id").Unique().Required().Immutable()}
}

// Indexes of a complaint.
func (Complaint) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("reservation_id"),
		index.Fields("seat_id", "reservation_id", "problem").Unique().Annotations(entsql.IndexWhere("resolved_at IS NULL")),
	}
}
