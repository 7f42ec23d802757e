package people

import (
	"cmp"
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const accommodate = "user.accommodate"

// Accommodate replaces what a person is granted beyond the policy, and tells them. More time also counts for the
// deadlines that they already have. Staff may, but not for themselves. It fails with InvalidInput or NotFound.
func (s *Service) Accommodate(ctx context.Context, actor access.Actor, id int, granted rules.Accommodation, reason string) (person *ent.User, err error) {
	if err := cmp.Or(actor.Require(access.Staff), granted.Validate(), fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	if id != 0 && id == actor.Self() {
		return nil, fault.New(fault.Forbidden, "Staff may not do this for themselves. Ask a colleague.")
	}
	err = s.booking.Rearrange(ctx, actor, booking.Edit{People: []int{id}, Apply: func(tx *store.Tx) (edited booking.Edited, err error) {
		person, err = find(ctx, tx, id)
		if err != nil || (person.ExtraTime == granted.ExtraTime && person.ExtraBreaks == granted.ExtraBreaks) {
			return edited, err
		}
		edited.Indulged = map[int]time.Duration{id: granted.ExtraTime - person.ExtraTime}
		if person, err = person.Update().SetExtraTime(granted.ExtraTime).SetExtraBreaks(granted.ExtraBreaks).Save(ctx); err != nil {
			return edited, err
		}
		edited.Notices = []*ent.Notice{{UserID: id, Kind: rules.StaffActed, Facts: rules.Facts{Action: accommodate, Reason: reason}}}
		return edited, audit.Record(ctx, tx, actor, &audit.Entry{Action: accommodate, UserID: id, Reason: reason})
	}})
	if err != nil {
		return nil, err
	}
	return person, nil
}
