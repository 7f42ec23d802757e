package booking_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

const in, out = true, false

func (h *hall) pass(entering bool, clock string) {
	_, err := h.Booking.Pass(h.t.Context(), h.device(access.Gate), []booking.Passage{{Username: "ada", Entering: entering, At: at(clock)}})
	require.NoError(h.t, err)
}

// seatedBehindGate returns a hall in which ada came in and sat down at 08:00.
func seatedBehindGate(t *testing.T, until string, policy ...func(*rules.Policy)) (*hall, *ent.Reservation) {
	h := newHall(t, append(policy, proving(rules.ByGate))...)
	h.pass(in, "07:58")
	return h, h.do(h.reserve(h.ada, h.seat, "now", until), h.Booking.CheckIn)
}

func TestALateExitCountsAgainstTheStayThatFollows(t *testing.T) {
	h, _ := seatedBehindGate(t, "09:00")
	next := h.reserve(h.ada, h.seat, "09:00", "12:00")
	h.Advance(at("09:01"))
	h.pass(out, "08:59")
	h.is(next, rules.Away)
	assert.Zero(t, h.stored(next).BreaksTaken, "the break was the first stay's")
}

func TestALateExitTakesTheNextStaysBreakIfItsOwnHadNone(t *testing.T) {
	h, first := seatedBehindGate(t, "09:00")
	next := h.reserve(h.ada, h.seat, "09:00", "12:00")
	h.do(first, h.Booking.StepAway, h.Booking.Return)
	h.Advance(at("09:00:05"))
	h.pass(out, "08:59:50")
	h.is(next, rules.Away)
	assert.Equal(t, 1, h.stored(next).BreaksTaken)
}

func TestATurnstilesEventsMayComeLateTwiceOrOutOfOrder(t *testing.T) {
	h := newHall(t, proving(rules.ByGate))
	pass := func(entering bool, clock string) {
		unknown, err := h.Booking.Pass(t.Context(), h.device(access.Gate), []booking.Passage{
			{Username: " ADA", Entering: entering, At: at(clock)}, {Username: "nobody", At: at(clock)},
		})
		require.NoError(t, err)
		assert.Equal(t, []string{"nobody"}, unknown)
	}
	r := h.reserve(h.ada, h.seat, "now", "11:00")
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.CheckIn, r))
	pass(in, "07:58")
	pass(out, "07:50")
	h.do(r, h.Booking.CheckIn)

	h.Advance(at("09:00"))
	pass(out, "08:20")
	pass(out, "08:20")
	h.is(r, rules.Away)
	h.when("09:30", *h.stored(r).Deadline)
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.Return, r))
	pass(in, "08:55")
	pass(out, "08:50")
	h.is(r, rules.CheckedIn)
	pass(out, "09:00")
	h.is(r, rules.Completed)

	pass(in, "09:00:01")
	gone := h.do(h.reserve(h.ada, h.seat, "now", "11:00"), h.Booking.CheckIn)
	pass(out, "09:00:02")
	h.Advance(at("10:00"))
	h.is(gone, rules.Completed)

	_, err := h.Booking.Pass(t.Context(), h.device(access.Gate), []booking.Passage{{Username: "ada", At: at("12:00")}})
	h.refused(fault.InvalidInput, err)
}

func TestALateExitGetsTheBreakThatWasDueThen(t *testing.T) {
	h, r := seatedBehindGate(t, "15:00", func(p *rules.Policy) { p.AwayCount, p.MaxLength = 0, 8*time.Hour })
	h.Advance(at("13:01"))
	h.pass(out, "12:58")
	h.is(r, rules.Away)
	h.when("14:01", *h.stored(r).Deadline)
}

func TestAReportCountsOnlyIfItCameBeforeTheExit(t *testing.T) {
	for left, want := range map[string]rules.Status{"10:00": rules.Away, "10:02:30": rules.Completed} {
		t.Run(left, func(t *testing.T) {
			h, r := seatedBehindGate(t, "12:00")
			h.Advance(at("10:02"))
			require.NoError(t, h.report(h.ben, h.seat))
			h.Advance(at("10:03"))
			h.pass(out, left)
			h.is(r, want)
		})
	}
}

