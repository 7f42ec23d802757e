package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Round is one selection of thesis topics. Its row is the lock for all that is in it.
type Round struct{ ent.Schema }

// Fields of a round. Each window ends where the next begins.
func (Round) Fields() []ent.Field {
	return []ent.Field{
		field.Text("name"),
		field.Enum("kind").NamedValues("Ranked", "RANKED", "FirstCome", "FIRST_COME").Immutable(),
		field.Text("time_zone").GoType(calendar.Zone{}),
		field.Text("eligibility").GoType(rules.Eligibility("")).Comment("Who its students are."),
		field.Time("propose_at"),
		field.Time("choose_at"),
		field.Time("review_at"),
		field.Time("publish_at"),
		field.Time("closes_at"),
		field.Int("max_choices"),
		field.Bool("confirm_unanswered").Comment("Whether a pick that is still pending at its deadline is confirmed, or expires."),
		field.Text("seed").Immutable().Sensitive(),
		field.Enum("method").NamedValues("Stable", "STABLE", "Lottery", "LOTTERY", "Optimal", "OPTIMAL").Optional().Nillable().
			Comment("Set once an allocation is published."),
		field.Int("version").Default(0).Comment("Rises with every change in the round."),
		field.Int("revision").Default(0).Comment("Rises when its settings, supervisors or topics change."),
	}
}

// Supervisor is a person's grant to offer topics in one round.
type Supervisor struct{ ent.Schema }

// Fields of a supervisor.
func (Supervisor) Fields() []ent.Field {
	return []ent.Field{
		field.Int("round_id").Immutable(),
		field.Int("user_id").Optional().Immutable(),
		field.Int("quota"),
		field.Int("taken").Default(0).Immutable().Comment("Kept by a trigger, for the check."),
		field.Bool("absent").Default(false).Comment("Their account is deactivated or erased."),
	}
}

// Edges of a supervisor.
func (Supervisor) Edges() []ent.Edge {
	return []ent.Edge{partOf("round", Round.Type), anybodys()}
}

// Indexes of a supervisor.
func (Supervisor) Indexes() []ent.Index {
	return []ent.Index{index.Fields("round_id", "user_id").Unique(), index.Fields("user_id")}
}

// Annotations of a supervisor.
func (Supervisor) Annotations() []schema.Annotation {
	return []schema.Annotation{entsql.Checks(map[string]string{"supervisor_within_quota": "(taken <= quota)"})}
}

// Topic is what a supervisor offers.
type Topic struct{ ent.Schema }

// Fields of a topic.
func (Topic) Fields() []ent.Field {
	return []ent.Field{
		field.Int("round_id").Immutable(),
		field.Int("supervisor_id").Immutable(),
		field.Text("title"),
		field.Text("description"),
		field.Strings("tags"),
		field.Text("eligibility").GoType(rules.Eligibility("")),
		field.Int("capacity"),
		field.Int("taken").Default(0).Immutable().Comment("Its live picks, kept by a trigger."),
	}
}

// Edges of a topic.
func (Topic) Edges() []ent.Edge {
	return []ent.Edge{partOf("round", Round.Type), partOf("supervisor", Supervisor.Type)}
}

// Indexes of a topic.
func (Topic) Indexes() []ent.Index {
	return []ent.Index{index.Fields("round_id"), index.Fields("supervisor_id")}
}

// Annotations of a topic.
func (Topic) Annotations() []schema.Annotation {
	return []schema.Annotation{entsql.Checks(map[string]string{"topic_within_capacity": "(taken <= capacity)"})}
}

// partOf is the edge to a row with which this one goes.
func partOf(name string, whole any) ent.Edge {
	return edge.To(name, whole).Field(name + "_id").Unique().Required().Immutable().Annotations(entsql.OnDelete(entsql.Cascade))
}

// anybodys is the edge to a person whom this row outlives.
func anybodys() ent.Edge { return edge.To("user", User.Type).Field("user_id").Unique().Immutable() }
