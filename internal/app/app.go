// Package app wires the services together, and starts and stops them.
package app

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/desk"
	"github.com/carrel-app/carrel/internal/feed"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/localpg"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sso"
	"github.com/carrel-app/carrel/internal/standing"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/transfer"
	"github.com/carrel-app/carrel/internal/webhook"
)

// Config is the operator's settings.
type Config struct {
	Listen string
	// MetricsListen, if set, is where metrics and the profiler are served.
	MetricsListen string
	// DrainDelay is how long a node that is told to stop goes on serving, while it says that it is not ready.
	DrainDelay time.Duration
	// DataDir holds the private PostgreSQL, which runs when DatabaseURL is empty.
	DataDir     string
	DatabaseURL string
	// RedisURL is empty for a single node.
	RedisURL string
	// PublicURL is where people reach the server, if not at Listen.
	PublicURL   string
	ReserveRate limit.Rate
	// SMTPURL is empty if no mail is sent.
	SMTPURL, MailFrom string
	// OIDC has no issuer if there is no identity provider.
	OIDC         sso.Settings
	Registration account.Registration
	// SessionLife is the default if 0.
	SessionLife     time.Duration
	AllowedOrigins  []string
	TrustedProxies  []netip.Prefix
	WebhookNetworks webhook.Networks
	// Clock is nil outside tests.
	Clock store.Clock
	Log   *slog.Logger
}

// App is an open Carrel. Every command uses its services; Serve adds the listener and the background work.
type App struct {
	graph.Services

	config  Config
	closers []func() error
}

// Open connects to the database, starting the private one if need be, and migrates it.
func Open(ctx context.Context, config Config) (*App, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	a := &App{config: config}
	if err := a.open(ctx); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

func (a *App) open(ctx context.Context) error {
	if _, err := a.publicURL(a.config.Listen); err != nil {
		return err
	}
	if err := a.openDatabase(ctx); err != nil {
		return err
	}
	relay, limits, err := a.openRedis(ctx)
	if err != nil {
		return err
	}
	log := a.config.Log
	a.Address = a.PublicURL()
	a.Hub = live.NewHub(a.DB, relay, log)
	a.Accounts = account.New(a.DB, log)
	a.Notices = notify.New(a.DB, log)
	earlier := []store.Step{a.Accounts.Step}
	if limits != nil {
		earlier = append(earlier, limits.Step)
	}
	a.Booking = booking.New(a.DB, a.Hub, booking.Options{Rate: a.config.ReserveRate, SharedLimits: limits, Earlier: earlier, Notices: a.Notices, Log: log})
	a.Selection = selection.New(a.DB, a.Hub, a.Notices, selection.Options{Rate: cmp.Or(a.config.ReserveRate, booking.DefaultRate()), SharedLimits: limits, Log: log})
	a.Closures = closure.New(a.DB, a.Booking)
	a.Desk = desk.New(a.DB)
	a.Standings = standing.New(a.DB, a.Booking)
	a.People = people.New(a.DB, a.Accounts, a.Booking, log)
	a.Floorplan = floorplan.New(a.DB, a.Booking)
	a.Analytics = analytics.New(a.DB, log)
	a.Transfer = transfer.New(a.DB, a.Floorplan, a.Booking, a.Closures)
	a.Trails = audit.NewTrails(a.DB)
	a.Feeds = feed.New(a.DB, a.Accounts)
	a.Webhooks = webhook.New(a.DB, a.config.WebhookNetworks, func(kind string, key int) string {
		return model.ID{Kind: model.Kind(kind), Key: key}.String()
	}, log)
	return a.openSignIn()
}

// openSignIn sets up mail, and the ways in that go beyond a password.
func (a *App) openSignIn() (err error) {
	a.Accounts.Registration, a.Accounts.SessionLife = a.config.Registration, cmp.Or(a.config.SessionLife, a.Accounts.SessionLife)
	if a.config.OIDC.Issuer != "" {
		if a.Provider, err = sso.New(a.config.OIDC); err != nil {
			return err
		}
	}
	switch {
	case a.Accounts.SessionLife < time.Minute:
		return errors.New("a session must last at least a minute")
	case a.config.SMTPURL != "":
		a.Accounts.EnableMail(a.Notices, func() string { return a.Address })
		return a.Notices.EnableMail(notify.Mail{SMTPURL: a.config.SMTPURL, From: a.config.MailFrom, PublicURL: a.PublicURL()})
	case a.config.Registration.Open:
		return errors.New("registration proves each address by mail, so it needs CARREL_SMTP_URL")
	default:
		return nil
	}
}

func (a *App) openDatabase(ctx context.Context) (err error) {
	url := a.config.DatabaseURL
	if url == "" {
		private, err := localpg.Start(ctx, localpg.Config{Dir: a.config.DataDir, Log: a.config.Log})
		if err != nil {
			return err
		}
		url, a.closers = private.URL(), append(a.closers, private.Stop)
	}
	if a.DB, err = store.Open(ctx, url, a.config.Clock); err == nil {
		a.closers = append(a.closers, a.DB.Close)
	}
	return err
}

// revive starts the private PostgreSQL again if it has died. Joining it and leaving does that, and no more.
func (a *App) revive(ctx context.Context) error {
	if a.config.DatabaseURL != "" || a.DB.Pool.Ping(ctx) == nil {
		return nil
	}
	private, err := localpg.Start(ctx, localpg.Config{Dir: a.config.DataDir, Log: a.config.Log})
	if err != nil {
		return err
	}
	return private.Stop()
}

// Close releases what Open took, in reverse order.
func (a *App) Close() (err error) {
	for _, release := range slices.Backward(a.closers) {
		err = errors.Join(err, release())
	}
	a.closers = nil
	return err
}
