package people

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const maxFavourites = 50

// Favourites returns the ids of a person's favourite seats, as far as the actor can see them, to that person and
// to staff. For anyone else there are none.
func (s *Service) Favourites(ctx context.Context, actor access.Actor, userID int) ([]int, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	all, err := s.favourites.Get(ctx, userID)
	var ids []int
	for _, f := range all {
		if !f.Hidden || actor.Is(access.Staff) {
			ids = append(ids, f.SeatID)
		}
	}
	return ids, err
}

type favourite struct {
	UserID, SeatID int
	Hidden         bool
}

func (s *Service) fetchFavourites(ctx context.Context, people []int) ([]favourite, error) {
	rows, _ := s.db.Pool.Query(ctx, `
		SELECT user_id, seat_id, hidden FROM user_favourites JOIN seats ON seats.id = seat_id JOIN rooms ON rooms.id = room_id
		WHERE user_id = ANY($1) AND NOT retired ORDER BY seat_id`, people)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[favourite])
}

// SetFavourite adds a seat to the actor's favourites, or takes it off. Repeating it changes nothing. It fails
// with NotFound or QuotaReached.
func (s *Service) SetFavourite(ctx context.Context, actor access.Actor, seatID int, on bool) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	return s.db.Write(ctx, func(tx *store.Tx) error {
		var statements pgx.Batch
		queueLock(&statements, []int{actor.UserID})
		if err := tx.Send(ctx, &statements); err != nil {
			return err
		}
		person, err := find(ctx, tx, actor.UserID)
		if err != nil {
			return err
		}
		if was, err := person.QueryFavourites().Where(seat.ID(seatID)).Exist(ctx); err != nil || was == on {
			return err
		}
		action := "favourite.remove"
		if on {
			action, err = "favourite.add", addFavourite(ctx, tx, actor, seatID)
		} else {
			err = person.Update().RemoveFavouriteIDs(seatID).Exec(ctx)
		}
		if err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: action, UserID: person.ID, SeatID: seatID})
	})
}

func addFavourite(ctx context.Context, tx *store.Tx, actor access.Actor, seatID int) error {
	switch found, err := visibleSeats(tx.Client, actor).Where(seat.ID(seatID)).Exist(ctx); {
	case err != nil:
		return err
	case !found:
		return fault.New(fault.NotFound, "There is no such seat.").On("id")
	}
	// Those out of sight do not count: the person could not take them off.
	switch count, err := visibleSeats(tx.Client, actor).Where(seat.HasFansWith(user.ID(actor.UserID))).Count(ctx); {
	case err != nil:
		return err
	case count >= maxFavourites:
		return fault.New(fault.QuotaReached, "You can have %d favourite seats. Take one off first.", maxFavourites).On("id")
	}
	return tx.User.UpdateOneID(actor.UserID).AddFavouriteIDs(seatID).Exec(ctx)
}

func visibleSeats(db *ent.Client, actor access.Actor) *ent.SeatQuery {
	query := db.Seat.Query().Where(seat.Retired(false))
	if !actor.Is(access.Staff) {
		query.Where(seat.HasRoomWith(room.Hidden(false)))
	}
	return query
}
