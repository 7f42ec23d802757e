package schema

import (
	"time"

	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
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
		field.Text("issuer").Optional().Comment("With the subject, who they are at the identity provider."),
		field.Text("subject").Optional(),
		field.JSON("granted", access.Grant{}).Optional().Comment("What the provider gave them at their last sign-in."),
		field.Bool("active").Default(true),
		field.Enum("language").GoType(rules.Language("")).Default(string(rules.English)),
		field.Int64("extra_time").GoType(time.Duration(0)).Default(0).Comment("Granted by staff, and added to every deadline."),
		field.Int("extra_breaks").Default(0),
		field.Time("gate_at").Optional().Nillable().Comment("When a turnstile last saw them."),
		field.Int("inside_building_id").Optional().Comment("The building that it let them into; null if it let them out."),
		field.Time("reported_at").Optional().Nillable().Comment("When they last reported a seat as empty."),
		field.Int("reports").Default(0).Comment("How many they reported on that day."),
		field.Time("blocked_until").Optional().Comment("No block of theirs outlasts it, so that most bookings need not read a ledger."),
		field.Time("created_at").Default(time.Now).Immutable(),
	}
}

// Edges of a user.
func (User) Edges() []ent.Edge {
	return []ent.Edge{
		edge.To("credentials", Credential.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("reservations", Reservation.Type),
		edge.To("violations", Violation.Type),
		edge.To("sanctions", Sanction.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("notices", Notice.Type).Annotations(entsql.OnDelete(entsql.Cascade)),
		edge.To("waitlist_entries", WaitlistEntry.Type),
		edge.To("draw_entries", DrawEntry.Type),
		edge.To("favourites", Seat.Type),
	}
}

// Indexes of a user.
func (User) Indexes() []ent.Index {
	return []ent.Index{index.Fields("issuer", "subject").Unique().Annotations(entsql.IndexWhere("subject IS NOT NULL"))}
}
