package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// AuditEntry records one change. The log has no foreign keys: it outlives what it speaks of.
type AuditEntry struct{ ent.Schema }

// Fields of an entry. The ids name what the change concerned.
func (AuditEntry) Fields() []ent.Field {
	return []ent.Field{
		field.Time("at"),
		field.Int("actor_id").Optional().Comment("Null for the clock and the command line."),
		field.Text("action").Comment("Dotted, noun first: reservation.check_in."),
		field.Int("room_id").Optional(),
		field.Int("seat_id").Optional(),
		field.Int("user_id").Optional(),
		field.Int("reservation_id").Optional(),
		field.Text("from").StorageKey("from_state").Optional(),
		field.Text("to").StorageKey("to_state").Optional(),
		field.Text("reason").Optional(),
	}
}

// Indexes of the log.
func (AuditEntry) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("seat_id", "id").Annotations(entsql.IndexWhere("seat_id IS NOT NULL")),
		index.Fields("room_id", "id").Annotations(entsql.IndexWhere("room_id IS NOT NULL")),
		index.Fields("user_id", "id"),
		index.Fields("at"),
		index.Fields("actor_id", "id").Annotations(entsql.IndexWhere("((actor_id IS DISTINCT FROM user_id) AND (actor_id IS NOT NULL))")),
		index.Fields("action").Annotations(entsql.OpClass("text_pattern_ops"), entsql.IndexWhere("(action !~~ 'reservation.%'::text)")),
		// For retention, which takes the actor out of entries that are about nobody.
		index.Fields("actor_id", "at").Annotations(entsql.IndexWhere("((user_id IS NULL) AND (actor_id IS NOT NULL))")),
	}
}
