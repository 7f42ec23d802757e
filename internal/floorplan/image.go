package floorplan

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Image is the picture that a room's plan is traced over, and where it lies on that plan.
type Image struct {
	picture
	X, Y, Width, Opacity float64
}

// Height follows from the picture's shape.
func (i *Image) Height() float64 { return i.Width * float64(i.pixels.Y) / float64(i.pixels.X) }

// ImageChange edits a floor image. A nil field keeps its value.
type ImageChange struct {
	// Data is a PNG or a JPEG, in base64.
	Data                 *string
	X, Y, Width, Opacity *float64
}

// Image returns a room's floor image to an admin, or nil.
func (s *Service) Image(ctx context.Context, actor access.Actor, roomID int) (found *Image, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	err = s.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
		found, err = loadImage(ctx, tx, roomID)
		return err
	})
	return found, err
}

// SetImage gives a room a floor image, replaces it or moves it, for an admin. It fails with NotFound or InvalidInput.
func (s *Service) SetImage(ctx context.Context, actor access.Actor, roomID int, change ImageChange) (err error) {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	var uploaded picture
	if change.Data != nil {
		if uploaded, err = readPicture(*change.Data); err != nil {
			return err
		}
	}
	return s.editImage(ctx, actor, roomID, "roomId", func(next Image, statements *pgx.Batch) (*audit.Entry, error) {
		var entry *audit.Entry
		if change.Data != nil {
			entry = &audit.Entry{Action: "room.set_image", From: next.String(), To: uploaded.String()}
			next.picture = uploaded
		}
		next.X, next.Y = *cmp.Or(change.X, &next.X), *cmp.Or(change.Y, &next.Y)
		next.Width, next.Opacity = *cmp.Or(change.Width, &next.Width), *cmp.Or(change.Opacity, &next.Opacity)
		statements.Queue(`
			INSERT INTO floor_images (room_id, data, format, pixels_x, pixels_y, x, y, width, opacity)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (room_id) DO UPDATE SET (data, format, pixels_x, pixels_y, x, y, width, opacity) = ($2, $3, $4, $5, $6, $7, $8, $9)`,
			roomID, next.data, next.format, next.pixels.X, next.pixels.Y, next.X, next.Y, next.Width, next.Opacity)
		return entry, next.check()
	})
}

// RemoveImage removes a room's floor image, if it has one, for an admin. It fails with NotFound.
func (s *Service) RemoveImage(ctx context.Context, actor access.Actor, roomID int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.editImage(ctx, actor, roomID, "id", func(old Image, statements *pgx.Batch) (*audit.Entry, error) {
		if old.data == nil {
			return nil, nil
		}
		statements.Queue(`DELETE FROM floor_images WHERE room_id = $1`, roomID)
		return &audit.Entry{Action: "room.remove_image", From: old.String()}, nil
	})
}

// editImage runs an edit under the room's lock. A room without an image has a blank one, in the usual place.
func (s *Service) editImage(ctx context.Context, actor access.Actor, roomID int, field string,
	edit func(Image, *pgx.Batch) (*audit.Entry, error),
) error {
	return s.db.Write(ctx, func(tx *store.Tx) error {
		if _, err := tx.Room.Query().Where(room.ID(roomID)).ForUpdate().OnlyID(ctx); err != nil {
			return missing(err, fault.Say("room"), field)
		}
		old, err := loadImage(ctx, tx, roomID)
		if err != nil {
			return err
		}
		var statements pgx.Batch
		entry, err := edit(*cmp.Or(old, &Image{Width: 30, Opacity: 0.5}), &statements)
		if err != nil {
			return err
		}
		if err := tx.Send(ctx, &statements); err != nil || entry == nil {
			return err
		}
		entry.RoomID = roomID
		return audit.Record(ctx, tx, actor, entry)
	})
}

func (i *Image) check() error {
	switch {
	case i.data == nil:
		return fault.New(fault.InvalidInput, "This room has no floor image. Upload one first.").On("data")
	case !onPlan(i.X, i.Y):
		return fault.New(fault.InvalidInput, "A position lies within %d of the plan's corner.", maxCoordinate).On("x")
	case i.Width <= 0 || !onPlan(i.X+i.Width, i.Y+i.Height()):
		return fault.New(fault.InvalidInput, "A floor image needs a width above 0 that keeps it on the plan.").On("width")
	case i.Opacity >= 0 && i.Opacity <= 1:
		return nil
	default:
		return fault.New(fault.InvalidInput, "Opacity lies between 0 and 1.").On("opacity")
	}
}

func loadImage(ctx context.Context, tx *store.Tx, roomID int) (found *Image, err error) {
	var statements pgx.Batch
	statements.Queue(`SELECT data, format, pixels_x, pixels_y, x, y, width, opacity FROM floor_images WHERE room_id = $1`, roomID).
		Query(func(rows pgx.Rows) error {
			if !rows.Next() {
				return rows.Err()
			}
			found = new(Image)
			return rows.Scan(&found.data, &found.format, &found.pixels.X, &found.pixels.Y, &found.X, &found.Y, &found.Width, &found.Opacity)
		})
	err = tx.Send(ctx, &statements)
	return found, err
}
