package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// RoomPolicy is a named set of rules for reserving. (Ent keeps the name Policy for itself.)
type RoomPolicy struct{ ent.Schema }

// Fields of a policy.
func (RoomPolicy) Fields() []ent.Field {
	return []ent.Field{
		field.Text("name").Unique(),
		field.JSON("settings", rules.Policy{}),
	}
}

// Edges of a policy.
func (RoomPolicy) Edges() []ent.Edge {
	return []ent.Edge{edge.To("rooms", Room.Type), edge.To("dated_uses", DatedPolicy.Type)}
}

// DatedPolicy stands in for a room's policy from one date to another, both included.
type DatedPolicy struct{ ent.Schema }

// Fields of a dated policy.
func (DatedPolicy) Fields() []ent.Field {
	return []ent.Field{
		field.Int("room_id"),
		field.Int("policy_id"),
		field.Int("first_day").GoType(calendar.Date(0)),
		field.Int("last_day").GoType(calendar.Date(0)),
	}
}

// Edges of a dated policy.
func (DatedPolicy) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("room", Room.Type).Ref("dated_policies").Field("room_id").Unique().Required(),
		edge.From("policy", RoomPolicy.Type).Ref("dated_uses").Field("policy_id").Unique().Required(),
	}
}
