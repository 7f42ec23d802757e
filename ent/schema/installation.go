package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/field"
)

// Installation is the one row that describes this Carrel as a whole.
type Installation struct{ ent.Schema }

// Fields of the installation.
func (Installation) Fields() []ent.Field {
	return []ent.Field{
		field.Text("key").Immutable().Comment("Random. It keeps installations that share a Redis apart."),
	}
}
