package account

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// Watch calls ended once, on a goroutine of its own, when a credential that Authenticate has just accepted
// is deleted or expires, or its owner is deactivated or changes role. Stop may be called any number of times.
func (s *Service) Watch(who Identity, ended func()) (stop func()) {
	w := &watcher{who, ended}
	s.watchers.add(w)
	return func() { s.watchers.remove(w) }
}

// CheckWatched reads all watched credentials in one statement, and returns how many watchers it ended.
// If it fails it ends none.
func (s *Service) CheckWatched(ctx context.Context) (ended int, err error) {
	watched := s.watchers.list()
	if len(watched) == 0 {
		return 0, nil
	}
	actors, err := s.actorsInForce(ctx, store.Column(watched, func(w *watcher) int64 { return int64(w.CredentialID) }))
	if err != nil {
		return 0, err
	}
	for _, w := range watched {
		if actors[w.CredentialID] != w.Actor && s.watchers.remove(w) {
			go w.ended()
			ended++
		}
	}
	return ended, nil
}

func (s *Service) actorsInForce(ctx context.Context, credentialIDs []int64) (map[int]access.Actor, error) {
	// Planned each time: the best plan for ten sockets is not the best for ten thousand.
	rows, err := s.db.Pool.Query(ctx, `
		SELECT c.id, `+actorSQL+` FROM credentials c JOIN users u ON u.id = c.user_id
		WHERE c.id = ANY($2::bigint[]) AND `+inForceSQL,
		pgx.QueryExecModeCacheDescribe, s.db.Clock().Pinned(), credentialIDs)
	if err != nil {
		return nil, err
	}
	actors := make(map[int]access.Actor, len(credentialIDs))
	var who Identity
	_, err = pgx.ForEachRow(rows, append([]any{&who.CredentialID}, actorColumns(&who.Actor)...), func() error {
		actors[who.CredentialID] = who.Actor
		return nil
	})
	return actors, err
}

type watcher struct {
	Identity
	ended func()
}

type watchers struct {
	mu  sync.Mutex
	all map[*watcher]struct{}
}

func newWatchers() *watchers { return &watchers{all: map[*watcher]struct{}{}} }

func (ws *watchers) add(w *watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.all[w] = struct{}{}
}

// remove reports whether w was still watching.
func (ws *watchers) remove(w *watcher) bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	_, watching := ws.all[w]
	delete(ws.all, w)
	return watching
}

func (ws *watchers) list() []*watcher {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return slices.Collect(maps.Keys(ws.all))
}
