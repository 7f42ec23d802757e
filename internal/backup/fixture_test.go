package backup_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

var update = flag.Bool("update", false, "store a fixture of the current version, and leave those of earlier ones")

// survey is stored with each fixture, beside the answer that it had then.
const survey = `{
  buildings { name timeZone rooms { name policy { name presence } floorImage { dataUrl width } seats { id label status } } }
  users { nodes {
    id username name email role groups favouriteSeats { label }
    reservations { nodes { id status startsAt endsAt seat { label } } }
    violations { nodes { kind verdict } }
    notices { nodes { kind } }
  } }
  closures { nodes { startsAt endsAt reason } }
  complaints { nodes { problem note } }
  auditEntries(first: 100) { nodes { action at } }
  webhooks { events active }
  rounds { name kind phase seedHash topics { nodes { title capacity taken } } picks { nodes { status } } }
}
`

var fixtureAdmin = access.Actor{UserID: 1, Role: access.Admin}

// fixtures returns the stored backups, oldest first.
func fixtures(t *testing.T) []string {
	paths, err := filepath.Glob("testdata/*/database.backup")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func newestFixture(t *testing.T) string { return slices.Max(fixtures(t)) }

func read(t *testing.T, path string) []byte {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

func TestFixturesOfEveryVersionOpenWhole(t *testing.T) {
	if *update {
		storeFixture(t)
	}
	for _, path := range fixtures(t) {
		folder := filepath.Dir(path)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			url := testenv.Database(t)
			succeed(t, "restore", path, "--database-url", url)
			succeed(t, "check", "--database-url", url)
			if path == newestFixture(t) {
				for table, rows := range contents(t, url) {
					assert.NotEmpty(t, rows, "give %s a row in furnish, and run this test with -update", table)
				}
			}

			l := open(t, url)
			l.Jump(at(fixtureTime))
			answer := l.ask(fixtureAdmin, string(read(t, filepath.Join(folder, "survey.graphql"))), nil)
			assert.JSONEq(t, string(read(t, filepath.Join(folder, "answer.json"))), answer.Raw)

			// The labels on the desks still work, and life goes on.
			pending := l.DB.Reservation.Query().Where(reservation.StatusEQ(rules.Pending)).OnlyX(t.Context())
			reader := access.Actor{UserID: 2, Role: access.Reader}
			l.do(reader, "reservationCheckIn", "Presence", "", vars{
				"id": id(model.ReservationKind, pending.ID), "code": rules.Signer(signingKey).SeatCode(pending.SeatID, 0),
			})
			l.reserve(reader, 1, "2021-03-03 14:00", "2021-03-03 15:00")
			l.Advance(at("2021-03-04 08:00"))
			require.NoError(t, l.Analytics.Refresh(t.Context()))
		})
	}
}

func storeFixture(t *testing.T) {
	url, folder := furnish(t), fmt.Sprintf("testdata/%05d", store.KnownVersion())
	l := open(t, url)
	l.Jump(at(fixtureTime))
	answer := strings.TrimSpace(l.ask(fixtureAdmin, survey, nil).Get("@pretty").Raw) + "\n"
	require.NoError(t, os.MkdirAll(folder, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "survey.graphql"), []byte(survey), 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "answer.json"), []byte(answer), 0o644))
	succeed(t, "backup", filepath.Join(folder, "database.backup"), "--database-url", url)
}
