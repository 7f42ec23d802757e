package audit

import (
	"context"

	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// Get returns one entry to staff. For anyone else it is nil, as if there were none.
func Get(ctx context.Context, db *store.DB, actor access.Actor, id int) (*Entry, error) {
	if !actor.Is(access.Staff) {
		return nil, nil
	}
	return store.Absent(visible(db.Client, actor).Where(auditentry.ID(id)).Only(ctx))
}
