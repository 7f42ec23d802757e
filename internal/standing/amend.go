package standing

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// amendment is one transaction on some people's ledgers.
type amendment struct {
	*store.Tx
	booking.Edited
	now time.Time
	log []*audit.Entry
}

// amend runs a change under the people's locks, audits it with the reason, and tells each person whose block
// it begins, moves or ends.
func (s *Service) amend(ctx context.Context, actor access.Actor, people []int, reason string, change func(*amendment) error) error {
	return s.booking.Rearrange(ctx, actor, booking.Edit{People: people, Apply: func(tx *store.Tx) (booking.Edited, error) {
		before, now, err := read(ctx, tx, people)
		if err != nil {
			return booking.Edited{}, err
		}
		a := &amendment{Tx: tx, Reason: reason, now: now}
		if err := change(a); err != nil {
			return booking.Edited{}, err
		}
		after, _, err := read(ctx, tx, people)
		if err != nil {
			return booking.Edited{}, err
		}
		var statements pgx.Batch
		after.QueueBlocks(&statements, people, now)
		if err := tx.Send(ctx, &statements); err != nil {
			return booking.Edited{}, err
		}
		for _, id := range people {
			switch until := after.BlockedUntil(id, now); {
			case until.Equal(before.BlockedUntil(id, now)):
			case until.IsZero():
				a.tell(id, rules.Unblocked, rules.Facts{})
			default:
				a.tell(id, rules.Blocked, rules.Facts{Until: until})
			}
		}
		for _, entry := range a.log {
			entry.At, entry.ActorID, entry.Reason = now, actor.UserID, reason
		}
		return a.Edited, audit.Write(ctx, tx, a.log...)
	}})
}

func (a *amendment) tell(userID int, kind rules.NoticeKind, facts rules.Facts) *ent.Notice {
	facts.Reason = a.Reason
	notice := &ent.Notice{UserID: userID, Kind: kind, Facts: facts}
	a.Notices = append(a.Notices, notice)
	return notice
}

func distinct(ids []int) []int { return slices.Compact(slices.Sorted(slices.Values(ids))) }
