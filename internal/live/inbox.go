package live

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/store"
)

// inboxes wakes those who wait for news of their own. A poke says nothing: whoever gets one reads what is new
// from PostgreSQL, so nothing private crosses Redis, and a poke too many does no harm.
type inboxes struct {
	mu       sync.Mutex
	byPerson map[int]*inbox
}

type inbox struct {
	signals []chan struct{}
	// mark is the sum of the person's latest audit entry and notice, at the last audit.
	mark int
}

// Attend returns a channel that signals, until ctx ends, whenever a person may have a changed reservation or a new notice.
func (h *Hub) Attend(ctx context.Context, userID int) <-chan struct{} {
	in, signal := &h.inboxes, make(chan struct{}, 1)
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.byPerson == nil {
		in.byPerson = map[int]*inbox{}
	}
	if in.byPerson[userID] == nil {
		in.byPerson[userID] = new(inbox)
	}
	box := in.byPerson[userID]
	box.signals = append(box.signals, signal)
	context.AfterFunc(ctx, func() {
		in.mu.Lock()
		defer in.mu.Unlock()
		if box.signals = slices.DeleteFunc(box.signals, func(each chan struct{}) bool { return each == signal }); len(box.signals) == 0 {
			delete(in.byPerson, userID)
		}
	})
	return signal
}

// Poke signals whoever attends to those people, on every node. It never blocks.
func (h *Hub) Poke(people []int) {
	h.inboxes.poke(people)
	if h.relay != nil && len(people) > 0 {
		h.relay.send(func() string { return message(peopleSubject, people) })
	}
}

func (in *inboxes) poke(people []int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, id := range people {
		if box := in.byPerson[id]; box != nil {
			box.signal()
		}
	}
	if box := in.byPerson[everyone]; box != nil {
		box.signal()
	}
}

func (box *inbox) signal() {
	for _, signal := range box.signals {
		select {
		case signal <- struct{}{}:
		default:
		}
	}
}

func (h *Hub) auditInboxes(ctx context.Context) error {
	in := &h.inboxes
	in.mu.Lock()
	people := slices.Collect(maps.Keys(in.byPerson))
	in.mu.Unlock()
	if len(people) == 0 {
		return nil
	}
	var person, mark int
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	// Ordered by both columns, so that only the index on the pair can serve.
	statements.Queue(`
		SELECT person,
		       coalesce((SELECT id FROM audit_entries WHERE user_id BETWEEN person AND person ORDER BY user_id DESC, id DESC LIMIT 1), 0) +
		       coalesce((SELECT id FROM notices WHERE user_id BETWEEN person AND person ORDER BY user_id DESC, id DESC LIMIT 1), 0)
		FROM unnest($1::bigint[]) AS person`, people,
	).Query(func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, []any{&person, &mark}, func() error {
			in.mu.Lock()
			defer in.mu.Unlock()
			if box := in.byPerson[person]; box != nil && box.mark != mark {
				box.mark = mark
				box.signal()
			}
			return nil
		})
		return err
	})
	return h.db.Pool.SendBatch(ctx, &statements).Close()
}
