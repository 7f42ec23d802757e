package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/rules"
)

// Sanction is a line that staff wrote in a person's ledger: a ban, an unban or a reset.
type Sanction struct{ ent.Schema }

// Fields of a sanction.
func (Sanction) Fields() []ent.Field {
	return []ent.Field{
		field.Int("user_id").Optional().Immutable().Comment("Null for a reset of everyone."),
		field.Enum("kind").GoType(rules.EntryKind("")).Immutable(),
		field.Time("at").Immutable(),
		field.Time("until").Optional().Nillable().Immutable(),
		field.Text("reason").Immutable(),
	}
}

// Edges of a sanction.
func (Sanction) Edges() []ent.Edge {
	return []ent.Edge{edge.From("user", User.Type).Ref("sanctions").Field("user_id").Unique().Immutable()}
}

// Indexes of a sanction.
func (Sanction) Indexes() []ent.Index {
	return []ent.Index{index.Fields("user_id")}
}
