package transfer

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// UserOptions go with a roster.
type UserOptions struct {
	// Encoding is UTF-8 if empty.
	Encoding string
	DryRun   bool
	// DeactivateMissing deactivates the readers whom the file leaves out. It never touches staff or admins.
	DeactivateMissing bool
}

// ImportUsers creates, updates or reactivates the accounts of a roster, for an admin. Deactivating someone ends
// their reservations, sign-ins and tokens. It fails with InvalidInput, naming each bad row and column, or with
// Busy; and then changes nothing.
func (s *Service) ImportUsers(ctx context.Context, actor access.Actor, file io.Reader, options UserOptions) (sheet.Report, error) {
	if err := actor.Require(access.Admin); err != nil {
		return sheet.Report{}, err
	}
	t, err := sheet.Read(file, options.Encoding, userLayout)
	if err != nil {
		return sheet.Report{}, err
	}
	roster, err := readRoster(t, options.DeactivateMissing)
	if err != nil {
		return sheet.Report{}, err
	}

	// Bookings wait on people's locks, so the first comparison takes none: it finds the few who change.
	var changes *rosterChanges
	err = s.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
		changes, err = roster.compare(ctx, tx)
		return err
	})
	if err == nil && !options.DryRun && !changes.none() {
		changes, err = s.saveRoster(ctx, actor, roster, changes.locks())
	}
	if err != nil {
		return sheet.Report{}, err
	}
	attributes := slices.Sorted(maps.Keys(roster.attributes))
	return sheet.Report{DryRun: options.DryRun, Attributes: attributes, Ignored: roster.ignored, Tallies: []sheet.Tally{{
		Kind: "users", Created: len(changes.created), Updated: len(changes.updated),
		Unchanged: changes.unchanged, Deactivated: len(changes.deactivated),
	}}}, nil
}

// saveRoster compares again with those people locked, who are in order of id, and writes the difference.
func (s *Service) saveRoster(ctx context.Context, actor access.Actor, r *roster, locked []int) (changes *rosterChanges, err error) {
	err = s.booking.Rearrange(ctx, actor, booking.Edit{People: locked, Apply: func(tx *store.Tx) (_ booking.Edited, err error) {
		if changes, err = r.compare(ctx, tx); err != nil {
			return booking.Edited{}, err
		}
		for _, id := range changes.locks() {
			if _, found := slices.BinarySearch(locked, id); !found {
				return booking.Edited{}, overtaken()
			}
		}
		return booking.Edited{People: changes.deactivated, Reason: account.Deactivated}, changes.write(ctx, tx, actor)
	}})
	return changes, err
}

func overtaken() error {
	return fault.New(fault.Busy, "Someone else changed these accounts just now. Nothing was imported: try again.")
}
