// Package metrics names what one node counts and times, for Prometheus. No label comes from a request's own text.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Metrics are one node's. docs/operations.md says what each is good for.
type Metrics struct {
	*prometheus.Registry
	Latency                          *prometheus.HistogramVec
	Failures, Refusals, JobFailures  *prometheus.CounterVec
	BatchSize, LockWait, DeliveryLag prometheus.Histogram
	Subscribers                      prometheus.Gauge
}

// New returns metrics at zero, with those of the process.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("carrel_", registry))
	seconds := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10}
	counter := func(name, help, label string, known ...string) *prometheus.CounterVec {
		counts := add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
		// Prometheus sees no increase in the first count of a series that it has not seen at zero.
		for _, value := range known {
			counts.WithLabelValues(value)
		}
		return counts
	}
	histogram := func(name, help string, buckets []float64) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
	}
	return &Metrics{
		Registry: registry,
		Latency: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "operation_seconds", Help: "How long queries and mutations take to execute.", Buckets: seconds,
		}, []string{"kind"}),
		Failures:    counter("errors_total", "Top-level errors in answers.", "code", "BUSY", "INTERNAL"),
		Refusals:    counter("refusals_total", "Commands on seats that broke a rule.", "code"),
		JobFailures: counter("job_failures_total", "Failed attempts to send a mail or a webhook.", "kind", "mail", "webhook"),
		BatchSize:   histogram("batch_size", "Commands in one booking transaction.", prometheus.ExponentialBuckets(1, 2, 10)),
		LockWait:    histogram("lock_wait_seconds", "How long a booking transaction takes to get its locks and load its rows.", seconds),
		DeliveryLag: histogram("delivery_lag_seconds", "From this node learning of a change to its having woken the room's last subscriber.", seconds),
		Subscribers: add.NewGauge(prometheus.GaugeOpts{Name: "subscribers", Help: "Open subscriptions."}),
	}
}
