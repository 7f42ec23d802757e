package schema

import (
	"time"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/rules"
)

// Reservation is one person's hold on one seat. While it is live it holds [held_from, ends_at), and the
// migrations add exclusion constraints that keep those holds apart, by seat and by person.
type Reservation struct{ ent.Schema }

// Fields of a reservation.
func (Reservation) Fields() []ent.Field {
	return []ent.Field{
		field.Int("seat_id"),
		field.Int("user_id").Optional().Comment("Null once the person is erased, or the record is past retention."),
		field.Bool("assigned").Default(false).Immutable(),
		field.Enum("status").GoType(rules.Status("")),
		field.Time("created_at").Comment("When it was made, or its offer accepted."),
		field.Time("starts_at").Comment("As planned."),
		field.Time("ends_at").Comment("As planned."),
		field.Time("held_from").Comment("The planned start, an earlier check-in, or a move in mid-stay."),
		field.Time("checked_in_at").Optional().Nillable(),
		field.Time("ended_at").Optional().Nillable().Comment("Null exactly while the reservation is live."),
		field.Time("deadline").Optional().Nillable(),
		field.Int64("allowance").GoType(time.Duration(0)).Default(0).Comment("The full time given for the deadline."),
		field.Bool("deadline_restarted").Default(false),
		field.Time("due_at").Optional().Nillable().Comment("When the clock alone next changes it or its seat."),
		field.Int("breaks_taken").Default(0),
		field.Time("last_meal").Optional().Nillable().Comment("When its latest meal break began."),
		field.Int("extensions").Default(0),
		field.Time("excused_at").Optional().Nillable().Comment("When a complaint made cancelling it free."),
		field.Bool("left_reported").Default(false).Comment("It was checked out of while an empty-seat report was open."),
		field.Bool("given_up").Default(false).Comment("Its holder cancelled it, which uses one of the day's free cancellations."),
		field.Text("idempotency_key"),
		field.Text("request").Immutable().Comment("The input that made it, to tell a retry from a reused key."),
	}
}

// Annotations ties the status to ended_at, on which the indexes and constraints rely.
func (Reservation) Annotations() []schema.Annotation {
	return []schema.Annotation{entsql.Checks(map[string]string{
		"live_until_ended": `(ended_at IS NULL) = (status IN ('OFFERED', 'PENDING', 'CHECKED_IN', 'AWAY'))`,
	})}
}

// Edges of a reservation.
func (Reservation) Edges() []ent.Edge {
	return []ent.Edge{
		edge.From("seat", Seat.Type).Ref("reservations").Field("seat_id").Unique().Required(),
		edge.From("user", User.Type).Ref("reservations").Field("user_id").Unique(),
		edge.To("violations", Violation.Type),
		edge.To("stints", Stint.Type),
		edge.To("complaints", Complaint.Type),
	}
}

// Indexes of a reservation.
func (Reservation) Indexes() []ent.Index {
	// Both mean live. The second is spelled as PostgreSQL prints it; the migration says why there are two.
	unended := entsql.IndexWhere("ended_at IS NULL")
	live := entsql.IndexWhere(`((status)::text = ANY ((ARRAY['OFFERED'::character varying, 'PENDING'::character varying, ` +
		`'CHECKED_IN'::character varying, 'AWAY'::character varying])::text[]))`)
	ended := entsql.IndexWhere("ended_at IS NOT NULL")
	return []ent.Index{
		index.Fields("seat_id", "held_from").Unique().Annotations(unended),
		index.Fields("user_id", "starts_at").Unique().Annotations(live),
		index.Fields("idempotency_key", "user_id").Unique(),
		index.Fields("seat_id", "starts_at", "id"),
		index.Fields("user_id", "ends_at"),
		index.Fields("due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
		// For the staff's search. A booking writes to neither.
		index.Fields("starts_at", "id").StorageKey("reservation_ended_by_start").Annotations(ended),
		index.Fields("starts_at", "id").StorageKey("reservation_ended_long").
			Annotations(entsql.IndexWhere("((ended_at IS NOT NULL) AND ((ends_at - starts_at) > '24:00:00'::interval))")),
	}
}
