package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/rules"
)

// Violation is a broken rule on a person's record.
type Violation struct{ ent.Schema }

// Fields of a violation.
func (Violation) Fields() []ent.Field {
	return []ent.Field{
		field.Int("reservation_id").Immutable(),
		field.Int("user_id").Optional(),
		field.Enum("kind").GoType(rules.ViolationKind("")).Immutable(),
		field.Time("at").Immutable(),
		field.JSON("terms", rules.Terms{}).Immutable(),
		field.Enum("verdict").GoType(rules.Verdict("")).Default(string(rules.Recorded)),
		field.Text("appeal").Optional().Nillable().Comment("The person's own words."),
		field.Time("appealed_at").Optional().Nillable(),
		field.Text("decision").Optional().Nillable().Comment("Why staff upheld or revoked it."),
		field.Time("decided_at").Optional().Nillable(),
		field.Time("ceased_at").Optional().Nillable().Comment("Since when it has not stood, by an appeal or a revocation."),
	}
}

// Edges of a violation.
func (Violation) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("reservation", Reservation.Type).Ref("violations").Field("reservation_id").Unique().Required().Immutable(),
		edge.From("user", User.Type).Ref("violations").Field("user_id").Unique(),
	}
}

// Indexes of a violation.
func (Violation) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("reservation_id", "kind").Unique(),
		index.Fields("user_id"),
		index.Fields("at"),
		index.Fields("kind", "id"),
		index.Fields("verdict", "id").Annotations(entsql.IndexWhere("((verdict)::text <> 'RECORDED'::text)")),
	}
}
