package notify_test

import (
	"errors"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// silentServer accepts connections, and says nothing on them.
func silentServer(t *testing.T) (listener net.Listener, url string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener, "smtp://" + listener.Addr().String()
}

func TestManyNoticesAreStoredInOrderWithAJobForEachAddress(t *testing.T) {
	_, url := silentServer(t)
	f := openWithMail(t, url)
	ada, bo := f.person("ada", "ada@example.edu"), f.person("bo", "")
	var drafts []*ent.Notice
	for range 5_000 {
		drafts = append(drafts, f.draft(bo, rules.Blocked), f.draft(ada, rules.ViolationRecorded))
	}
	for i, draft := range drafts {
		draft.ReservationID = i
	}
	f.store(drafts...)

	stored := f.db.Notice.Query().Order(notice.ByID()).AllX(t.Context())
	require.Len(t, stored, len(drafts))
	for i, n := range stored {
		n.CreatedAt = n.CreatedAt.UTC()
		require.Equal(t, drafts[i], &ent.Notice{UserID: n.UserID, ReservationID: n.ReservationID, Kind: n.Kind, Facts: n.Facts, CreatedAt: n.CreatedAt})
	}
	assert.Equal(t, 1, f.db.Notice.Query().Where(notice.ReservationIDIsNil()).CountX(t.Context()))
	assert.Equal(t, 5_000, f.jobs())
}

func TestWithoutMailNothingIsQueued(t *testing.T) {
	f := open(t)
	id := f.store(f.draft(f.person("ada", "ada@example.edu"), rules.Blocked))
	f.Run(t.Context())
	assert.Nil(t, f.notice(id).SentAt)
	assert.Zero(t, f.jobs())
	assert.ErrorContains(t, f.TestMail(t.Context(), "ada@example.edu"), "CARREL_SMTP_URL")
	_, err := f.Resend(t.Context(), staff, id)
	assert.ErrorContains(t, err, "CARREL_SMTP_URL")
}

func TestAFailedTransactionLeavesNoNoticeAndNoJob(t *testing.T) {
	_, url := silentServer(t)
	f := openWithMail(t, url)
	draft := f.draft(f.person("ada", "ada@example.edu"), rules.Blocked)
	failure := errors.New("stop")
	require.ErrorIs(t, f.db.Write(t.Context(), func(tx *store.Tx) error {
		require.NoError(t, f.Store(t.Context(), tx, []*ent.Notice{draft}))
		return failure
	}), failure)
	assert.Zero(t, f.db.Notice.Query().CountX(t.Context()))
	assert.Zero(t, f.jobs())
}

func TestAStalledMailServerHoldsNothingUp(t *testing.T) {
	listener, url := silentServer(t)
	f := openWithMail(t, url)
	ada := f.person("ada", "ada@example.edu")
	stop := f.run()

	// Each is stored, and its sending begun, while those before it wait for a greeting.
	for range 3 {
		f.store(f.draft(ada, rules.Blocked))
		conn, err := listener.Accept()
		require.NoError(t, err)
		defer conn.Close()
	}
	stop()
	assert.Empty(t, f.undelivered(), "an attempt was left to time out")
}
