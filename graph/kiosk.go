package graph

import (
	"context"
	"strings"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// actionPrefix is all that a KioskAction in lower case lacks of a rules.Action.
const actionPrefix = "reservation."

func (q query) KioskVisit(ctx context.Context, card string) (*model.KioskPayload, error) {
	return model.Answer(q.visit(ctx, card))
}

func (m mutation) KioskAct(ctx context.Context, input model.KioskActInput) (*model.KioskPayload, error) {
	var keys model.Keys
	seat := keys.Optional(input.SeatID, model.SeatKind)
	if keys.Err != nil {
		return nil, keys.Err
	}
	action := rules.Action(actionPrefix + strings.ToLower(string(input.Action)))
	_, err := m.Booking.AtKiosk(ctx, access.From(ctx), input.Card, action, seat)
	return then(err, func() (*model.KioskVisit, error) { return m.visit(ctx, input.Card) })
}

func (s *Services) visit(ctx context.Context, card string) (*model.KioskVisit, error) {
	found, err := s.Booking.Visit(ctx, access.From(ctx), card)
	if err != nil {
		return nil, err
	}
	visit := &model.KioskVisit{Actions: store.Column(found.Actions, func(action rules.Action) model.KioskAction {
		return model.KioskAction(strings.ToUpper(strings.TrimPrefix(string(action), actionPrefix)))
	})}
	if r := optional(found.Stay, model.NewReservation); r != nil {
		visit.Stay = &model.KioskStay{Status: r.Status, StartsAt: r.StartsAt, EndsAt: r.EndsAt, Deadline: r.Deadline()}
		visit.Stay.Seat, err = s.seat(ctx, r.SeatID)
	}
	return visit, err
}
