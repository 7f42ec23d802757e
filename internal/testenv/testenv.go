// Package testenv gives tests real servers: a PostgreSQL database of their own
// and, under the build tag "integration", a Redis. Nothing is ever skipped: a
// missing program fails the test and says how to install it.
package testenv

import (
	"fmt"
	"os"
	"testing"

	"go.uber.org/goleak"
)

// Main is the TestMain of every package that asks for a database. It runs the
// tests, stops PostgreSQL if one of them started it, fails the run if
// goroutines are left over, and exits.
func Main(m *testing.M, tolerated ...goleak.Option) {
	shared = newPostgres()
	code := m.Run()
	err := shared.stop()
	if err == nil && code == 0 {
		err = goleak.Find(tolerated...)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "testenv:", err)
		code = 1
	}
	os.Exit(code)
}
