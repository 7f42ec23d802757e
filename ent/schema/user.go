package schema

import (
	"time"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"

	"github.com/carrel-app/carrel/internal/access"
)

// User is a person with an account. Their row is the lock for their reservations and their record.
type User struct{ ent.Schema }

// Fields of a user.
func (User) Fields() []ent.Field {
	return []ent.Field{
		field.Text("username"),
		field.Text("username_key").Unique().Comment("The username trimmed, in NFKC and case-folded."),
		field.Text("name").Optional().Nillable(),
		field.Text("email").Optional().Nillable(),
		field.Enum("role").GoType(access.Role("")).Default(string(access.Reader)),
		field.Strings("groups").Optional(),
		field.JSON("attributes", map[string]string{}).Optional(),
		field.Text("password_hash").Optional().Sensitive(),
		field.Bool("active").Default(true),
		field.Time("created_at").Default(time.Now).Immutable(),
	}
}

// Edges of a user.
func (User) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("credentials", Credential.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("reservations", Reservation.Type),
		edge.To("violations", Violation.Type),
	}
}
