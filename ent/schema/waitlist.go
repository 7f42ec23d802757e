package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// WaitlistEntry is a person in line for a seat. The line is in order of id.
type WaitlistEntry struct{ ent.Schema }

// Fields of an entry.
func (WaitlistEntry) Fields() []ent.Field {
	return []ent.Field{
		field.Int("user_id").Optional(),
		field.Int("building_id").Immutable(),
		field.Int("room_id").Optional().Immutable().Comment("Null for any room of the building."),
		field.Ints("seat_ids").Optional().Immutable(),
		field.Strings("features").Optional().Immutable(),
		field.Time("starts_at").Immutable(),
		field.Time("ends_at").Immutable(),
		field.Bool("auto_accept"),
		field.Time("created_at").Immutable(),
		field.Time("ended_at").Optional().Nillable().Comment("When it was served or left. It stays null if the period just passes."),
		field.Int("reservation_id").Optional().Comment("What it was offered."),
	}
}

// Edges of an entry.
func (WaitlistEntry) Edges() []ent.Edge {
	return []ent.Edge{edge.From("user", User.Type).Ref("waitlist_entries").Field("user_id").Unique()}
}

// Indexes of an entry.
func (WaitlistEntry) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("building_id", "ends_at").Annotations(entsql.IndexWhere("ended_at IS NULL")),
		index.Fields("user_id", "ends_at"),
	}
}
