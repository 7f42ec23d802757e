package floorplan

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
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

// DoorCode is what a room's screen shows.
type DoorCode struct {
	Code      string
	ExpiresAt time.Time
	// Left is how long it had to run when it was read.
	Left time.Duration
}

// DoorCode returns the digits that a room's screen shows now, to staff and to that screen. It fails with NotFound.
func (s *Service) DoorCode(ctx context.Context, actor access.Actor, roomID int) (DoorCode, error) {
	if !actor.Device.ServesRoom() || actor.Place != roomID {
		if err := actor.Require(access.Staff); err != nil {
			return DoorCode{}, err
		}
	}
	if _, err := s.db.Room.Query().Where(room.ID(roomID)).OnlyID(ctx); err != nil {
		return DoorCode{}, missing(err, fault.Say("room"), "roomId")
	}
	return s.doorCode(ctx, roomID)
}

// FollowDoorCode shows a room's code, and then each that follows it until ctx ends, on a goroutine of its own.
// It fails as DoorCode does.
func (s *Service) FollowDoorCode(ctx context.Context, actor access.Actor, roomID int, show func(DoorCode)) error {
	shown, err := s.DoorCode(ctx, actor, roomID)
	if err != nil {
		return err
	}
	go func() {
		show(shown)
		// The clock is the database's, which may be set or be out of reach, so it is read and not counted on.
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
			if next, err := s.doorCode(ctx, roomID); err == nil && !next.ExpiresAt.Equal(shown.ExpiresAt) {
				shown = next
				show(shown)
			}
		}
	}()
	return nil
}

func (s *Service) doorCode(ctx context.Context, roomID int) (DoorCode, error) {
	signer, err := s.signer(ctx)
	if err != nil {
		return DoorCode{}, err
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return DoorCode{}, err
	}
	code, shown := signer.DoorCode(roomID, now)
	return DoorCode{Code: code, ExpiresAt: shown.End, Left: shown.End.Sub(now)}, nil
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
