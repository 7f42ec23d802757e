package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
)

func (q query) Node(ctx context.Context, id model.ID) (model.Node, error) {
	actor := access.From(ctx)
	switch id.Kind {
	case model.BuildingKind:
		return node(q.building(ctx, id.Key))
	case model.RoomKind:
		return node(q.visibleRoom(ctx, id.Key))
	case model.SeatKind:
		return node(q.visibleSeat(ctx, id.Key))
	case model.UserKind:
		return node(q.user(ctx, id.Key))
	case model.ReservationKind:
		return node(q.reservation(ctx, id.Key))
	case model.ViolationKind:
		return node(q.violation(ctx, id.Key))
	case model.RoundKind:
		return node(q.round(ctx, id.Key))
	case model.SupervisorKind:
		return node(q.supervisor(ctx, id.Key))
	case model.TopicKind:
		return node(q.topic(ctx, id.Key))
	case model.PickKind:
		row, err := q.Selection.FindPick(ctx, actor, id.Key)
		return node(optional(row, model.NewPick), err)
	case model.PolicyKind:
		row, err := q.Floorplan.Policy(ctx, id.Key)
		return node(optional(row, model.NewPolicy), err)
	case model.ClosureKind:
		return node(q.visibleClosure(ctx, id.Key))
	case model.ComplaintKind:
		row, err := q.Booking.Complaint(ctx, actor, id.Key)
		return node(optional(row, model.NewComplaint), err)
	case model.WaitlistEntryKind:
		row, err := q.Booking.WaitlistEntry(ctx, actor, id.Key)
		return node(optional(row, model.NewWaitlistEntry), err)
	case model.NoticeKind:
		row, err := q.Notices.Notice(ctx, actor, id.Key)
		return node(optional(row, model.NewNotice), err)
	case model.TokenKind:
		row, err := q.Accounts.Token(ctx, actor, id.Key)
		return node(optional(row, model.NewToken), err)
	case model.AuditEntryKind:
		row, err := audit.Get(ctx, q.DB, actor, id.Key)
		return node(optional(row, model.NewAuditEntry), err)
	case model.WebhookKind:
		row, err := q.Services.Webhooks.Get(ctx, actor, id.Key)
		return node(optional(row, model.NewWebhook), err)
	case model.WebhookDeliveryKind:
		row, err := q.Services.Webhooks.Delivery(ctx, actor, id.Key)
		return node(optional(row, model.NewWebhookDelivery), err)
	default:
		return nil, fault.New(fault.BadInput, "%.60q is not an id. Use one that this API returned.", id.String())
	}
}

// node keeps a nil pointer from becoming an interface that is not nil.
func node[T any, P interface {
	*T
	model.Node
}](found P, err error) (model.Node, error) {
	if found == nil {
		return nil, err
	}
	return found, err
}

func (r userErrorResolver) Alternatives(ctx context.Context, refusal *model.UserError) ([]*model.Seat, error) {
	if refusal.Taken == nil {
		return nil, nil
	}
	taken, err := r.seat(ctx, refusal.Taken.SeatID)
	if taken == nil {
		return nil, err
	}
	seats, err := r.Booking.Alternatives(ctx, access.From(ctx), taken.Room.Map, refusal.Taken)
	return taken.Room.Wrap(seats), err
}
