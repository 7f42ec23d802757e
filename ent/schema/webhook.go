package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/dialect/entsql"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// Webhook is an address that is told of audit entries.
type Webhook struct{ ent.Schema }

// Fields of a webhook.
func (Webhook) Fields() []ent.Field {
	return []ent.Field{
		field.Text("url"),
		field.Text("secret").Sensitive().Comment("Signs each message, so it cannot be kept as a hash."),
		field.Strings("events").Comment("Actions, such as reservation.cancel; or reservation.*; or *."),
		field.Bool("active").Default(true),
		field.Time("created_at").Immutable(),
	}
}

// WebhookDelivery is one audit entry on its way to one webhook. The rows are both the queue and the log.
type WebhookDelivery struct{ ent.Schema }

// Fields of a delivery.
func (WebhookDelivery) Fields() []ent.Field {
	return []ent.Field{
		field.Int("webhook_id").Immutable(),
		field.Int("entry_id").Immutable(),
		field.Text("event").Immutable(),
		field.Time("created_at").Immutable(),
		field.Time("due_at").Optional().Nillable().Comment("Null once it is delivered or given up."),
		field.Time("attempted_at").Optional().Nillable(),
		field.Int("attempts").Default(0),
		field.Bool("delivered").Default(false),
		field.Text("failure").Optional().Nillable().Comment("Why the last attempt failed."),
	}
}

// Indexes of a delivery.
func (WebhookDelivery) Indexes() []ent.Index {
	return []ent.Index{
		index.Fields("webhook_id", "id"),
		index.Fields("webhook_id", "due_at").Annotations(entsql.IndexWhere("due_at IS NOT NULL")),
	}
}
