package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
)

// wish asks for the hall's first seat only, so that one reservation fills it.
func (h *hall) wish(from, to string) booking.Wish {
	return booking.Wish{RoomID: h.room.ID, SeatIDs: []int{h.seat}, StartsAt: at(from), EndsAt: at(to)}
}

func (h *hall) join(who access.Actor, from, to string) *ent.WaitlistEntry {
	h.t.Helper()
	entry, err := h.Booking.Join(h.t.Context(), who, h.wish(from, to), false)
	require.NoError(h.t, err)
	return entry
}

// offered returns what an entry was offered, or nil.
func (h *hall) offered(entry *ent.WaitlistEntry) *ent.Reservation {
	id := h.DB.WaitlistEntry.GetX(h.t.Context(), entry.ID).ReservationID
	if id == 0 {
		return nil
	}
	return h.DB.Reservation.GetX(h.t.Context(), id)
}

func (h *hall) position(entry *ent.WaitlistEntry) int {
	position, err := h.Booking.Position(h.t.Context(), h.DB.WaitlistEntry.GetX(h.t.Context(), entry.ID))
	require.NoError(h.t, err)
	return position
}

func TestHoweverASeatIsFreedItIsOfferedAndNeverShowsAsFree(t *testing.T) {
	for name, free := range map[string]func(*hall, *ent.Reservation){
		"a cancellation": func(h *hall, r *ent.Reservation) { h.do(r, h.Booking.Cancel) },
		"a no-show":      func(h *hall, r *ent.Reservation) { h.Advance(*r.Deadline) },
		"a check-out":    func(h *hall, r *ent.Reservation) { h.do(r, h.Booking.CheckIn, h.Booking.CheckOut) },
		"a move":         func(h *hall, r *ent.Reservation) { h.do(r, h.move(h.room.Seats[1])) },
		"a stay's end":   func(h *hall, r *ent.Reservation) { h.Advance(h.do(r, h.Booking.CheckIn).EndsAt) },
		"a ban": func(h *hall, r *ent.Reservation) {
			require.NoError(h.t, h.Standings.Ban(h.t.Context(), h.staff, r.UserID, time.Time{}, "Noise"))
		},
		"a lifted closure": func(h *hall, _ *ent.Reservation) {
			h.close(h.seat, "08:00", "20:00")
			_, err := h.Closures.Lift(h.t.Context(), h.staff, h.DB.Closure.Query().OnlyIDX(h.t.Context()), "Mended")
			require.NoError(h.t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHall(t)
			r := h.reserve(h.ada, h.seat, "now", "09:00")
			entry := h.join(h.ben, "08:00", "11:00")
			seen := make(chan *ent.Seat, 100)
			require.NoError(t, h.Hub.Follow(t.Context(), h.ben, h.room.ID, nil, func(_ *live.Map, seats []*ent.Seat) {
				for _, seat := range seats {
					seen <- seat
				}
			}))

			free(h, r)
			offer := h.offered(entry)
			require.NotNil(t, offer)
			h.is(offer, rules.Offered)
			assert.Equal(t, []time.Time{h.Now(), h.Now().Add(10 * time.Minute)}, []time.Time{offer.StartsAt.UTC(), offer.Deadline.UTC()})
			assert.Equal(t, []rules.NoticeKind{rules.OfferMade}, h.told(h.ben))
			for seat := (&ent.Seat{}); seat.Version < h.DB.Seat.GetX(t.Context(), h.seat).Version; {
				seat = <-seen
				assert.False(t, seat.ID == h.seat && seat.Status == rules.SeatFree)
			}
		})
	}
}

func TestWhoeverBooksAtOnceFindsTheSeatOffered(t *testing.T) {
	h := newHall(t)
	r, scripts := h.reserve(h.ada, h.seat, "09:00", "10:00"), h.AddReaders(30)
	entry, peer := h.join(h.ben, "09:00", "10:00"), h.Peer()
	tally := together(len(scripts), func(i int) error {
		if i == len(scripts)/2 {
			h.do(r, h.Booking.Cancel)
		}
		_, err := []*apptest.Library{h.Library, peer}[i%2].Booking.Reserve(t.Context(), scripts[i], request(h.seat, "09:00", "10:00"))
		return err
	})
	assert.Equal(t, map[fault.Code]int{fault.SeatTaken: len(scripts)}, tally)
	h.is(h.offered(entry), rules.Offered)
}

func TestTheSeatPassesDownTheLineOverThoseWhoCouldNotReserveIt(t *testing.T) {
	h := newHall(t)
	r, readers := h.reserve(h.ada, h.seat, "12:00", "14:00"), h.AddReaders(45)
	var line []*ent.WaitlistEntry
	for _, reader := range readers {
		line = append(line, h.join(reader, "12:00", "14:00"))
	}
	annex := h.AddRoom("Annex", 40)
	for i := range 39 {
		h.reserve(readers[i], annex.Seats[i], "13:00", "15:00")
	}
	require.NoError(t, h.Standings.Ban(t.Context(), h.staff, readers[39].UserID, time.Time{}, "Noise"))
	_, err := h.Booking.Leave(t.Context(), readers[40], line[40].ID)
	require.NoError(t, err)
	assert.Equal(t, []int{1, 0, 0, 40}, []int{h.position(line[0]), h.position(line[39]), h.position(line[40]), h.position(line[41])})

	h.do(r, h.Booking.Cancel)
	declined := h.do(h.offered(line[41]), h.Booking.Cancel)
	lapsed := h.offered(line[42])
	h.refused(fault.InvalidState, h.attempt(h.Booking.CheckIn, lapsed))
	h.Advance(at("08:10"))
	h.refused(fault.InvalidState, h.attempt(h.Booking.Accept, lapsed))
	accepted := h.do(h.offered(line[43]), h.Booking.Accept, h.Booking.Accept)

	h.is(declined, rules.Cancelled)
	h.is(lapsed, rules.Cancelled)
	h.is(accepted, rules.Pending)
	h.when("12:15", *accepted.Deadline)
	assert.Nil(t, h.offered(line[0]))
	assert.Nil(t, h.offered(line[44]))
}

