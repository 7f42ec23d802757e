package account

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) {
	// Cheap hashes make the tests quick, and bring rivals in a race closer together.
	hashCost.Memory, hashCost.Iterations = 8, 1
	testenv.Main(m)
}

const (
	password = "correct horse"
	home     = "192.0.2.1:50000"
)

var (
	operator = access.Operator()
	epoch    = time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
)

// fixture is a service on a database of its own, with a clock that moves only when told to.
type fixture struct {
	*Service
	t       *testing.T
	elapsed atomic.Int64
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	f := &fixture{t: t}
	db, err := store.Open(t.Context(), testenv.Database(t), func() time.Time { return epoch.Add(time.Duration(f.elapsed.Load())) })
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	f.Service = New(db, slog.New(slog.DiscardHandler))
	return f
}

func (f *fixture) wait(d time.Duration) { f.elapsed.Add(int64(d)) }

func (f *fixture) add(username string, role access.Role) *ent.User {
	f.t.Helper()
	person, err := f.Add(f.t.Context(), operator, NewUser{Username: username, Role: role, Password: password})
	require.NoError(f.t, err)
	return person
}

func (f *fixture) deactivate(person *ent.User) {
	f.db.User.UpdateOneID(person.ID).SetActive(false).ExecX(f.t.Context())
}

func (f *fixture) signIn(username string) string {
	f.t.Helper()
	session, err := f.SignIn(f.t.Context(), username, password, Client{Address: home})
	require.NoError(f.t, err)
	return session.Secret
}

func (f *fixture) token(username string) string {
	f.t.Helper()
	tokens, err := f.CreateTokens(f.t.Context(), operator, []string{username})
	require.NoError(f.t, err)
	return tokens[0]
}

func (f *fixture) passwordCode(username string) string {
	f.t.Helper()
	code, err := f.PasswordCode(f.t.Context(), operator, username)
	require.NoError(f.t, err)
	return code
}

func (f *fixture) setupCode() string {
	f.t.Helper()
	code, err := f.SetupCode(f.t.Context())
	require.NoError(f.t, err)
	return code
}

// accepts reports whether the secret authenticates anyone.
func (f *fixture) accepts(secret string) bool {
	f.t.Helper()
	_, err := f.Authenticate(f.t.Context(), secret)
	if err != nil {
		requireFault(f.t, err, fault.Unauthenticated, "")
	}
	return err == nil
}

func (f *fixture) auditedActions(person *ent.User) []string {
	return f.db.AuditEntry.Query().Where(auditentry.UserID(person.ID)).Order(auditentry.ByID()).
		Select(auditentry.FieldAction).StringsX(f.t.Context())
}

func actorOf(person *ent.User) access.Actor {
	return access.Actor{UserID: person.ID, Role: person.Role}
}

func requireFault(t *testing.T, err error, code fault.Code, field string) fault.Error {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, code, refusal.Code, refusal.Error())
	require.Equal(t, field, refusal.Field)
	return *refusal
}

// race runs n attempts at once, and counts their outcomes. Success is "".
func race(n int, attempt func(i int) error) map[fault.Code]int {
	var (
		rivals sync.WaitGroup
		mu     sync.Mutex
	)
	outcomes := map[fault.Code]int{}
	for i := range n {
		rivals.Go(func() {
			code := fault.CodeOf(attempt(i))
			mu.Lock()
			defer mu.Unlock()
			outcomes[code]++
		})
	}
	rivals.Wait()
	return outcomes
}
