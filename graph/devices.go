package graph

import (
	"context"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/floorplan"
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
	if !token.Scope.ServesBuilding() {
		return nil, nil
	}
	return r.building(ctx, token.PlaceID)
}

func (r tokenResolver) Room(ctx context.Context, token *model.Token) (*model.Room, error) {
	if !token.Scope.ServesRoom() {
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

func (q query) Device(ctx context.Context) (_ *model.Device, err error) {
	actor := access.From(ctx)
	if actor.Device == "" {
		return nil, nil
	}
	device, building := &model.Device{Scope: actor.Device}, actor.Place
	if actor.Device.ServesRoom() {
		device.RoomID = &model.ID{Kind: model.RoomKind, Key: actor.Place}
		if device.Room, err = q.visibleRoom(ctx, actor.Place); err != nil {
			return nil, err
		}
		if building = 0; device.Room != nil {
			building = device.Room.Room.BuildingID
		}
	}
	if device.Building, err = q.building(ctx, building); err != nil {
		return nil, err
	}
	device.Now, err = q.DB.Now(ctx)
	return device, err
}

func (q query) PublicURL(ctx context.Context) (*string, error) {
	if actor := access.From(ctx); !actor.Device.ServesRoom() {
		if err := actor.Require(access.Admin); err != nil {
			return nil, err
		}
	}
	return &q.Address, nil
}

func (s subscription) DoorCodeChanged(ctx context.Context, roomID model.ID) (<-chan *model.DoorCode, error) {
	out := make(chan *model.DoorCode)
	return withID(roomID, model.RoomKind, func(id int) (<-chan *model.DoorCode, error) {
		return out, s.Floorplan.FollowDoorCode(ctx, access.From(ctx), id, func(code floorplan.DoorCode) { send(ctx, out, doorCode(code)) })
	})
}

func doorCode(code floorplan.DoorCode) *model.DoorCode {
	return &model.DoorCode{Code: code.Code, ExpiresAt: code.ExpiresAt, SecondsLeft: code.Left.Seconds()}
}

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
