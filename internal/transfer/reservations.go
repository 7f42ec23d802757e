package transfer

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// rowsAtOnce is how many reservations go in one statement, and so between two reports of progress.
const rowsAtOnce = 10_000

// ReservationOptions go with a file of past reservations.
type ReservationOptions struct {
	// Encoding is UTF-8 if empty.
	Encoding string
	DryRun   bool
	// Statuses gives words of the file's own their meaning: completed, cancelled, no-show or released.
	Statuses map[string]string
	// AnonymiseUnknown keeps the rows of people who have no account, as nobody's.
	AnonymiseUnknown bool
	// Progress, if set, hears how many of the new reservations are stored.
	Progress func(stored, total int)
}

// ImportReservations adds history from an earlier system, for an admin: with no penalties and no notices. Rows
// that exist already are left as they are. It fails with InvalidInput, naming each bad row and column; and then
// changes nothing.
func (s *Service) ImportReservations(ctx context.Context, actor access.Actor, file io.Reader, options ReservationOptions) (sheet.Report, error) {
	if err := actor.Require(access.Admin); err != nil {
		return sheet.Report{}, err
	}
	t, err := sheet.Read(file, options.Encoding, reservationLayout)
	if err != nil {
		return sheet.Report{}, err
	}
	h := &history{Table: t, anonymise: options.AnonymiseUnknown}
	if h.statuses, err = readStatuses(options.Statuses); err != nil {
		return sheet.Report{}, err
	}
	if err := s.db.Snapshot(ctx, func(tx *store.Tx) error { return h.loadNames(ctx, tx) }); err != nil {
		return sheet.Report{}, err
	}
	entries := h.read()

	var fresh []*pastRow
	err = s.db.Write(ctx, func(tx *store.Tx) error {
		now, stored, err := lockHistory(ctx, tx, entries)
		if err != nil {
			return err
		}
		fresh = h.admit(withoutStored(entries, stored), now)
		rejectDoubles(t, fresh, stored)
		rejectOverlaps(t, fresh, stored)
		if err := t.Err(); err != nil || options.DryRun || len(fresh) == 0 {
			return err
		}
		return record(ctx, tx, actor, now, fresh, options.Progress)
	})
	if err != nil {
		return sheet.Report{}, err
	}
	return sheet.Report{DryRun: options.DryRun, Ignored: t.Unused(t.Others), Tallies: []sheet.Tally{
		{Kind: "reservations", Created: len(fresh), Unchanged: len(entries) - len(fresh)},
	}}, nil
}

func record(ctx context.Context, tx *store.Tx, actor access.Actor, now time.Time, fresh []*pastRow, progress func(stored, total int)) error {
	// Lists show the highest id first, as the newest.
	slices.SortStableFunc(fresh, func(a, b *pastRow) int { return a.Planned.Start.Compare(b.Planned.Start) })
	var stored []int64
	for part := range slices.Chunk(fresh, rowsAtOnce) {
		ids, err := booking.RecordHistory(ctx, tx, now, store.Column(part, func(e *pastRow) booking.Past { return e.Past }))
		if err != nil {
			return err
		}
		if stored = append(stored, ids...); progress != nil {
			progress(len(stored), len(fresh))
		}
	}
	if err := analytics.MarkStale(ctx, tx, stored); err != nil {
		return err
	}
	return audit.Record(ctx, tx, actor, &audit.Entry{Action: "history.import", To: strconv.Itoa(len(stored))})
}
