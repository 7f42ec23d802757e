//go:build integration

package notify_test

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http/httptest"
	"net/mail"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/riverqueue/river/rivertype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func openWithMailpit(t *testing.T, flags ...string) (*fixture, *testenv.MailServer) {
	t.Parallel()
	server := testenv.Mail(t, flags...)
	return openWithMail(t, server.URL()), server
}

func recipients(server *testenv.MailServer) []string {
	return store.Column(server.Messages(), func(m testenv.Message) string { return m.To[0].Address })
}

func TestMailIsInThePersonsLanguageWhenItIsSent(t *testing.T) {
	f, server := openWithMailpit(t)
	ada, bo := f.person("ada", "ada@example.edu"), f.person("bo", "bo@example.edu")
	id := f.store(f.draft(ada, rules.StartsSoon), f.draft(bo, rules.StartsSoon))
	f.db.User.UpdateOneID(bo.UserID).SetLanguage(rules.Chinese).ExecX(t.Context())
	f.run()
	f.finish(2)

	languages := map[string]rules.Language{"ada@example.edu": rules.English, "bo@example.edu": rules.Chinese}
	require.ElementsMatch(t, []string{"ada@example.edu", "bo@example.edu"}, recipients(server))
	for _, message := range server.Messages() {
		subject, body := notify.Words(f.notice(id), languages[message.To[0].Address])
		assert.Equal(t, subject, message.Subject)
		assert.Equal(t, body+"\n\nhttps://seats.example.edu\n", message.Text)
		assert.Equal(t, "carrel@seats.example.edu", message.From.Address)
	}
	assert.Equal(t, morning, f.notice(id).SentAt.UTC())
}

func TestWhatIsRolledBackOrDeletedIsNotMailed(t *testing.T) {
	f, server := openWithMailpit(t)
	ctx := t.Context()
	to := func(name string) *ent.Notice { return f.draft(f.person(name, name+"@example.edu"), rules.Blocked) }
	rolledBack, erased, unaddressed := to("rolled-back"), to("erased"), to("unaddressed")
	require.Error(t, f.db.Write(ctx, func(tx *store.Tx) error {
		require.NoError(t, f.Store(ctx, tx, []*ent.Notice{rolledBack}))
		return errors.New("stop")
	}))
	f.db.Notice.DeleteOneID(f.store(erased, unaddressed, to("kept"), to("deleted"))).ExecX(ctx)
	f.db.User.DeleteOneID(erased.UserID).ExecX(ctx)
	f.db.User.UpdateOneID(unaddressed.UserID).ClearEmail().ExecX(ctx)
	f.run()
	f.finish(f.jobs())

	assert.Equal(t, []string{"kept@example.edu"}, recipients(server))
	assert.Empty(t, f.undelivered())
}

func TestMailWaitsForADeadServer(t *testing.T) {
	f, server := openWithMailpit(t)
	server.Kill()
	id := f.store(f.draft(f.person("ada", "ada@example.edu"), rules.Blocked))
	f.run()
	job := f.attempt()
	require.Nil(t, job.FinalizedAt, "it must be tried again")
	assert.Equal(t, []int{id}, f.undelivered())
	assert.Contains(t, *f.notice(id).Failure, "refused")

	server.Restart()
	for ; job.State != rivertype.JobStateCompleted; job = f.attempt() {
		_, err := f.Queue().JobRetry(t.Context(), job.ID)
		require.NoError(t, err)
	}
	assert.Len(t, server.Messages(), 1)
	assert.Empty(t, f.undelivered())
	assert.Nil(t, f.notice(id).Failure)
	assert.NotNil(t, f.notice(id).SentAt)
}