func TestALateExitTakesBackWhatATimelyOneWouldHaveSpared(t *testing.T) {
	for name, c := range map[string]struct {
		reported bool
		left     string
		kind     rules.ViolationKind
		verdict  rules.Verdict
	}{
		"before the end":           {false, "08:59", rules.ViolationNoCheckOut, rules.Revoked},
		"after the end":            {false, "09:00:30", rules.ViolationNoCheckOut, rules.Recorded},
		"before the check-in":      {false, "07:59", rules.ViolationNoCheckOut, rules.Recorded},
		"before a report ran out":  {true, "08:19", rules.ViolationUnattended, rules.Revoked},
		"after the report ran out": {true, "08:21", rules.ViolationUnattended, rules.Recorded},
	} {
		for _, swept := range []bool{true, false} {
			t.Run(fmt.Sprint(name, ", swept ", swept), func(t *testing.T) {
				h, r := seatedBehindGate(t, "09:00", func(p *rules.Policy) { p.RequireCheckOut = true })
				arrives := at("09:01")
				if c.reported {
					require.NoError(t, h.report(h.ben, h.seat))
					arrives = at("08:21")
				}
				if h.Advance(arrives.Add(-2 * time.Minute)); swept {
					h.Advance(arrives)
				}
				h.Jump(arrives)
				h.pass(out, c.left)

				v := h.DB.Violation.Query().OnlyX(t.Context())
				assert.Equal(t, []any{r.ID, c.kind, c.verdict}, []any{v.ReservationID, v.Kind, v.Verdict})
				assert.Equal(t, c.verdict == rules.Revoked, slices.Contains(h.told(h.ada), rules.ViolationRevoked))
			})
		}
	}
}

func (h *hall) passTogether(entered, left string) {
	_, err := h.Booking.Pass(h.t.Context(), h.device(access.Gate), []booking.Passage{
		{Username: "ada", Entering: in, At: at(entered)}, {Username: "ada", Entering: out, At: at(left)},
	})
	require.NoError(h.t, err)
}

func TestAnExitBesideALaterEntryExcusesOnlyWhatLiesBetweenThem(t *testing.T) {
	for back, want := range map[string]rules.Verdict{"08:15": rules.Recorded, "09:00:30": rules.Revoked} {
		t.Run(back, func(t *testing.T) {
			h, _ := seatedBehindGate(t, "09:00", func(p *rules.Policy) { p.RequireCheckOut = true })
			h.Advance(at("09:01"))
			h.passTogether(back, "08:10")
			assert.Equal(t, want, h.DB.Violation.Query().OnlyX(t.Context()).Verdict)
		})
	}
}

func TestPassagesSentTogetherLeaveAStayAsTheLastOneFindsIt(t *testing.T) {
	h, r := seatedBehindGate(t, "12:00")
	h.Advance(at("10:30"))
	h.passTogether("10:29:30", "10:29")
	h.is(r, rules.CheckedIn)

	h.Advance(at("10:40"))
	h.pass(out, "10:40")
	h.Advance(at("11:05"))
	h.passTogether("11:00", "11:05")
	h.is(r, rules.Away)
	h.when("12:05", *h.stored(r).Deadline)
}

func TestAnExitFromABacklogWaitsForTheEntryThatMayFollow(t *testing.T) {
	h, r := seatedBehindGate(t, "11:00")
	h.do(r, h.Booking.StepAway)
	h.Advance(at("08:11"))
	h.do(r, h.Booking.Return)
	h.Advance(at("08:20"))
	h.pass(out, "08:01")
	h.pass(in, "08:10")
	h.Advance(at("09:00"))
	h.is(r, rules.CheckedIn)

	h.pass(out, "08:50")
	h.Advance(at("09:02"))
	h.is(r, rules.Completed)
}
