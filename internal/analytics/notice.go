package analytics

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// notice marks every day that has changed: by what the audit log tells, by its room's settings, or by time passing
// since that moment.
func (s *step) notice(ctx context.Context, since time.Time) error {
	bases, err := s.loadBases(ctx, s.tx)
	if err != nil {
		return err
	}
	for id, was := range bases {
		// In another zone, reservations fall on other days.
		s.everything = s.everything || was.zone != s.rooms[id].zone.String()
	}
	if s.everything {
		clear(bases)
		err = s.startOver(ctx)
	} else {
		err = s.catchUp(ctx)
	}
	if err != nil {
		return err
	}
	if err := s.loadHistory(ctx, s.tx); err != nil {
		return err
	}
	stale := marks{}
	for id, r := range s.rooms {
		if err := r.markChanges(ctx, s.tx, bases[id], stale, since, s.now); err != nil {
			return err
		}
	}
	return stale.save(ctx, s.tx)
}

func (s *step) catchUp(ctx context.Context) error {
	heard, err := follow(ctx, s.tx)
	if s.more = heard.more; err == nil && heard.reservationIDs != nil {
		err = s.mark(ctx, s.tx, s.now, `id = ANY($1)`, heard.reservationIDs)
	}
	if err == nil && heard.forgotten {
		err = markForgotten(ctx, s.tx)
	}
	if err == nil && heard.demandSince.Before(forever) {
		err = reckonDemand(ctx, s.tx, heard.demandSince)
	}
	return err
}

// startOver trusts nothing that was worked out before.
func (s *step) startOver(ctx context.Context) error {
	var statements pgx.Batch
	statements.Queue(`DELETE FROM report_events`)
	statements.Queue(`DELETE FROM report_unread`)
	statements.Queue(`INSERT INTO report_unread VALUES (0, 9223372036854775807)`)
	statements.Queue(`DELETE FROM report_sheets`)
	if err := s.tx.Send(ctx, &statements); err != nil {
		return err
	}
	for more := true; more; {
		heard, err := follow(ctx, s.tx)
		if err != nil {
			return err
		}
		more = heard.more
	}
	if err := s.mark(ctx, s.tx, s.now, `true`); err != nil {
		return err
	}
	return reckonDemand(ctx, s.tx, time.Unix(0, 0))
}
