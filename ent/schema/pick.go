package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Pick is a student's place on a topic, however they came by it.
type Pick struct{ ent.Schema }

// Fields of a pick.
func (Pick) Fields() []ent.Field {
	return []ent.Field{
		field.Int("round_id").Immutable(),
		field.Int("topic_id").Immutable(),
		field.Int("user_id").Optional().Immutable(),
		field.Enum("status").NamedValues("Pending", "PENDING", "Confirmed", "CONFIRMED", "Rejected", "REJECTED",
			"Withdrawn", "WITHDRAWN", "Expired", "EXPIRED", "Cancelled", "CANCELLED"),
		field.Enum("origin").NamedValues("Picked", "PICKED", "Leftover", "LEFTOVER", "Allocated", "ALLOCATED", "Placed", "PLACED").Immutable(),
		field.Int("rank").Optional().Nillable().Immutable().Comment("Where its student had listed the topic, if it was allocated."),
		field.Text("reason"),
		field.Text("idempotency_key").Immutable(),
		field.Time("created_at").Immutable(),
		field.Time("ended_at").Optional().Nillable().Comment("Null while it holds a place."),
	}
}

// Edges of a pick.
func (Pick) Edges() []ent.Edge {
	return []ent.Edge{partOf("round", Round.Type), partOf("topic", Topic.Type), anybodys()}
}

// Indexes of a pick.
func (Pick) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("round_id", "user_id").Unique().Annotations(entsql.IndexWhere("ended_at IS NULL")),
		index.Fields("round_id", "status"),
		index.Fields("user_id"),
		index.Fields("topic_id"),
	}
}

// Preference is a topic on a student's list.
type Preference struct{ ent.Schema }

// Fields of a preference.
func (Preference) Fields() []ent.Field {
	return []ent.Field{
		field.Int("round_id").Immutable(),
		field.Int("user_id").Immutable(),
		field.Int("topic_id").Immutable(),
		field.Int("rank").Immutable().Comment("From 1. Those of a file may tie."),
	}
}

// Edges of a preference.
func (Preference) Edges() []ent.Edge {
	return []ent.Edge{partOf("round", Round.Type), partOf("user", User.Type), partOf("topic", Topic.Type)}
}

// Indexes of a preference.
func (Preference) Indexes() []ent.Index {
	return []ent.Index{index.Fields("user_id", "topic_id").Unique(), index.Fields("round_id", "user_id"), index.Fields("topic_id")}
}

// Appraisal is a student on a supervisor's list.
type Appraisal struct{ ent.Schema }

// Fields of an appraisal.
func (Appraisal) Fields() []ent.Field {
	return []ent.Field{field.Int("supervisor_id").Immutable(), field.Int("user_id").Immutable(), field.Int("rank").Immutable()}
}

// Edges of an appraisal.
func (Appraisal) Edges() []ent.Edge {
	return []ent.Edge{partOf("supervisor", Supervisor.Type), partOf("user", User.Type)}
}

// Indexes of an appraisal.
func (Appraisal) Indexes() []ent.Index {
	return []ent.Index{index.Fields("supervisor_id", "user_id").Unique(), index.Fields("user_id")}
}

// Interest is what a student says that they would like to work on.
type Interest struct{ ent.Schema }

// Fields of an interest.
func (Interest) Fields() []ent.Field {
	return []ent.Field{field.Int("round_id").Immutable(), field.Int("user_id").Immutable(), field.Strings("keywords")}
}

// Edges of an interest.
func (Interest) Edges() []ent.Edge {
	return []ent.Edge{partOf("round", Round.Type), partOf("user", User.Type)}
}

// Indexes of an interest.
func (Interest) Indexes() []ent.Index {
	return []ent.Index{index.Fields("user_id", "round_id").Unique()}
}
