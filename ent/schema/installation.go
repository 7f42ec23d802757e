package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"

	"github.com/carrel-app/carrel/internal/rules"
)

// Installation is the one row that describes this Carrel as a whole.
type Installation struct{ ent.Schema }

// Fields of the installation.
func (Installation) Fields() []ent.Field {
	return []ent.Field{
		field.Text("key").Immutable().Comment("Random. It keeps installations that share a Redis apart."),
		field.Bytes("secret").Immutable().Sensitive().Comment("Signs the codes on desks and doors."),
		field.JSON("tariff", rules.Tariff{}),
		field.Int("retention_months").Default(13).Comment("After this long, records lose their person."),
	}
}