func TestARefusalIsFinalUntilStaffResend(t *testing.T) {
	f, server := openWithMailpit(t, "--smtp-allowed-recipients", `@example\.edu$`)
	ctx := t.Context()
	ada := f.person("ada", "ada@example.org")
	id := f.store(f.draft(ada, rules.Blocked))
	f.run()
	job := f.attempt()
	assert.Equal(t, rivertype.JobStateCancelled, job.State)
	assert.NotContains(t, job.Errors[0].Error, "ada@")
	assert.Contains(t, *f.notice(id).Failure, "550")

	f.db.User.UpdateOneID(ada.UserID).ClearEmail().ExecX(ctx)
	_, err := f.Resend(ctx, staff, id)
	assert.ErrorContains(t, err, "no email address")

	f.db.User.UpdateOneID(ada.UserID).SetEmail("ada@example.edu").ExecX(ctx)
	queued, err := f.Resend(ctx, staff, id)
	require.NoError(t, err)
	assert.Nil(t, queued.FailedAt)
	_, err = f.Resend(ctx, staff, id)
	assert.Equal(t, fault.InvalidState, fault.CodeOf(err))
	_, err = f.Resend(ctx, staff, id+1)
	assert.Equal(t, fault.NotFound, fault.CodeOf(err))
	f.finish(1)
	assert.Equal(t, []string{"ada@example.edu"}, recipients(server))
}

func TestLibraryStaffCannotResendANoticeAboutARound(t *testing.T) {
	f, _ := openWithMailpit(t)
	id := f.store(f.draft(f.person("ada", "ada@example.edu"), rules.PickRejected))
	f.db.Notice.UpdateOneID(id).SetFailedAt(time.Now()).ExecX(t.Context())
	_, err := f.Resend(t.Context(), staff, id)
	assert.Equal(t, fault.NotFound, fault.CodeOf(err))
}

func TestAReminderIsNotMailedLate(t *testing.T) {
	f, server := openWithMailpit(t)
	ada := f.person("ada", "ada@example.edu")
	var late []int
	for _, kind := range []rules.NoticeKind{rules.StartsSoon, rules.CheckInDue, rules.BreakEndsSoon, rules.StayEndsSoon} {
		late = append(late, f.store(f.draft(ada, kind)))
	}
	f.store(f.draft(ada, rules.ViolationRecorded))
	f.elapsed.Add(int64(2 * time.Hour))
	f.run()
	f.finish(5)

	assert.Len(t, server.Messages(), 1)
	assert.ElementsMatch(t, late, f.undelivered())
	_, err := f.Resend(t.Context(), staff, late[0])
	assert.ErrorContains(t, err, "out of date")
}

func TestAReminderIsNotMailedOnceItsHolderHasActed(t *testing.T) {
	f, server := openWithMailpit(t)
	remind := func(name string, kind rules.NoticeKind, status rules.Status, extension time.Duration) {
		holder := f.person(name, name+"@example.edu")
		draft := f.draft(holder, kind)
		draft.ReservationID = f.reserve(name, holder, status, draft.Facts.EndsAt.Add(extension))
		f.store(draft)
	}
	remind("expected", rules.CheckInDue, rules.Pending, 0)
	remind("arrived", rules.CheckInDue, rules.CheckedIn, 0)
	remind("away", rules.BreakEndsSoon, rules.Away, 0)
	remind("back", rules.BreakEndsSoon, rules.CheckedIn, 0)
	remind("staying", rules.StayEndsSoon, rules.CheckedIn, 0)
	remind("extended", rules.StayEndsSoon, rules.CheckedIn, time.Hour)
	f.run()
	f.finish(6)

	assert.ElementsMatch(t, []string{"expected@example.edu", "away@example.edu", "staying@example.edu"}, recipients(server))
	assert.Empty(t, f.undelivered())
}

