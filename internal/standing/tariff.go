package standing

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Tariff returns the site-wide settings, which anyone may know.
func (s *Service) Tariff(ctx context.Context) (*rules.Tariff, error) {
	site, err := s.db.Installation.Query().Only(ctx)
	if err != nil {
		return nil, err
	}
	return &site.Tariff, nil
}

// UpdateTariff edits the settings for violations from now on. Only admins may. It fails with InvalidInput.
func (s *Service) UpdateTariff(ctx context.Context, actor access.Actor, edit func(*rules.Tariff)) (*rules.Tariff, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	if err := s.db.Write(ctx, func(tx *store.Tx) error {
		site, err := tx.Installation.Query().ForUpdate().Only(ctx)
		if err != nil {
			return err
		}
		before, beforeErr := json.Marshal(site.Tariff)
		edit(&site.Tariff)
		if err := site.Tariff.Validate(); err != nil {
			return err
		}
		after, afterErr := json.Marshal(site.Tariff)
		if err := errors.Join(beforeErr, afterErr); err != nil {
			return err
		}
		if err := tx.Installation.UpdateOne(site).SetTariff(site.Tariff).Exec(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "standing.set_rules", From: string(before), To: string(after)})
	}); err != nil {
		return nil, err
	}
	return s.Tariff(ctx)
}
