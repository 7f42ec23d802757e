package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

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
	return []ent.Edge{edge.To("rooms", Room.Type)}
}
