package booking_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

// byDraw releases Tuesday on Monday at 09:00, after a draw that opens at 08:30.
func byDraw(p *rules.Policy) {
	p.AdvanceDays, p.ReleaseTime, p.DrawWindow = 1, calendar.At(9, 0), 30*time.Minute
}

const tuesday = "2027-03-02"

func (h *hall) entry(seats ...int) booking.Entry {
	return booking.Entry{RoomID: h.room.ID, SeatIDs: seats, Period: calendar.Span{Start: at(tuesday + " 09:00"), End: at(tuesday + " 12:00")}}
}

func (h *hall) enter(who access.Actor, entry booking.Entry) error {
	_, err := h.Booking.Enter(h.t.Context(), who, entry)
	return err
}

func (h *hall) draw() *booking.Draw {
	room, err := h.Hub.Map(h.t.Context(), h.room.ID)
	require.NoError(h.t, err)
	date, _ := calendar.ParseDate(tuesday)
	draw, err := h.Booking.Draw(h.t.Context(), room.Room, date)
	require.NoError(h.t, err)
	return draw
}

func (h *hall) served() []*ent.DrawEntry {
	return h.DB.DrawEntry.Query().Order(ent.Asc("position")).AllX(h.t.Context())
}

func TestADrawServesInAnOrderThatAnyoneCanCheck(t *testing.T) {
	h := newHall(t, byDraw)
	announced := h.draw()
	assert.Nil(t, announced.Seed)
	h.Jump(at("08:30"))
	for _, reader := range h.AddReaders(25) {
		require.NoError(t, h.enter(reader, h.entry()))
	}
	h.Jump(at("09:00"))
	assert.Nil(t, h.draw().Seed, "closed, and not yet made")
	peer := h.Peer()
	tally := together(4, func(i int) error { return []*apptest.Library{h.Library, peer}[i%2].Booking.Sweep(t.Context()) })
	assert.Equal(t, map[fault.Code]int{"": 4}, tally)

	made := h.draw()
	hash := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	assert.Equal(t, announced.SeedHash, hash(*made.Seed))
	order, err := h.Booking.Order(t.Context(), made)
	require.NoError(t, err)
	assert.Len(t, order, 25)
	assert.True(t, slices.IsSortedFunc(order, func(a, b string) int { return strings.Compare(hash(*made.Seed+a), hash(*made.Seed+b)) }))

	line := h.DB.WaitlistEntry.Query().Order(ent.Asc("id")).AllX(t.Context())
	require.Len(t, line, 15)
	assert.Equal(t, 10, h.DB.Reservation.Query().CountX(t.Context()))
	for turn, entry := range h.served() {
		want := rules.DrawWon
		if turn >= 10 {
			want = rules.DrawWaitlisted
			assert.Equal(t, entry.UserID, line[turn-10].UserID)
		}
		assert.Equal(t, turn < 10, entry.ReservationID != 0)
		assert.Equal(t, []rules.NoticeKind{want}, h.told(access.Actor{UserID: entry.UserID}))
	}
	h.do(h.DB.Reservation.Query().FirstX(t.Context()), h.Booking.Cancel)
	h.is(h.offered(line[0]), rules.Offered)
}

func TestAPersonsEntriesAreListedUntilTheirPeriodEnds(t *testing.T) {
	h := newHall(t, byDraw)
	listed := func(to access.Actor) []*ent.DrawEntry {
		entries, err := h.Booking.Entries(t.Context(), to, h.ada.UserID)
		require.NoError(t, err)
		return entries
	}
	h.Jump(at("08:30"))
	require.NoError(t, h.enter(h.ada, h.entry()))
	assert.Empty(t, listed(h.AddReaders(1)[0]))

	h.Advance(at("09:00"))
	require.Len(t, listed(h.ada), 1)
	room, err := h.Hub.Map(t.Context(), h.room.ID)
	require.NoError(t, err)
	draw, err := h.Booking.DrawOf(t.Context(), room.Room, listed(h.ada)[0])
	require.NoError(t, err)
	assert.Equal(t, h.draw(), draw)

	h.Advance(at(tuesday + " 12:00"))
	assert.Empty(t, listed(h.ada))
}

