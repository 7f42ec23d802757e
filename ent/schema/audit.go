package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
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
