package notify_test

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var (
	// morning is 09:00 on a Monday in Shanghai.
	morning   = time.Date(2027, time.March, 1, 1, 0, 0, 0, time.UTC)
	staff     = access.Actor{Role: access.Staff}
	firstPage = store.Page{Size: 10}
)

func facts(t *testing.T) rules.Facts {
	zone, err := calendar.LoadZone("Asia/Shanghai")
	require.NoError(t, err)
	return rules.Facts{
		Zone: zone, Room: "North", Seat: "A1",
		StartsAt: morning, EndsAt: morning.Add(2 * time.Hour), Until: morning.Add(15 * time.Minute),
	}
}

type fixture struct {
	*notify.Service
	t        *testing.T
	db       *store.DB
	elapsed  atomic.Int64
	attempts <-chan *river.Event
}

// open gives the service one connection, so that a test hangs if anything keeps it.
func open(t *testing.T) *fixture {
	f := &fixture{t: t}
	var err error
	f.db, err = store.Open(t.Context(), testenv.Database(t)+"&pool_max_conns=1", func() time.Time {
		return morning.Add(time.Duration(f.elapsed.Load()))
	})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, f.db.Close()) })
	f.Service = notify.New(f.db, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})))
	return f
}

func openWithMail(t *testing.T, url string) *fixture {
	f := open(t)
	require.NoError(t, f.EnableMail(notify.Mail{SMTPURL: url, PublicURL: "https://seats.example.edu"}))
	return f
}

// run works the queue until the test ends, or stop is called.
func (f *fixture) run() (stop func()) {
	f.attempts, _ = f.Queue().Subscribe(river.EventKindJobCompleted, river.EventKindJobFailed, river.EventKindJobCancelled)
	ctx, cancel := context.WithCancel(f.t.Context())
	var running sync.WaitGroup
	running.Go(func() { f.Run(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	f.t.Cleanup(stop)
	return stop
}

// attempt waits for an attempt to end, and returns its job.
func (f *fixture) attempt() *rivertype.JobRow { return (<-f.attempts).Job }

// finish waits for that many jobs, none of which may fail.
func (f *fixture) finish(jobs int) {
	f.t.Helper()
	for range jobs {
		require.Equal(f.t, rivertype.JobStateCompleted, f.attempt().State)
	}
}

func (f *fixture) jobs() (n int) {
	require.NoError(f.t, f.db.Pool.QueryRow(f.t.Context(), `SELECT count(*) FROM river_job`).Scan(&n))
	return n
}

// person adds a reader, who has no address if email is empty.
func (f *fixture) person(name, email string) access.Actor {
	create := f.db.User.Create().SetUsername(name).SetUsernameKey(name)
	if email != "" {
		create.SetEmail(email)
	}
	return access.Actor{UserID: create.SaveX(f.t.Context()).ID, Role: access.Reader}
}

func (f *fixture) draft(to access.Actor, kind rules.NoticeKind) *ent.Notice {
	return &ent.Notice{UserID: to.UserID, Kind: kind, Facts: facts(f.t), CreatedAt: morning}
}

// store commits the notices, and returns the id of the last.
func (f *fixture) store(notices ...*ent.Notice) int {
	f.t.Helper()
	ctx := f.t.Context()
	require.NoError(f.t, f.db.Write(ctx, func(tx *store.Tx) error { return f.Store(ctx, tx, notices) }))
	return f.db.Notice.Query().Order(ent.Desc(notice.FieldID)).FirstIDX(ctx)
}

func (f *fixture) notice(id int) *ent.Notice { return f.db.Notice.GetX(f.t.Context(), id) }

func (f *fixture) undelivered() []int {
	page, err := f.Undelivered(f.t.Context(), staff, firstPage)
	require.NoError(f.t, err)
	return ids(page.Rows)
}

func ids(notices []*ent.Notice) []int {
	return store.Column(notices, func(n *ent.Notice) int { return n.ID })
}
