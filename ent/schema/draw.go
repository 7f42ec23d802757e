package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Draw is one that somebody has entered. Its seed is derived from the installation's secret, and not stored.
type Draw struct{ ent.Schema }

// Fields of a draw.
func (Draw) Fields() []ent.Field {
	return []ent.Field{
		field.Int("building_id").Immutable(),
		field.Int("day").GoType(calendar.Date(0)).Immutable(),
		field.Time("closes_at").Immutable(),
		field.Time("ran_at").Optional().Nillable(),
	}
}

// Edges of a draw.
func (Draw) Edges() []ent.Edge { return []ent.Edge{edge.To("entries", DrawEntry.Type)} }

// Indexes of a draw.
func (Draw) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("building_id", "day", "closes_at").Unique(),
		index.Fields("closes_at").Annotations(entsql.IndexWhere("ran_at IS NULL")),
	}
}

// DrawEntry is one person's wish in a draw.
type DrawEntry struct{ ent.Schema }

// Fields of an entry.
func (DrawEntry) Fields() []ent.Field {
	return []ent.Field{
		field.Int("draw_id").Immutable(),
		field.Int("user_id").Optional(),
		field.Text("pseudonym"),
		field.Int("room_id"),
		field.Bool("any_room"),
		field.Bool("auto_accept").Comment("For its place on the waitlist, if it is left out."),
		field.Ints("seat_ids").Optional().Comment("Best first."),
		field.Time("starts_at"),
		field.Time("ends_at"),
		field.Int("position").Optional().Nillable().Comment("Its turn, from 1, once the draw is made."),
		field.Int("reservation_id").Optional().Comment("What it won."),
	}
}

// Edges of an entry.
func (DrawEntry) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("draw", Draw.Type).Ref("entries").Field("draw_id").Unique().Required().Immutable(),
		edge.From("user", User.Type).Ref("draw_entries").Field("user_id").Unique(),
	}
}

// Indexes of an entry.
func (DrawEntry) Indexes() []ent.Index {
	return []ent.Index{index.Fields("draw_id", "user_id").Unique(), index.Fields("user_id")}
}
