package booking

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Visit is what a kiosk needs to know of the reader who stands at it.
type Visit struct {
	// Stay is their current reservation in the building, or their next one today, or nil.
	Stay *ent.Reservation
	// Actions are what they can do now, the likeliest first.
	Actions []rules.Action
}

// Visit tells a kiosk about whoever has that card or username. It fails with NotFound, or InvalidState if that is
// two people.
func (s *Service) Visit(ctx context.Context, actor access.Actor, card string) (visit Visit, err error) {
	kiosk, needs, err := s.readCard(ctx, actor, card)
	if err != nil {
		return visit, err
	}
	err = s.writer.look(ctx, needs, func(u *unit) {
		visit = Visit{Actions: []rules.Action{rules.SitDown}}
		r := u.nextOf(u.people[needs.people[0]], kiosk.Place)
		if r == nil {
			return
		}
		steps, zone := u.stepsOf(kiosk, r), u.rulesOf(r).Zone
		if len(steps) > 0 || !r.HeldFrom.After(u.now) {
			visit = Visit{Stay: r.Reservation, Actions: steps}
		} else if zone.Date(r.HeldFrom) == zone.Date(u.now) {
			visit.Stay = r.Reservation
		}
	})
	return visit, err
}

// stepsOf returns the steps that a reservation can take now. It is for a unit that will not be saved.
func (u *unit) stepsOf(by agent, r *reservation) []rules.Action {
	switch {
	case r.Assigned:
		return nil
	case r.Status == rules.Pending && prepareCheckIn(u, by, r) == nil:
		return []rules.Action{rules.CheckIn}
	case r.reported():
		return []rules.Action{rules.AnswerReport, rules.CheckOut}
	case r.Status == rules.Away:
		return []rules.Action{rules.Return, rules.CheckOut}
	case r.Status == rules.CheckedIn && prepareBreak(u, by, r) == nil:
		return []rules.Action{rules.StepAway, rules.CheckOut}
	case r.Status == rules.CheckedIn:
		return []rules.Action{rules.CheckOut}
	default:
		return nil
	}
}

// cardHoldersSQL repeats the expression of the index users_card. Usernames are no secret, so one stands for a
// card only where there is none.
const cardHoldersSQL = `SELECT id FROM users
	WHERE active AND (username_key = $1 AND coalesce(attributes ->> 'card', attributes ->> '卡号', '') = ''
	                  OR lower(coalesce(attributes ->> 'card', attributes ->> '卡号')) = lower($2))`

// readCard returns the kiosk that is acting, and a scope with the card's one holder and their live reservations.
func (s *Service) readCard(ctx context.Context, actor access.Actor, card string) (kiosk agent, needs scope, err error) {
	if kiosk, err = s.kiosk(ctx, actor); err != nil {
		return kiosk, needs, err
	}
	if account.CheckUsername(card) == nil {
		rows, _ := s.db.Pool.Query(ctx, cardHoldersSQL, account.UsernameKey(card), strings.TrimSpace(card))
		if needs.people, err = pgx.CollectRows(rows, pgx.RowTo[int]); err != nil {
			return kiosk, needs, err
		}
	}
	switch len(needs.people) {
	case 0:
		err = fault.New(fault.NotFound, "No active account has this card. Ask at the desk.").On("card")
	case 1:
		needs.reservations, err = s.liveIDs(ctx, needs.people)
	default:
		err = fault.New(fault.InvalidState, "More than one account has this card's number. Ask at the desk.").On("card")
	}
	return kiosk, needs, err
}

// kiosk returns a door screen that has a card reader as the kiosk of its building, and refuses what is no kiosk.
func (s *Service) kiosk(ctx context.Context, actor access.Actor) (agent, error) {
	if actor.Device == access.DoorKiosk {
		room, err := store.Absent(s.db.Room.Get(ctx, actor.Place))
		if err != nil {
			return agent{}, err
		}
		if room != nil {
			actor.Device, actor.Place = access.Kiosk, room.BuildingID
		}
	}
	return agent{Actor: actor}, actor.RequireDevice(access.Kiosk)
}
