package model

import "github.com/carrel-app/carrel/ent"

// The connection and the payloads of webhooks.
type (
	WebhookDeliveryConnection = Connection[*WebhookDelivery]
	WebhookDeliveryEdge       = Edge[*WebhookDelivery]
	WebhookPayload            = Payload[*Webhook]
	WebhookDeliveryPayload    = Payload[*WebhookDelivery]
)

// Webhook is a stored webhook.
type Webhook struct{ *ent.Webhook }

// NewWebhook wraps a row.
func NewWebhook(stored *ent.Webhook) *Webhook { return &Webhook{stored} }

func (w *Webhook) ID() ID { return ID{WebhookKind, w.Webhook.ID} }

// WebhookDelivery is a stored delivery.
type WebhookDelivery struct{ *ent.WebhookDelivery }

// NewWebhookDelivery wraps a row.
func NewWebhookDelivery(stored *ent.WebhookDelivery) *WebhookDelivery {
	return &WebhookDelivery{stored}
}

func (d *WebhookDelivery) ID() ID { return ID{WebhookDeliveryKind, d.WebhookDelivery.ID} }
