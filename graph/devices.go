package graph

import (
	"context"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Tokens(ctx context.Context, userID *model.ID, first *int, after *string) (*model.TokenConnection, error) {
	var keys model.Keys
	owner := keys.Optional(userID, model.UserKind)
	if keys.Err != nil {
		return nil, keys.Err
	}
	return model.Paginate(first, after, model.NewToken, func(page store.Page) (store.Paged[*ent.Credential], error) {
		return q.Accounts.Tokens(ctx, access.From(ctx), owner, page)
	})
}

func (r tokenResolver) User(ctx context.Context, token *model.Token) (*model.User, error) {
	return r.user(ctx, token.UserID)
}

func (r tokenResolver) Building(ctx context.Context, token *model.Token) (*model.Building, error) {
	if token.Scope != access.Gate && token.Scope != access.Kiosk {
		return nil, nil
	}
	return r.building(ctx, token.PlaceID)
}

func (r tokenResolver) Room(ctx context.Context, token *model.Token) (*model.Room, error) {
	if token.Scope != access.Door {
		return nil, nil
	}
	return r.room(ctx, token.PlaceID)
}

func (m mutation) TokenCreate(ctx context.Context, input model.TokenCreateInput) (*model.TokenCreatePayload, error) {
	var keys model.Keys
	wanted := account.NewToken{
		Name: input.Name, Scope: input.Scope, ExpiresAt: input.ExpiresAt, UserID: keys.Optional(input.UserID, model.UserKind),
		BuildingID: keys.Optional(input.BuildingID, model.BuildingKind), RoomID: keys.Optional(input.RoomID, model.RoomKind),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	row, secret, err := m.Accounts.CreateToken(ctx, access.From(ctx), wanted)
	payload, err := model.Answer(&secret, err)
	if err != nil {
		return nil, err
	}
	return &model.TokenCreatePayload{Token: optional(row, model.NewToken), Secret: payload.Result, UserErrors: payload.UserErrors}, nil
}

func (m mutation) TokenRevoke(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.TokenKind, func(id int) error { return m.Accounts.RevokeToken(ctx, access.From(ctx), id) })
}

func (m mutation) GateEventsRecord(ctx context.Context, input model.GateEventsInput) (*model.GateEventsPayload, error) {
	return model.Answer(m.Booking.Pass(ctx, access.From(ctx), store.Column(input.Events, model.OrZero)))
}

func (m mutation) KioskAct(ctx context.Context, input model.KioskActInput) (*model.ReservationPayload, error) {
	var keys model.Keys
	seat := keys.Optional(input.SeatID, model.SeatKind)
	if keys.Err != nil {
		return nil, keys.Err
	}
	action := rules.Action("reservation." + strings.ToLower(string(input.Action)))
	row, err := m.Booking.AtKiosk(ctx, access.From(ctx), input.Username, action, seat)
	return model.Answer(optional(row, model.NewReservation), err)
}
