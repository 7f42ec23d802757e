// Package live keeps a true map of each room on every node, and tells followers what changes on it.
//
// Updates come from this node's writer, and from the other nodes' over Redis. They are only a shortcut:
// PostgreSQL has each seat's version, so a lost or late update is made up for by reading what is newer.
package live

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// auditEvery bounds how long a lost update goes unnoticed.
const auditEvery = time.Second

// Update is what one transaction did to one room.
type Update struct {
	RoomID int
	// Version is the room's, afterwards. An edit to the room itself takes one that no seat has.
	Version int
	// Seats is in order of version.
	Seats []*ent.Seat
}

// Hub holds this node's maps.
type Hub struct {
	*place.Directory
	db       *store.DB
	relay    *Relay
	log      *slog.Logger
	versions *store.Lookup[int, *int]

	// feeds has a *feed for each room that anyone has asked about.
	feeds   sync.Map
	inboxes inboxes
}

// NewHub returns a hub. A single node needs no relay.
func NewHub(db *store.DB, relay *Relay, log *slog.Logger) *Hub {
	h := &Hub{Directory: place.NewDirectory(db), db: db, relay: relay, log: log}
	h.versions = store.NewLookup(h.fetchVersions)
	return h
}

// Run takes in the other nodes' updates, and makes up for lost ones, until ctx ends.
func (h *Hub) Run(ctx context.Context) {
	var relaying sync.WaitGroup
	defer relaying.Wait()
	if h.relay != nil {
		relaying.Go(func() { h.relay.listen(ctx, h) })
	}
	store.Every(ctx, auditEvery, h.log, "look for lost updates", h.Audit)
}

// Publish passes on a committed update. It never blocks.
func (h *Hub) Publish(update Update) {
	h.apply(update)
	if h.relay != nil {
		h.relay.send(func() string { return encode(update) })
	}
}

func (h *Hub) apply(update Update) {
	if f := h.existing(update.RoomID); f != nil {
		f.apply(update)
	}
}

func (h *Hub) existing(roomID int) *feed {
	found, _ := h.feeds.Load(roomID)
	f, _ := found.(*feed)
	return f
}

// Map returns a room with every change committed before the call, on any node; or nil if there is no such room.
func (h *Hub) Map(ctx context.Context, roomID int) (*Map, error) {
	version, err := h.versions.Get(ctx, roomID)
	if version == nil {
		return nil, err
	}
	f := h.existing(roomID)
	if f == nil {
		found, _ := h.feeds.LoadOrStore(roomID, newFeed(h, roomID))
		f = found.(*feed)
	}
	return f.atLeast(ctx, *version)
}

// Audit makes up for lost messages, by comparing what is followed with PostgreSQL.
func (h *Hub) Audit(ctx context.Context) error {
	h.inboxes.pokeShared()
	return errors.Join(h.auditRooms(ctx), h.auditInboxes(ctx))
}

func (h *Hub) auditRooms(ctx context.Context) error {
	var followed []int
	h.feeds.Range(func(roomID, f any) bool {
		if f.(*feed).followed() {
			followed = append(followed, roomID.(int))
		}
		return true
	})
	if len(followed) == 0 {
		return nil
	}
	versions, err := h.fetchVersions(ctx, followed)
	if err != nil {
		return err
	}
	for roomID, version := range versions {
		if _, err := h.existing(roomID).atLeast(ctx, *version); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hub) fetchVersions(ctx context.Context, roomIDs []int) (map[int]*int, error) {
	versions := make(map[int]*int, len(roomIDs))
	rows, _ := h.db.Pool.Query(ctx, `SELECT id, version FROM rooms WHERE id = ANY($1)`, roomIDs)
	var id, version int
	_, err := pgx.ForEachRow(rows, []any{&id, &version}, func() error {
		versions[id] = new(version)
		return nil
	})
	return versions, err
}
