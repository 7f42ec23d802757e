package people

import (
	"context"
	"strconv"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const maxRetentionMonths = 1_200

// Retention returns for how many months a record stays its person's. Only admins may call it.
func (s *Service) Retention(ctx context.Context, actor access.Actor) (months int, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return 0, err
	}
	site, err := s.db.Installation.Query().Only(ctx)
	if err != nil {
		return 0, err
	}
	return site.RetentionMonths, nil
}

// SetRetention takes effect at the next Forget. Only admins may call it. It fails with InvalidInput.
func (s *Service) SetRetention(ctx context.Context, actor access.Actor, months int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	if months < 1 || months > maxRetentionMonths {
		return fault.New(fault.InvalidInput, "Records are kept for 1 to %d months.", maxRetentionMonths).On("months")
	}
	return s.db.Write(ctx, func(tx *store.Tx) error {
		site, err := tx.Installation.Query().ForUpdate().Only(ctx)
		if err != nil || site.RetentionMonths == months {
			return err
		}
		if err := tx.Installation.UpdateOne(site).SetRetentionMonths(months).Exec(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "retention.set", From: strconv.Itoa(site.RetentionMonths), To: strconv.Itoa(months)})
	})
}
