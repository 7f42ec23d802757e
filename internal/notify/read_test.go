package notify_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func TestANoticeExistsOnlyForItsPersonAndStaff(t *testing.T) {
	f, ctx := open(t), t.Context()
	ada, bo := f.person("ada", ""), f.person("bo", "")
	reservation := &ent.Reservation{ID: 7, UserID: ada.UserID}
	hers, his := f.draft(ada, rules.StartsSoon), f.draft(bo, rules.ComplaintFiled)
	hers.ReservationID, his.ReservationID = reservation.ID, reservation.ID
	id := f.store(his, hers)

	for name, c := range map[string]struct {
		actor access.Actor
		sees  []int
	}{
		"its person":     {ada, []int{id}},
		"staff":          {staff, []int{id}},
		"another reader": {bo, nil},
		"anonymous":      {access.Actor{}, nil},
		"her own kiosk":  {access.Actor{UserID: ada.UserID, Device: access.Kiosk}, nil},
	} {
		one, err := f.Notice(ctx, c.actor, id)
		require.NoError(t, err)
		assert.Equal(t, c.sees != nil, one != nil, name)
		page, err := f.Notices(ctx, c.actor, ada.UserID, false, firstPage)
		require.NoError(t, err)
		assert.ElementsMatch(t, c.sees, ids(page.Rows), name)
		about, err := f.About(ctx, c.actor, reservation)
		require.NoError(t, err)
		assert.ElementsMatch(t, c.sees, ids(about), name)
		unread, err := f.Unread(ctx, c.actor, ada.UserID)
		require.NoError(t, err)
		assert.Len(t, c.sees, unread, name)
	}

	_, err := f.Undelivered(ctx, ada, firstPage)
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
	_, err = f.Resend(ctx, ada, id)
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
	_, err = f.Since(ctx, access.Actor{}, 0)
	assert.Equal(t, fault.Unauthenticated, fault.CodeOf(err))
	assert.Equal(t, fault.Unauthenticated, fault.CodeOf(f.MarkRead(ctx, access.Actor{}, nil)))
}

func TestListingAndMarkingRead(t *testing.T) {
	f, ctx := open(t), t.Context()
	ada, bo := f.person("ada", ""), f.person("bo", "")
	ada.Role = access.Staff
	tell := func(to access.Actor) int { return f.store(f.draft(to, rules.Blocked)) }
	first, second, his, third := tell(ada), tell(ada), tell(bo), tell(ada)
	unread := func(of access.Actor) []int {
		page, err := f.Notices(ctx, of, of.UserID, true, firstPage)
		require.NoError(t, err)
		return ids(page.Rows)
	}

	since, err := f.Since(ctx, ada, first)
	require.NoError(t, err)
	assert.Equal(t, []int{second, third}, ids(since))
	page, err := f.Notices(ctx, ada, ada.UserID, false, store.Page{Size: 1, After: third})
	require.NoError(t, err)
	assert.Equal(t, []int{second}, ids(page.Rows))
	assert.True(t, page.More)

	require.NoError(t, f.MarkRead(ctx, ada, []int{}))
	require.NoError(t, f.MarkRead(ctx, ada, []int{second, his}))
	assert.Equal(t, []int{third, first}, unread(ada))

	f.elapsed.Add(int64(time.Hour))
	require.NoError(t, f.MarkRead(ctx, ada, nil))
	assert.Empty(t, unread(ada))
	assert.Equal(t, []int{his}, unread(bo))
	assert.Equal(t, morning, f.notice(second).ReadAt.UTC())
}
