package floorplan

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// SeatCode returns the code for a desk's label, to staff.
func (s *Service) SeatCode(ctx context.Context, actor access.Actor, seat *ent.Seat) (string, error) {
	if err := actor.Require(access.Staff); err != nil {
		return "", err
	}
	signer, err := s.signer(ctx)
	if err != nil {
		return "", err
	}
	return signer.SeatCode(seat.ID, seat.LabelSerial), nil
}

// ReissueSeatCode gives a seat a new code and makes its printed label worthless, for an admin. It fails with NotFound.
func (s *Service) ReissueSeatCode(ctx context.Context, actor access.Actor, seatID int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	seat, err := s.db.Seat.Get(ctx, seatID)
	if err != nil {
		return missing(err, fault.Say("seat"), "id")
	}
	return s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: []int{seat.RoomID}, Apply: func(tx *store.Tx) (booking.Edited, error) {
		if err := tx.Seat.UpdateOneID(seatID).AddLabelSerial(1).Exec(ctx); err != nil {
			return booking.Edited{}, missing(err, fault.Say("seat"), "id")
		}
		return booking.Edited{Seats: []int{seatID}},
			audit.Record(ctx, tx, actor, &audit.Entry{Action: "seat.reissue_code", RoomID: seat.RoomID, SeatID: seatID})
	}})
}

// DoorCode returns the digits that a room's screen shows now and for how long, to staff and to that screen.
// It fails with NotFound.
func (s *Service) DoorCode(ctx context.Context, actor access.Actor, roomID int) (code string, shown calendar.Span, err error) {
	if actor.Device != access.Door || actor.Place != roomID {
		if err := actor.Require(access.Staff); err != nil {
			return "", shown, err
		}
	}
	if _, err := s.db.Room.Query().Where(room.ID(roomID)).OnlyID(ctx); err != nil {
		return "", shown, missing(err, fault.Say("room"), "roomId")
	}
	signer, err := s.signer(ctx)
	if err != nil {
		return "", shown, err
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return "", shown, err
	}
	code, shown = signer.DoorCode(roomID, now)
	return code, shown, nil
}

// signer remembers the installation's secret, which never changes, but not a failure to read it.
func (s *Service) signer(ctx context.Context) (rules.Signer, error) {
	if known := s.secret.Load(); known != nil {
		return *known, nil
	}
	installation, err := s.db.Installation.Query().Only(ctx)
	if err != nil {
		return nil, err
	}
	s.secret.Store(new(rules.Signer(installation.Secret)))
	return installation.Secret, nil
}
