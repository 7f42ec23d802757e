package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Room is a hall of seats. Its row is the lock for all of them.
type Room struct{ ent.Schema }

// Fields of a room.
func (Room) Fields() []ent.Field {
	return []ent.Field{
		field.Int("building_id"),
		field.Int("policy_id"),
		field.Text("name"),
		field.Text("floor").Optional().Nillable(),
		field.JSON("hours", calendar.Week{}),
		field.JSON("exceptions", calendar.Exceptions{}).Optional(),
		field.Bool("hidden").Default(false).Comment("Only staff see the room."),
		field.JSON("fixtures", []rules.Fixture{}).Optional(),
		field.Int("version").Default(0).Comment("Raised under the room's lock, once for each changed seat and each edit."),
		field.Int("revision").Default(0).Comment("The version of the latest edit to the room, its building or its policies."),
	}
}

// Edges of a room.
func (Room) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("building", Building.Type).Ref("rooms").Field("building_id").Unique().Required(),
		edge.From("policy", RoomPolicy.Type).Ref("rooms").Field("policy_id").Unique().Required(),
		edge.To("seats", Seat.Type),
		edge.To("dated_policies", DatedPolicy.Type),
	}
}

// Indexes of a room.
func (Room) Indexes() []ent.Index {
	return []ent.Index{index.Fields("building_id", "name").Unique()}
}
