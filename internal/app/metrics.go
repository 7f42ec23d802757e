package app

import (
	"context"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// operatorPages has no sign-in, so it is served on a listener of its own.
func (a *App) operatorPages() http.Handler {
	stored := prometheus.NewRegistry()
	stored.MustRegister(storedState{a.DB})
	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.HandlerFor(prometheus.Gatherers{a.DB.Metrics, stored}, promhttp.HandlerOpts{}))
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}

var (
	databaseUp   = prometheus.NewDesc("carrel_database_up", "Whether PostgreSQL answered this scrape.", nil, nil)
	connections  = prometheus.NewDesc("carrel_database_connections", "Connections to PostgreSQL that are in use.", nil, nil)
	reservations = prometheus.NewDesc("carrel_reservations", "Live reservations, on all nodes.", []string{"status"}, nil)
	lateness     = prometheus.NewDesc("carrel_deadline_lateness_seconds", "How long the oldest unsettled deadline has been due.", nil, nil)
)

// storedState reads the database at each scrape, so it tells of a sweeper that has stopped on every node.
type storedState struct{ db *store.DB }

func (storedState) Describe(out chan<- *prometheus.Desc) {
	for _, each := range []*prometheus.Desc{databaseUp, connections, reservations, lateness} {
		out <- each
	}
}

func (s storedState) Collect(out chan<- prometheus.Metric) {
	gauge := func(of *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(of, prometheus.GaugeValue, value, labels...)
	}
	gauge(connections, float64(s.db.Pool.Stat().AcquiredConns()))
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	var late float64
	var counts map[rules.Status]float64
	err := s.db.Pool.QueryRow(ctx, `
		SELECT greatest(extract(epoch FROM (`+store.NowSQL+`) - (SELECT min(due_at) FROM reservations)), 0),
		       (SELECT jsonb_object_agg(status, count) FROM (SELECT status, count(*) FROM reservations WHERE ended_at IS NULL GROUP BY 1) live)`,
		s.db.Clock().Pinned()).Scan(&late, &counts)
	if err != nil {
		gauge(databaseUp, 0)
		return
	}
	gauge(databaseUp, 1)
	gauge(lateness, late)
	for _, status := range []rules.Status{rules.Offered, rules.Pending, rules.CheckedIn, rules.Away} {
		gauge(reservations, counts[status], string(status))
	}
}
