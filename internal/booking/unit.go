package booking

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/ledger"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
)

// unit is one transaction's world: what it has locked, as its commands have left it so far. Commands
// change it in memory, with no I/O, and save writes the difference.
type unit struct {
	now          time.Time
	signer       rules.Signer
	tariff       func() rules.Tariff
	rooms        map[int]*room
	seats        map[int]*seat
	people       map[int]*person
	reservations map[int]*reservation
	// books has the ledgers of those who may be blocked, or with everyLedger of all the people.
	books       ledger.Books
	everyLedger bool
	// waiters has the entries of those people, and of the rooms in lines. line has the same, longest waiting first.
	waiters map[int]*waiter
	line    []*waiter
	lines   map[int]bool
	// furnished has the rooms whose every seat was asked for.
	furnished map[int]bool
	// awaited has the buildings for which anyone waits, and undrawn the draws that are due.
	awaited map[int]bool
	undrawn []rules.Draw

	// spareIDs are for new reservations.
	spareIDs    []int64
	onlyLooking bool
	// missing is what a command needed, and the transaction has not locked or loaded.
	missing scope

	changed        []*reservation
	changedWaiters []*waiter
	touched        []*seat
	freed          []*seat
	violations     []*ent.Violation
	notices        []*ent.Notice
	log            []*audit.Entry
	// rare has the statements that too few commands need for them to be written in sets.
	rare     pgx.Batch
	affected []Affected
	updates  []live.Update
}

type room struct {
	*place.Room
	id, version, revision int
	edited                bool
	seats                 []*seat
}

type seat struct {
	*ent.Seat
	room *room
	// reservations has at least the live ones whose hold has begun. Holds has the time of all.
	reservations   []*reservation
	storedHolds    calendar.Spans
	touched, freed bool
	edited         bool
}

type person struct {
	id       int
	active   bool
	username string
	// groups and attributes are JSON, which only an eligibility rule has a use for.
	groups, attributes []byte
	// admitted has the result of each rule that has been asked about them.
	admitted map[rules.Eligibility]bool
	granted  rules.Accommodation
	// gateAt is when a turnstile last saw them, and inside the building that it let them into, or 0.
	gateAt *time.Time
	inside int
	// reports counts their empty-seat reports on the day of the latest.
	reportedAt *time.Time
	reports    int
	// blockedUntil is no earlier than the end of their block.
	blockedUntil *time.Time
	waits        []*waiter
	// reservations has all that are live or can still count against a quota.
	reservations []*reservation
}

type reservation struct {
	*ent.Reservation
	created, changed bool
	// reshaped says that it came to hold other time, or another seat.
	reshaped bool
}

func (r *reservation) hold() calendar.Span { return calendar.Span{Start: r.HeldFrom, End: r.EndsAt} }

// remaining is the part of the hold that is still to come.
func (r *reservation) remaining(now time.Time) calendar.Span {
	return calendar.Span{Start: calendar.Later(r.HeldFrom, now), End: r.EndsAt}
}

func (r *reservation) timer() rules.Timer {
	timer := rules.Timer{Status: r.Status, Hold: r.hold(), Restarted: r.DeadlineRestarted, Assigned: r.Assigned}
	if r.Deadline != nil {
		timer.Deadline = *r.Deadline
	}
	return timer
}

// rulesOf returns the rules that a reservation is under: those of its room on the day it starts.
func (u *unit) rulesOf(r *reservation) rules.Room { return u.seats[r.SeatID].room.Rules.At(r.StartsAt) }

// eligible reports whether the seat's rule, or else its room's on each of those days, admits the person.
func (p *person) eligible(s *seat, span calendar.Span) bool {
	first, last := s.room.Zone().Days(span)
	for date := first; date <= last; date++ {
		if !p.meets(cmp.Or(s.Eligibility, s.room.Rules.On(date).Eligibility)) {
			return false
		}
	}
	return true
}

func (p *person) meets(rule rules.Eligibility) bool {
	if rule == "" {
		return true
	}
	admitted, known := p.admitted[rule]
	if !known {
		profile := rules.Person{Username: p.username}
		// Null leaves them empty.
		_ = json.Unmarshal(p.groups, &profile.Groups)
		_ = json.Unmarshal(p.attributes, &profile.Attributes)
		if admitted = rule.Admits(profile); p.admitted == nil {
			p.admitted = map[rules.Eligibility]bool{}
		}
		p.admitted[rule] = admitted
	}
	return admitted
}

// holder returns the reservation whose hold covers now, or nil.
func (s *seat) holder(now time.Time) *reservation {
	for _, r := range s.reservations {
		if r.SeatID == s.ID && r.Status.Live() && r.hold().Contains(now) {
			return r
		}
	}
	return nil
}

// holds reports whether the transaction may change the reservation. If not, it will run again and may.
func (u *unit) holds(r *reservation) bool {
	if u.seats[r.SeatID] != nil && u.people[r.UserID] != nil {
		return true
	}
	u.missing.add(scope{seats: []int{r.SeatID}, people: []int{r.UserID}})
	return false
}

// holdsPeople is holds, for people who are only to be told something.
func (u *unit) holdsPeople(ids []int) bool {
	for _, id := range ids {
		if u.people[id] == nil {
			u.missing.people = append(u.missing.people, id)
		}
	}
	return !u.incomplete()
}

// holdsSeatsOf is holds, for every seat of those rooms.
func (u *unit) holdsSeatsOf(rooms []int) bool {
	for _, id := range rooms {
		if !u.furnished[id] {
			u.missing.roomSeats = append(u.missing.roomSeats, id)
		}
	}
	return !u.incomplete()
}

// ledgerOf returns a person's entries. If they are not loaded, the transaction will run again with them.
func (u *unit) ledgerOf(userID int) []rules.Entry {
	u.missing.ledgers = !u.everyLedger
	return u.books[userID]
}

func (u *unit) incomplete() bool {
	return u.missing.ledgers || len(u.missing.seats)+len(u.missing.people)+len(u.missing.lines)+len(u.missing.roomSeats)+u.missing.newIDs > 0
}

// track makes a reservation known to the unit, its seat and its holder, as far as they are loaded.
func (u *unit) track(r *reservation) {
	u.reservations[r.ID] = r
	if s := u.seats[r.SeatID]; s != nil {
		s.reservations = append(s.reservations, r)
	}
	if p := u.people[r.UserID]; p != nil {
		p.reservations = append(p.reservations, r)
	}
}

// where returns the loaded reservations that match, in the order in which their holds begin.
func (u *unit) where(match func(*reservation) bool) []*reservation {
	var found []*reservation
	for _, r := range u.reservations {
		if match(r) {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, byHold)
	return found
}

func byHold(a, b *reservation) int {
	if order := a.HeldFrom.Compare(b.HeldFrom); order != 0 {
		return order
	}
	return a.ID - b.ID
}
