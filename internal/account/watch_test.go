package account

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
)

// watch returns a channel that holds up the watcher until it is read.
func (f *fixture) watch(secret string) (ended <-chan struct{}, stop func()) {
	f.t.Helper()
	who, err := f.Authenticate(f.t.Context(), secret)
	require.NoError(f.t, err)
	signal := make(chan struct{})
	return signal, f.Watch(who, func() { signal <- struct{}{} })
}

func (f *fixture) check() (ended int) {
	f.t.Helper()
	ended, err := f.CheckWatched(f.t.Context())
	require.NoError(f.t, err)
	return ended
}

func TestWatchersEnd(t *testing.T) {
	setRole := func(role access.Role) func(*fixture, *ent.User, string) {
		return func(f *fixture, ada *ent.User, _ string) {
			f.db.User.UpdateOneID(ada.ID).SetRole(role).ExecX(f.t.Context())
		}
	}
	for name, change := range map[string]func(f *fixture, ada *ent.User, secret string){
		"signed out on another node": func(f *fixture, _ *ent.User, secret string) {
			require.NoError(f.t, New(f.db, f.log).SignOut(f.t.Context(), secret))
		},
		"expired":     func(f *fixture, _ *ent.User, _ string) { f.wait(DefaultSessionLife) },
		"deactivated": func(f *fixture, ada *ent.User, _ string) { f.deactivate(ada) },
		"demoted":     setRole(access.Reader),
		"promoted":    setRole(access.Admin),
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			ada := f.add("ada", access.Staff)
			f.add("bob", access.Reader)
			f.add("sam", access.Staff)
			f.watch(f.token("bob"))
			f.watch(f.token("sam"))
			secret := f.signIn("ada")
			first, _ := f.watch(secret)
			second, stopSecond := f.watch(secret)
			_, stop := f.watch(secret)
			stop()

			change(f, ada, secret)
			require.Equal(t, 2, f.check())
			<-first
			<-second
			stopSecond()
			assert.Zero(t, f.check())
		})
	}
}

func TestADemotedPersonMayWatchAgain(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Staff)
	secret := f.token("ada")
	require.True(t, f.accepts(secret))
	f.db.User.UpdateOneID(ada.ID).SetRole(access.Reader).ExecX(t.Context())
	f.watch(secret)
	assert.Zero(t, f.check())
}

func TestADatabaseErrorEndsNobody(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	f.watch(f.token("ada"))
	_, err := f.db.Pool.Exec(t.Context(), `ALTER TABLE credentials RENAME TO missing`)
	require.NoError(t, err)
	_, err = f.CheckWatched(t.Context())
	require.Error(t, err)
	assert.Len(t, f.watchers.list(), 1)
}

func TestRunEndsWatchers(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	ended, _ := f.watch(f.signIn("ada"))
	f.wait(DefaultSessionLife)

	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { f.Run(ctx) })
	<-ended
	cancel()
	running.Wait()
}