func TestAcceptingAgainstTheLapseHasOneOutcome(t *testing.T) {
	h := newHall(t)
	r, sweeper := h.reserve(h.ada, h.seat, "20:00", "21:00"), h.Peer()
	for i, reader := range h.AddReaders(10) {
		entry := h.join(reader, "20:00", "21:00")
		h.do(r, h.Booking.Cancel)
		offer := h.offered(entry)
		h.Jump(offer.Deadline.Add(-time.Millisecond))
		var accepting error
		together(2, func(side int) error {
			if side == i%2 {
				accepting = h.attempt(h.Booking.Accept, offer)
				return nil
			}
			h.Jump(*offer.Deadline)
			return sweeper.Booking.Sweep(t.Context())
		})
		if r = offer; accepting == nil {
			h.is(offer, rules.Pending)
		} else {
			h.is(offer, rules.Cancelled)
			r = h.reserve(reader, h.seat, "20:00", "21:00")
		}
	}
}

func TestAnOfferAcceptsItselfUntilAnHourBeforeTheStart(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "08:30", "10:00")
	soon, err := h.Booking.Join(t.Context(), h.ben, h.wish("08:30", "09:00"), true)
	require.NoError(t, err)
	later, err := h.Booking.Join(t.Context(), h.ben, h.wish("09:00", "10:00"), true)
	require.NoError(t, err)
	h.do(r, h.Booking.Cancel)
	h.is(h.offered(soon), rules.Offered)
	h.is(h.offered(later), rules.Pending)
	assert.Equal(t, []rules.NoticeKind{rules.OfferMade, rules.OfferAccepted}, h.told(h.ben))
}

func TestJoiningIsRefusedAsReservingWouldBe(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxUpcoming = 2 })
	h.close(h.seat, "08:00", "2027-04-01 00:00")
	h.reserve(h.ben, h.room.Seats[1], "15:00", "16:00")
	join := func(wish booking.Wish) error {
		_, err := h.Booking.Join(t.Context(), h.ben, wish, false)
		return err
	}
	anySeat, balcony := h.wish("09:00", "10:00"), h.wish("09:00", "10:00")
	anySeat.SeatIDs, balcony.Features = nil, []string{"balcony"}
	h.refused(fault.InvalidState, join(anySeat))
	h.refused(fault.SeatUnavailable, join(balcony))
	h.refused(fault.OffStep, join(h.wish("09:10", "10:00")))
	h.refused(fault.NotReleased, join(h.wish("2027-03-20 09:00", "2027-03-20 10:00")))
	h.refused(fault.AlreadySeated, join(h.wish("15:00", "17:00")))

	assert.Equal(t, h.join(h.ben, "09:00", "10:00").ID, h.join(h.ben, "09:00", "10:00").ID, "a double tap")
	h.refused(fault.QuotaReached, join(h.wish("10:00", "11:00")))
	h.refused(fault.QuotaReached, h.try(h.ben, h.room.Seats[1], "18:00", "19:00"))
	h.Advance(at("10:00"))
	h.reserve(h.ben, h.room.Seats[1], "18:00", "19:00")
}

func TestAnOfferEndsThePersonsOtherEntriesForThatTime(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "12:00", "14:00")
	whole, half := h.join(h.ben, "12:00", "14:00"), h.join(h.ben, "12:00", "13:00")
	again, err := h.Booking.Join(t.Context(), h.ben, h.wish("12:00", "14:00"), true)
	require.NoError(t, err)
	assert.Equal(t, whole.ID, again.ID)

	h.do(r, h.Booking.Cancel)
	h.is(h.offered(whole), rules.Pending)
	h.do(h.offered(whole), h.Booking.Cancel)
	assert.Nil(t, h.offered(half))
}

func TestAGentlerPolicyOffersAFreeSeatToWhoeverItNowAdmits(t *testing.T) {
	h := newHall(t, func(*rules.Policy) {})
	admit := func(rule rules.Eligibility) {
		_, err := h.Floorplan.UpdatePolicy(t.Context(), access.Operator(), h.DB.Room.GetX(t.Context(), h.room.ID).PolicyID, nil,
			func(p *rules.Policy) error { p.Eligibility = rule; return nil })
		require.NoError(t, err)
	}
	r, entry := h.reserve(h.ada, h.seat, "12:00", "14:00"), h.join(h.ben, "12:00", "14:00")
	admit(`username != "ben"`)
	h.do(r, h.Booking.Cancel)
	require.Nil(t, h.offered(entry))

	admit("")
	require.NotNil(t, h.offered(entry))
	h.is(h.offered(entry), rules.Offered)
}
