package transfer

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

var reservationLayout = slices.Concat(userLayout[:1], seatLayout[:3], sheet.Layout{
	sheet.Required("start", "开始时间", "开始", "startsat", "starttime"),
	sheet.Required("end", "结束时间", "结束", "endsat", "endtime"),
	sheet.Required("status", "状态", "预约状态"),
	sheet.Optional("checked_in", "签到时间", "签到", "checkin"),
	sheet.Optional("checked_out", "签退时间", "签退", "checkout"),
})

// Past these, a date is mistyped: it would add years of reserved time that nothing removes.
const longestTerm, longestMissed = 366 * 24 * time.Hour, 48 * time.Hour

// history reads a file of past reservations.
type history struct {
	*sheet.Table
	statuses  map[string]rules.Status
	anonymise bool

	people map[string]int
	places *places
}

// pastRow is a reservation of the file, or one that is stored: its row is then 0.
type pastRow struct {
	booking.Past
	row int
}

func (h *history) loadNames(ctx context.Context, tx *store.Tx) error {
	h.people = map[string]int{}
	people, err := tx.User.Query().Select(user.FieldUsernameKey).All(ctx)
	if err != nil {
		return err
	}
	for _, person := range people {
		h.people[person.UsernameKey] = person.ID
	}
	h.places, err = loadPlaces(ctx, tx)
	return err
}

// read returns the rows that make sense by themselves, and rejects the rest.
func (h *history) read() (entries []*pastRow) {
	for _, r := range h.Rows {
		before := h.Rejected()
		e := &pastRow{row: r.Number}
		e.UserID, e.Status = h.readPerson(r), h.readStatus(r)
		if b := h.places.building(h.Table, r, h.Text(r, "building")); b != nil {
			if in := h.places.room(h.Table, r, b); in != nil {
				e.SeatID = h.places.seat(h.Table, r, in, "seat", h.Text(r, "seat"))
			}
			e.Planned = readSpan(h.Table, r, b.TimeZone, "start", "end")
			e.Stay = readSpan(h.Table, r, b.TimeZone, "checked_in", "checked_out", "checked_in", "checked_out")
		}
		if h.Rejected() == before {
			entries = append(entries, e)
		}
	}
	return entries
}

func (h *history) readPerson(r sheet.Row) int {
	username := h.Text(r, "username")
	id, found := h.people[account.UsernameKey(username)]
	if !found && username != "" && !h.anonymise {
		h.Reject(r.Number, "username", "There is no account named %.60q. Import the roster first, or keep such rows as nobody's (--anonymise-unknown).", username)
	}
	return id
}

func (h *history) readStatus(r sheet.Row) rules.Status {
	word := h.Text(r, "status")
	status, found := h.statuses[statusKey(word)]
	if !found {
		h.Reject(r.Number, "status", "%.60q is not a known status. Write completed, cancelled, no-show or released, or say what it means (--status WORD=completed).", word)
	}
	return status
}

// admit completes new entries as Carrel would have ended them, and rejects those that cannot be history.
func (h *history) admit(entries []*pastRow, now time.Time) []*pastRow {
	return slices.DeleteFunc(entries, func(e *pastRow) bool {
		problem := e.conclude(now)
		if problem != nil {
			h.Reject(e.row, problem.Field, "%s", problem)
		}
		return problem != nil
	})
}

func (e *pastRow) conclude(now time.Time) *fault.Error {
	checkedIn := !e.Stay.Start.IsZero()
	switch unused := e.Status == rules.Cancelled || e.Status == rules.NoShow; {
	case unused && checkedIn:
		return fault.New(fault.InvalidInput, "A reservation that was cancelled or missed has no check-in. Empty the cell, or write completed.").On("checked_in")
	case e.Status == rules.NoShow && e.Planned.Start.After(now), e.Status.Live() && e.Planned.End.After(now):
		return fault.New(fault.InvalidInput, "It has not ended yet, and only history can be imported.").On("status")
	case e.Planned.Length() > longestTerm, e.Status == rules.NoShow && e.Planned.Length() > longestMissed:
		return fault.New(fault.InvalidInput, "That is too long for one reservation. Check both dates.").On("end")
	case e.Status == rules.Released && e.Stay.End.IsZero():
		return fault.New(fault.InvalidInput, "Say when it was released, or what else the word means (--status WORD=completed).").On("checked_out")
	case unused:
		e.Stay = calendar.Span{}
		return nil
	case (e.Status == rules.Pending || e.Status == rules.Offered) && !checkedIn:
		return fault.New(fault.InvalidInput, "This does not say whether anyone came. Give the check-in, or say what the word means (--status WORD=completed).").On("status")
	case e.Status.Live():
		e.Status = rules.Completed
	}
	if !checkedIn {
		e.Stay.Start = e.Planned.Start
	}
	// Here a stay is over at its end, however late its holder says so.
	if e.Stay.End.IsZero() || e.Stay.End.After(e.Planned.End) {
		e.Stay.End = e.Planned.End
	}
	switch {
	case e.Stay.Start.Before(e.Planned.Start.Add(-24*time.Hour)) || e.Stay.Start.After(e.Planned.End):
		return fault.New(fault.InvalidInput, "The check-in must lie between a day before the start, and the end.").On("checked_in")
	case e.Stay.End.Before(e.Stay.Start):
		return fault.New(fault.InvalidInput, "The check-out lies before the check-in.").On("checked_out")
	case e.Stay.End.After(now):
		return fault.New(fault.InvalidInput, "It has not ended yet, and only history can be imported.").On("end")
	default:
		return nil
	}
}
