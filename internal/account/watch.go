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
	w := &watcher{who.CredentialID, who.Actor.Role, ended}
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
	roles, err := s.rolesInForce(ctx, store.Column(watched, func(w *watcher) int64 { return int64(w.credentialID) }))
	if err != nil {
		return 0, err
	}
	for _, w := range watched {
		if roles[w.credentialID] != w.role && s.watchers.remove(w) {
			go w.ended()
			ended++
		}
	}
	return ended, nil
}

func (s *Service) rolesInForce(ctx context.Context, credentialIDs []int64) (map[int]access.Role, error) {
	// Planned each time: the best plan for ten sockets is not the best for ten thousand.
	rows, err := s.db.Pool.Query(ctx, `
		SELECT c.id, u.role FROM credentials c JOIN users u ON u.id = c.user_id
		WHERE c.id = ANY($2::bigint[]) AND `+inForceSQL,
		pgx.QueryExecModeCacheDescribe, s.db.Clock().Pinned(), credentialIDs)
	if err != nil {
		return nil, err
	}
	roles := make(map[int]access.Role, len(credentialIDs))
	var id int
	var role string
	_, err = pgx.ForEachRow(rows, []any{&id, &role}, func() error {
		roles[id] = access.Role(role)
		return nil
	})
	return roles, err
}

type watcher struct {
	credentialID int
	role         access.Role
	ended        func()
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
