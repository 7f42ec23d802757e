package floorplan

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// stillLocked returns the rooms that match. It fails with Busy if one has joined them since the locks were chosen.
func stillLocked(ctx context.Context, tx *store.Tx, match predicate.Room, locked []int) ([]int, error) {
	rooms, err := tx.Room.Query().Where(match).IDs(ctx)
	if err == nil && !allIn(rooms, locked) {
		return nil, overtaken()
	}
	return rooms, err
}

func allIn(ids, set []int) bool {
	return !slices.ContainsFunc(ids, func(id int) bool { return !slices.Contains(set, id) })
}

func overtaken() error {
	return fault.New(fault.Busy, "Someone else changed these places just now. Nothing was saved: try again.")
}

// missing turns ent's not-found error into a fault.
func missing(err error, thing fault.Phrase, field string) error {
	if ent.IsNotFound(err) {
		return fault.New(fault.NotFound, "There is no such %s.", thing).On(field)
	}
	return err
}

func nameTaken(thing fault.Phrase, name string) error {
	return fault.New(fault.AlreadyExists, "There is a %s named %q already. Choose another name.", thing, name).On("name")
}
