package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/rules"
)

// Notice is something that Carrel told a person. Its words are made when it is read, in their language.
type Notice struct{ ent.Schema }

// Fields of a notice.
func (Notice) Fields() []ent.Field {
	return []ent.Field{
		field.Int("user_id").Immutable(),
		field.Int("reservation_id").Optional().Immutable(),
		field.Enum("kind").GoType(rules.NoticeKind("")).Immutable(),
		field.JSON("facts", rules.Facts{}).Immutable(),
		field.Time("created_at").Immutable(),
		field.Time("read_at").Optional().Nillable(),
		field.Time("sent_at").Optional().Nillable().Comment("When the mail server took it."),
		field.Time("failed_at").Optional().Nillable().Comment("When mailing it last failed."),
		field.Text("failure").Optional().Nillable(),
	}
}

// Edges of a notice.
func (Notice) Edges() []ent.Edge {
	return []ent.Edge{edge.From("user", User.Type).Ref("notices").Field("user_id").Unique().Required().Immutable()}
}

// Indexes of a notice.
func (Notice) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("user_id", "id"),
		index.Fields("reservation_id").Annotations(entsql.IndexWhere("((kind)::text = 'COMPLAINT_FILED'::text)")),
		index.Fields("failed_at").Annotations(entsql.IndexWhere("failed_at IS NOT NULL")),
	}
}
