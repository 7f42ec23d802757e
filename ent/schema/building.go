// Package schema declares what Carrel stores. The migrations in internal/store must match it.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Building is a place with one time zone.
type Building struct{ ent.Schema }

// Fields of a building.
func (Building) Fields() []ent.Field {
	return []ent.Field{
		field.Text("name").Unique(),
		field.Text("time_zone").GoType(calendar.Zone{}),
	}
}

// Edges of a building.
func (Building) Edges() []ent.Edge {
	return []ent.Edge{edge.To("rooms", Room.Type)}
}
