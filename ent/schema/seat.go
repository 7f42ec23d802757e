package schema

import (
	"time"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Seat is one place to sit. Its row holds all that a map shows of it, and nothing of who holds it.
type Seat struct{ ent.Schema }

// Fields of a seat. The booking writer alone sets status and those after it.
func (Seat) Fields() []ent.Field {
	return []ent.Field{
		field.Int("room_id").Immutable(),
		field.Text("label"),
		field.Enum("kind").GoType(rules.SeatKind("")).Default(string(rules.Reservable)),
		field.Float("x"),
		field.Float("y"),
		field.Text("area").Optional().Nillable(),
		field.Strings("features").Optional(),
		field.Text("eligibility").GoType(rules.Eligibility("")).Default("").Comment("Stands in for the policy's rule, unless empty."),
		field.Int("label_serial").Default(0).Comment("Raised to make the desk's printed code worthless."),
		field.Bool("retired").Default(false),
		field.Enum("status").GoType(rules.SeatStatus("")).Default(string(rules.SeatFree)),
		field.Bytes("holds").GoType(calendar.Spans{}).DefaultFunc(func() calendar.Spans { return nil }).
			Comment("The time held by each live reservation."),
		field.Bytes("closed").GoType(calendar.Spans{}).DefaultFunc(func() calendar.Spans { return nil }).
			Comment("The time that closures take, as far as they have not ended."),
		field.Time("due_at").Optional().Nillable().Comment("When a closure next starts or ends."),
		field.Int("version").Default(0).Comment("The room's version at the seat's last change."),
		field.Time("changed_at").Default(time.Now),
	}
}

// Edges of a seat.
func (Seat) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("room", Room.Type).Ref("seats").Field("room_id").Unique().Required().Immutable(),
		edge.To("reservations", Reservation.Type),
		edge.From("fans", User.Type).Ref("favourites"),
	}
}

// Indexes of a seat. Version has none: a room is small, and a booking then touches no index of this table.
func (Seat) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("room_id", "label").Unique(),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}
