package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/internal/server"
	"github.com/carrel-app/carrel/internal/store"
)

// drainTimeout is how long requests under way get to finish.
const drainTimeout = 10 * time.Second

// Serve answers requests and does the background work until ctx ends. It calls ready with the public URL
// once it is listening.
func (a *App) Serve(ctx context.Context, ready func(url string) error) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.Listen)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --listen)", err)
	}
	defer listener.Close()
	public, err := a.publicURL(listener.Addr().String())
	if err != nil {
		return err
	}
	a.Address = public.String()
	handler, err := server.New(&a.Services, server.Options{
		PublicURL: public, AllowedOrigins: a.config.AllowedOrigins, TrustedProxies: a.config.TrustedProxies, Log: a.config.Log,
	})
	if err != nil {
		return err
	}

	// The background work outlasts the last request.
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	defer stopBackground()
	work, ctx := errgroup.WithContext(ctx)
	if a.config.MetricsListen != "" {
		private, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.MetricsListen)
		if err != nil {
			return err
		}
		work.Go(func() error { return a.serveHTTP(background, private, a.operatorPages()) })
	}
	supervise := func(ctx context.Context) {
		store.Every(ctx, 2*time.Second, a.config.Log, "restart PostgreSQL", a.revive)
	}
	for _, run := range []func(context.Context){a.Hub.Run, a.Booking.Run, a.Selection.Run, a.Accounts.Run, a.Notices.Run, a.People.Run, a.Analytics.Run, a.Webhooks.Run, supervise} {
		work.Go(func() error {
			run(background)
			return nil
		})
	}
	work.Go(func() error {
		defer stopBackground()
		return a.servePublic(ctx, listener, handler)
	})
	work.Go(func() error { return ready(public.String()) })
	return work.Wait()
}

// servePublic goes on for the drain delay after ctx ends, so that a load balancer can notice before anyone is refused.
func (a *App) servePublic(ctx context.Context, listener net.Listener, handler *server.Server) error {
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, func() {
		a.config.Log.Info("stopping", "drain_delay", a.config.DrainDelay)
		handler.Drain()
		time.AfterFunc(a.config.DrainDelay, stop)
	})()
	var closing sync.WaitGroup
	closing.Go(func() {
		<-serving.Done()
		handler.Close()
	})
	err := a.serveHTTP(serving, listener, handler)
	stop()
	closing.Wait()
	return err
}

func (a *App) serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler) error {
	web := &http.Server{
		Handler:      handler,
		ReadTimeout:  30 * time.Second,
		WriteTimeout: 2 * time.Minute,
		IdleTimeout:  2 * time.Minute,
		ErrorLog:     slog.NewLogLogger(a.config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := web.Shutdown(draining); errors.Is(err, context.DeadlineExceeded) {
		return web.Close()
	}
	return nil
}