func TestRankedSeatsGoInTurnAndOtherRoomsOnlyToThoseWhoAsk(t *testing.T) {
	h := newHall(t, byDraw)
	annex, readers := h.AddRoom("Annex", 1, byDraw), h.AddReaders(6)
	h.Jump(at("08:30"))
	for _, reader := range readers[:3] {
		require.NoError(t, h.enter(reader, h.entry(h.room.Seats[9], h.room.Seats[8])))
	}
	roaming := h.entry()
	roaming.RoomID, roaming.AnyRoom = annex.ID, true
	for _, reader := range readers[3:] {
		require.NoError(t, h.enter(reader, roaming))
	}
	h.Advance(at("09:00"))

	won := map[bool][]int{}
	for _, entry := range h.served() {
		seat := 0
		if entry.ReservationID != 0 {
			seat = h.DB.Reservation.GetX(t.Context(), entry.ReservationID).SeatID
		}
		won[entry.AnyRoom] = append(won[entry.AnyRoom], seat)
	}
	assert.Equal(t, []int{h.room.Seats[9], h.room.Seats[8], 0}, won[false])
	assert.Equal(t, []int{annex.Seats[0], h.room.Seats[0], h.room.Seats[1]}, won[true])
}

func TestAPersonHasOneEntryAndOnlyWhileTheDrawIsOpen(t *testing.T) {
	h := newHall(t, byDraw)
	h.refused(fault.TooEarly, h.enter(h.ada, h.entry()))
	h.Jump(at("08:30"))
	tooLong, noDraw := h.entry(), h.entry()
	tooLong.Period.End = at(tuesday + " 20:00")
	plain := h.AddRoom("Plain", 1)
	noDraw.RoomID = plain.ID
	h.refused(fault.TooLong, h.enter(h.ada, tooLong))
	h.refused(fault.InvalidState, h.enter(h.ada, noDraw))
	h.refused(fault.InvalidInput, h.enter(h.ada, h.entry(plain.Seats[0])))
	h.refused(fault.InvalidInput, h.enter(h.ada, h.entry(append(h.room.Seats, h.seat)...)))

	require.NoError(t, h.enter(h.ada, h.entry()))
	pseudonym := h.served()[0].Pseudonym
	require.NoError(t, h.Booking.Withdraw(t.Context(), h.ada, h.room.ID, h.draw().Day))
	assert.Empty(t, h.served())
	require.NoError(t, h.enter(h.ada, h.entry()))
	require.NoError(t, h.enter(h.ada, h.entry(h.seat)))
	require.Len(t, h.served(), 1)
	assert.Equal(t, []any{pseudonym, []int{h.seat}}, []any{h.served()[0].Pseudonym, h.served()[0].SeatIds})

	require.NoError(t, h.Standings.Ban(t.Context(), h.staff, h.ada.UserID, time.Time{}, "Noise"))
	h.Advance(at("09:00"))
	h.refused(fault.InvalidState, h.enter(h.ben, h.entry()))
	assert.Equal(t, []rules.NoticeKind{rules.Blocked, rules.DrawLost}, h.told(h.ada))
}

func TestNothingHoldsTheDayUntilTheDrawCommits(t *testing.T) {
	h := newHall(t, byDraw, func(p *rules.Policy) { p.ReleaseTime = calendar.At(23, 30) })
	h.SetHours(h.room, calendar.Daily(0, 0))
	h.Jump(at("23:00"))
	tonight := h.do(h.reserve(h.ben, h.seat, "now", tuesday+" 00:00"), h.Booking.CheckIn)
	require.NoError(t, h.enter(h.ada, h.entry()))
	h.Jump(at("23:31"))

	h.refused(fault.NotReleased, h.try(h.ben, h.seat, tuesday+" 09:00", tuesday+" 10:00"))
	h.refused(fault.NotReleased, h.attempt(h.extend(tuesday+" 01:00"), tonight))
	_, err := h.Booking.Join(t.Context(), h.ben, h.wish(tuesday+" 09:00", tuesday+" 10:00"), false)
	h.refused(fault.NotReleased, err)
	h.Advance(h.Now())
	h.do(tonight, h.extend(tuesday+" 01:00"))
	h.refused(fault.SeatTaken, h.try(h.ben, h.seat, tuesday+" 09:00", tuesday+" 10:00"))
}

func TestEntrantsAreServedWhateverBecomesOfThePolicy(t *testing.T) {
	h := newHall(t, byDraw, func(p *rules.Policy) { p.MaxUpcoming = 1 })
	h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn)
	h.Advance(at("08:30"))
	patient := h.entry(h.seat)
	patient.AutoAccept = true
	require.NoError(t, h.enter(h.ada, patient), "her stay is over by the release")
	require.NoError(t, h.enter(h.ben, patient))
	later := h.AddPolicy("later", byDraw, func(p *rules.Policy) { p.ReleaseTime, p.DrawWindow = calendar.At(20, 0), 0 })
	require.NoError(t, h.Floorplan.UpdateRoom(t.Context(), access.Operator(), h.room.ID, floorplan.RoomChange{PolicyID: &later}))

	h.Advance(at("09:00"))
	assert.NotZero(t, h.served()[0].ReservationID)
	assert.True(t, h.DB.WaitlistEntry.Query().OnlyX(t.Context()).AutoAccept)
}
