package selection

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// unit is one transaction's picture of its round. Picks and lists change in memory, and save writes the difference.
type unit struct {
	Board
	tx *store.Tx

	// people has those who have been met, and history their picks in this round, oldest first.
	people  map[int]*ent.User
	history map[int][]*ent.Pick
	picks   map[int]*ent.Pick

	created []*ent.Pick
	changed map[int]*ent.Pick
	// lists replace those students' preferences.
	lists map[int][]Ranked
	// revised says that the settings, supervisors or topics were written, which leaves the catalogue behind.
	revised bool

	entries   []*audit.Entry
	notices   []*ent.Notice
	concerned map[int]bool
}

func newUnit(b *Board, tx *store.Tx) *unit {
	u := &unit{
		Board: *b, tx: tx, people: map[int]*ent.User{}, history: map[int][]*ent.Pick{}, picks: map[int]*ent.Pick{},
		changed: map[int]*ent.Pick{}, lists: map[int][]Ranked{}, concerned: map[int]bool{},
	}
	u.taken, u.load = maps.Clone(b.taken), maps.Clone(b.load)
	return u
}

// meet loads people and their picks. It must come before any pick is made for them.
func (u *unit) meet(ctx context.Context, ids ...int) error {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return u.people[id] != nil })
	found, err := loadPeople(ctx, u.tx.Client, ids)
	if err != nil {
		return err
	}
	return u.know(ctx, found)
}

// know is meet for people who have been read already, and are new to the unit.
func (u *unit) know(ctx context.Context, people map[int]*ent.User) error {
	maps.Copy(u.people, people)
	rows, err := u.loadPicks(ctx, among(pick.FieldUserID, slices.Collect(maps.Keys(people))))
	for _, p := range rows {
		u.history[p.UserID] = append(u.history[p.UserID], p)
	}
	return err
}

// loadPicks returns the unit's own copy of any pick that it has loaded before.
func (u *unit) loadPicks(ctx context.Context, which ...predicate.Pick) ([]*ent.Pick, error) {
	rows, err := u.tx.Pick.Query().Where(pick.RoundID(u.ID)).Where(which...).Order(pick.ByID()).All(ctx)
	for i, p := range rows {
		rows[i] = cmp.Or(u.picks[p.ID], p)
		u.picks[p.ID] = rows[i]
	}
	return rows, err
}

// holding returns the live pick of someone who has been met, or nil.
func (u *unit) holding(userID int) *ent.Pick {
	for _, p := range u.history[userID] {
		if p.EndedAt == nil {
			return p
		}
	}
	return nil
}

// give takes a place, which the caller has seen to be free.
func (u *unit) give(actor access.Actor, action string, p *ent.Pick) *ent.Pick {
	p.RoundID, p.CreatedAt = u.ID, u.Now
	u.created, u.history[p.UserID] = append(u.created, p), append(u.history[p.UserID], p)
	u.count(u.topic[p.TopicID], 1)
	u.recordPick(actor, action, p, "")
	return p
}

// move changes the status of a live pick that is stored. Any status but confirmed returns its place.
func (u *unit) move(actor access.Actor, action string, p *ent.Pick, to pick.Status, reason string) {
	from := p.Status
	p.Status, p.Reason, u.changed[p.ID] = to, reason, p
	if to != pick.StatusConfirmed {
		p.EndedAt = &u.Now
		u.count(u.topic[p.TopicID], -1)
	}
	u.recordPick(actor, action, p, from)
}

func (u *unit) recordPick(actor access.Actor, action string, p *ent.Pick, from pick.Status) {
	u.record(actor, &audit.Entry{Action: action, UserID: p.UserID, From: string(from), To: string(p.Status)}, u.topic[p.TopicID].Title, p.Reason)
	u.concerned[u.supervisorOf(p)] = true
}

// record adds to the audit log, which has no column for a round or a topic: the reason names them.
func (u *unit) record(actor access.Actor, entry *audit.Entry, about ...string) {
	entry.At, entry.ActorID = u.Now, actor.UserID
	entry.Reason = strings.Join(slices.DeleteFunc(append([]string{u.Name}, about...), func(part string) bool { return part == "" }), " · ")
	u.entries, u.concerned[entry.UserID] = append(u.entries, entry), true
}

// supervisorOf returns the person who supervises a pick, or 0.
func (u *unit) supervisorOf(p *ent.Pick) int {
	return u.supervisor[u.topic[p.TopicID].SupervisorID].UserID
}

// tell writes a notice, unless its person has been erased.
func (u *unit) tell(userID int, kind rules.NoticeKind, facts rules.Facts) {
	if userID != 0 {
		facts.Zone, facts.Round = u.TimeZone, u.Name
		u.notices, u.concerned[userID] = append(u.notices, &ent.Notice{UserID: userID, Kind: kind, Facts: facts, CreatedAt: u.Now}), true
	}
}

func (u *unit) tellStudent(p *ent.Pick, kind rules.NoticeKind) {
	u.tell(p.UserID, kind, rules.Facts{Topic: u.topic[p.TopicID].Title, Reason: p.Reason})
}

// tellSupervisor says nothing of the student, so that erasing them leaves nothing behind in it.
func (u *unit) tellSupervisor(p *ent.Pick, kind rules.NoticeKind) {
	u.tell(u.supervisorOf(p), kind, rules.Facts{Topic: u.topic[p.TopicID].Title, Until: *cmp.Or(u.Deadline(p), new(time.Time))})
}
