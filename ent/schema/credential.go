package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/access"
)

// Credential is a secret that Carrel handed out: a cookie, an API token, a calendar feed or a one-time link.
type Credential struct{ ent.Schema }

// Fields of a credential.
func (Credential) Fields() []ent.Field {
	return []ent.Field{
		field.Int("user_id").Optional().Immutable().Comment("Null only for a link that makes an account."),
		field.Enum("kind").Values("session", "token", "password_link", "setup_link", "registration_link", "feed").Immutable(),
		field.Bytes("hash").Unique().Sensitive().Comment("SHA-256 of the secret, which is never stored."),
		field.Text("name").Optional().Immutable(),
		field.Enum("scope").GoType(access.Scope("")).Default(string(access.Full)).Immutable(),
		field.Int("place_id").Optional().Immutable().Comment("A door screen's room, or a turnstile's or a kiosk's building."),
		field.Time("created_at").Immutable(),
		field.Time("expires_at").Optional().Nillable(),
	}
}

// Edges of a credential.
func (Credential) Edges() []ent.Edge {
	return []ent.Edge{edge.From("user", User.Type).Ref("credentials").Field("user_id").Unique().Immutable()}
}

// Indexes of a credential.
func (Credential) Indexes() []ent.Index {
	return []ent.Index{index.Fields("user_id")}
}
