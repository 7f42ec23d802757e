// Package simulation has only tests, which put the whole rulebook to work: random commands against a plain
// model of the rules, and five days of a busy library. For a longer search than the usual one:
//
//	go test ./internal/simulation -run Model -seeds 100
package simulation

import (
	"testing"

	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }
