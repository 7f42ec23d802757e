package store

import (
	"context"
	"log/slog"
	"time"
)

// Every runs a chore at that interval until ctx ends. It logs the first failure of a run of them, and the recovery.
func Every(ctx context.Context, interval time.Duration, log *slog.Logger, name string, chore func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for failing := false; ; {
		err := Recovered(func() error { return chore(ctx) })
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			log.Error("cannot "+name, "error", err)
		case err == nil && failing:
			log.Info("can " + name + " again")
		}
		failing = err != nil
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
