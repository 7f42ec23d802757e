package people_test

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/sanction"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func (l *library) forget() {
	l.t.Helper()
	require.NoError(l.t, l.Forget(l.t.Context()))
	l.requireSound()
}

func TestRetention(t *testing.T) {
	l := newLibrary(t)
	for _, months := range []int{0, 1_201} {
		requireFault(t, l.SetRetention(t.Context(), operator, months), fault.InvalidInput, "months")
	}
	require.NoError(t, l.SetRetention(t.Context(), operator, 1_200))
	months, err := l.Retention(t.Context(), operator)
	require.NoError(t, err)
	assert.Equal(t, 1_200, months)
	l.forget()
}

func TestOldRecordsLoseTheirPerson(t *testing.T) {
	l := newLibrary(t)
	ctx, ada, sam := t.Context(), l.add("ada", access.Reader), l.add("sam", access.Admin)
	require.NoError(t, l.SetRetention(ctx, sam, 1))
	l.liveALife(ada, sam, 1, "ancient")
	l.wait(30 * day)
	before := l.dump()
	l.forget()
	require.Equal(t, before, l.dump(), "nothing is old yet")

	l.wait(2 * day)
	l.forget()
	after := l.dump()
	assert.NotContains(t, after, "ancient")
	assert.NotRegexp(t, `"(user_id|actor_id|gate_at)":[^n]`, after)
	assert.Equal(t, 2, l.db.Reservation.Query().CountX(ctx))
	assert.Equal(t, 1, l.db.Violation.Query().CountX(ctx))
	l.forget()
	assert.Equal(t, after, l.dump(), "nothing is left to do")
}

func TestForgettingKeepsWhatIsRecentOrUnsettled(t *testing.T) {
	l := newLibrary(t)
	ctx, sam := t.Context(), l.add("sam", access.Staff)
	appellant, decided, scholar := l.add("ada", access.Reader), l.add("bob", access.Reader), l.add("cy", access.Reader)
	open := l.db.Violation.UpdateOne(l.noShow(l.reserve(appellant, 1, ""))).SetVerdict(rules.Appealed).SetAppeal("I was ill.").SaveX(ctx)
	l.wait(15 * time.Minute)
	late := l.noShow(l.reserve(decided, 1, ""))
	l.db.Seat.UpdateOneID(2).SetKind(rules.Assigned).ExecX(ctx)
	require.NoError(t, errOf(l.booking.Assign(ctx, sam, booking.Request{SeatID: 2, UserID: scholar.UserID, EndsAt: nine.Add(900 * day), Reason: "A thesis."})))
	l.wait(400*day + 15*time.Minute)
	late.Update().SetVerdict(rules.Upheld).SetDecidedAt(l.now()).ExecX(ctx)
	l.liveALife(l.add("di", access.Reader), sam, 1, "recent")
	const records = `
		SELECT to_json(r)::text FROM reservations r UNION ALL SELECT to_json(v)::text FROM violations v
		UNION ALL SELECT to_json(s)::text FROM sanctions s UNION ALL SELECT to_json(n)::text FROM notices n
		UNION ALL SELECT to_json(a)::text FROM audit_entries a WHERE reservation_id IS NOT NULL ORDER BY 1`
	before := l.texts(records)

	l.forget()
	assert.Equal(t, before, l.texts(records))
	assert.NotContains(t, l.actions(appellant), "user.create")

	open.Update().SetVerdict(rules.Revoked).SetDecidedAt(l.now()).ExecX(ctx)
	l.wait(400 * day)
	l.forget()
	assert.NotRegexp(t, mentionOf(appellant), l.dump())
}

func TestForgettingNeitherLiftsABanNorBringsOneBack(t *testing.T) {
	l := newLibrary(t)
	ctx, banned, pardoned := t.Context(), l.add("ada", access.Reader), l.add("bob", access.Reader)
	earlier := l.noShow(l.reserve(banned, 1, ""))
	l.wait(15 * time.Minute)
	l.sanction(banned, rules.Ban, "in force")
	l.sanction(pardoned, rules.Ban, "lifted")
	l.wait(day)
	l.sanction(pardoned, rules.Unban, "pardon")
	l.wait(400 * day)

	l.forget()
	assert.Equal(t, []string{"in force"}, l.db.Sanction.Query().Select(sanction.FieldReason).StringsX(ctx))
	assert.Zero(t, l.db.Violation.GetX(ctx, earlier.ID).UserID)
	_, err := l.booking.Reserve(ctx, banned, booking.Request{SeatID: 1, EndsAt: l.now().Add(time.Hour)})
	assert.Equal(t, fault.Blocked, fault.CodeOf(err))
	l.reserve(pardoned, 1, "")
}

// Two of three spent strikes would otherwise count again, towards a new ban.
func TestForgettingRevivesNoSpentStrike(t *testing.T) {
	l := newLibrary(t)
	ctx, ada := t.Context(), l.add("ada", access.Reader)
	require.NoError(t, l.SetRetention(ctx, operator, 1))
	for _, gap := range []time.Duration{10 * day, day, 9 * day, 12 * day} {
		l.noShow(l.reserve(ada, 1, ""))
		l.wait(gap - 15*time.Minute)
	}
	l.forget()
	assert.Equal(t, 4, l.db.User.Query().Where(user.ID(ada.UserID)).QueryViolations().CountX(ctx))
}

func TestSeveralNodesForgetMoreThanABatch(t *testing.T) {
	l := newLibrary(t)
	_, err := l.db.Pool.Exec(t.Context(), `
		INSERT INTO users (id, username, username_key, created_at) SELECT n, n, n, now() FROM generate_series(1, 50) n;
		INSERT INTO audit_entries (at, action, user_id, actor_id)
		SELECT '2020-01-01', 'user.update', n % 50 + 1, n % 7 + 1 FROM generate_series(1, 6000) n`)
	require.NoError(t, err)
	var nodes sync.WaitGroup
	for range 3 {
		nodes.Go(func() { assert.NoError(t, l.Forget(t.Context())) })
	}
	nodes.Wait()
	assert.Zero(t, l.db.AuditEntry.Query().Where(auditentry.Or(auditentry.UserIDNotNil(), auditentry.ActorIDNotNil())).CountX(t.Context()))
}