// reserve stores a reservation, in a building of that name.
func (f *fixture) reserve(building string, holder access.Actor, status rules.Status, end time.Time) (id int) {
	require.NoError(f.t, f.db.Pool.QueryRow(f.t.Context(), `
		WITH building AS (INSERT INTO buildings (name, time_zone) VALUES ($1, 'UTC') RETURNING id),
		     room AS (INSERT INTO rooms (building_id, policy_id, name, hours)
		              SELECT id, (SELECT min(id) FROM room_policies), 'North', '{}' FROM building RETURNING id),
		     seat AS (INSERT INTO seats (room_id, label, x, y, holds, closed, changed_at)
		              SELECT id, 'A1', 0, 0, '', '', $4 FROM room RETURNING id)
		INSERT INTO reservations (seat_id, user_id, status, created_at, starts_at, held_from, ends_at, idempotency_key, request)
		SELECT id, $2, $3, $4, $4, $4, $5, '', '' FROM seat RETURNING id`,
		building, holder.UserID, string(status), morning, end).Scan(&id))
	return id
}

func TestUsersTextNeverBecomesAHeader(t *testing.T) {
	f, server := openWithMailpit(t)
	const hostile = "x\r\nBcc: eve@example.edu\r\n\r\n.\r\nRCPT TO:<eve@example.edu>\r\n<b>{until}</b> %s"
	draft := f.draft(f.person("ada", "Urgent <ada@example.edu>"), rules.ReservationWithdrawn)
	draft.Facts.Room, draft.Facts.Seat, draft.Facts.Reason = hostile, hostile, hostile
	f.store(draft)
	f.run()
	f.finish(1)
	for _, address := range []string{"bo@example.edu\r\nBcc: eve@example.edu", "bo@example.edu, eve@example.edu"} {
		f.store(f.draft(f.person(address, address), rules.Blocked))
		assert.Equal(t, rivertype.JobStateCancelled, f.attempt().State)
	}

	messages := server.Messages()
	require.Len(t, messages, 1)
	assert.Equal(t, []mail.Address{{Address: "ada@example.edu"}}, messages[0].To)
	assert.Empty(t, messages[0].Bcc)
	assert.Equal(t, "Your reservation was withdrawn", messages[0].Subject)
	assert.Contains(t, messages[0].Header.Get("Content-Type"), "text/plain")
	assert.Equal(t, 3, strings.Count(messages[0].Text, strings.ReplaceAll(hostile, "\r", "")))
	assert.Len(t, f.undelivered(), 2)
}

func TestEncryptedMailNeedsATrustedCertificate(t *testing.T) {
	certificate, flags := loopbackCertificate(t)
	for flag, form := range map[string]string{
		"--smtp-require-starttls": "smtp://carrel:secret@HOST?starttls=on",
		"--smtp-require-tls":      "smtps://carrel:secret@HOST",
	} {
		t.Run(flag, func(t *testing.T) {
			server := testenv.Mail(t, append([]string{flag, "--smtp-auth-allow-insecure=false"}, flags...)...)
			f := openWithMail(t, strings.Replace(form, "HOST", strings.TrimPrefix(server.URL(), "smtp://"), 1))
			assert.ErrorContains(t, f.TestMail(t.Context(), "ada@example.edu"), "certificate")

			f.Trust(certificate)
			require.NoError(t, f.TestMail(t.Context(), "ada@example.edu"))
			messages := server.Messages()
			require.Len(t, messages, 1)
			assert.Equal(t, "carrel", messages[0].Username)
		})
	}
}

func TestRequiredEncryptionIsNeverDropped(t *testing.T) {
	server := testenv.Mail(t)
	f := openWithMail(t, server.URL()+"?starttls=on")
	assert.ErrorContains(t, f.TestMail(t.Context(), "ada@example.edu"), "STARTTLS")
	assert.Empty(t, server.Messages())
}

// loopbackCertificate borrows httptest's, and returns the flags that make mailpit use it.
func loopbackCertificate(t *testing.T) (*x509.Certificate, []string) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	write := func(kind string, content []byte) string {
		path := filepath.Join(t.TempDir(), "tls.pem")
		require.NoError(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600))
		return path
	}
	return lender.Certificate(), []string{"--smtp-tls-cert", write("CERTIFICATE", lender.Certificate().Raw), "--smtp-tls-key", write("PRIVATE KEY", key)}
}
