package transfer_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/transfer"
)

const roster = `username,name,email,role,groups,Faculty,year
007,"Müller, ""Max""
Jr.",max@example.edu,,postgrad;law,Law,2
ada,=1+1,,读者,,,
desk,,,Staff,,,
root,,,admin,,,
`

var (
	plain = transfer.UserOptions{}
	prune = transfer.UserOptions{DeactivateMissing: true}
)

func (l *library) refuseUsers(file string, options transfer.UserOptions) error {
	_, err := l.ImportUsers(l.t.Context(), admin, strings.NewReader(file), options)
	require.Error(l.t, err)
	return err
}

func TestImportUsers(t *testing.T) {
	l := newLibrary(t)
	assert.Equal(t, "users: 4 created, 0 updated, 0 unchanged\nColumns kept as attributes: faculty, year", l.importUsers(roster, plain))
	p := l.user("007")
	assert.Equal(t, []any{"Müller, \"Max\"\nJr.", "max@example.edu", access.Reader, []string{"postgrad", "law"}, true},
		[]any{*p.Name, *p.Email, p.Role, p.Groups, p.Active})
	assert.Equal(t, map[string]string{"faculty": "Law", "year": "2"}, p.Attributes)
	assert.Equal(t, "=1+1", *l.user("ada").Name)
	assert.Equal(t, access.Staff, l.user("desk").Role)

	assert.Equal(t, "users: 0 created, 0 updated, 4 unchanged\nColumns kept as attributes: faculty, year", l.importUsers(roster, plain))
	entry := l.db.AuditEntry.Query().Where(auditentry.UserID(l.user("root").ID)).OnlyX(t.Context())
	assert.Equal(t, []string{"user.create", "ADMIN"}, []string{entry.Action, entry.To})
}

func TestRosterChangesOnlyItsColumns(t *testing.T) {
	l := newLibrary(t)
	l.importUsers(roster, plain)
	assert.Equal(t, "users: 0 created, 1 updated, 1 unchanged\nColumns kept as attributes: campus, year",
		l.importUsers("学号;邮箱;角色;YEAR;campus\n007;;;;North\nroot;;;;\n", plain))
	p := l.user("007")
	assert.Nil(t, p.Email)
	assert.NotNil(t, p.Name)
	assert.Equal(t, []string{"postgrad", "law"}, p.Groups)
	assert.Equal(t, map[string]string{"faculty": "Law", "campus": "North"}, p.Attributes)
	assert.Equal(t, access.Admin, l.user("root").Role, "an empty role demotes nobody")
}

func TestARosterMayBeHeadedAsTheAccountsPageIs(t *testing.T) {
	l := newLibrary(t)
	assert.Equal(t, "users: 1 created, 0 updated, 0 unchanged",
		l.importUsers("Username,Full name,Mail address,Role,Groups\nada,Ada Berg,ada@example.edu,Reader,law\n", plain))
	p := l.user("ada")
	assert.Equal(t, []*string{new("Ada Berg"), new("ada@example.edu")}, []*string{p.Name, p.Email})
}

func TestSpellingsOfAUsernameAreOneAccount(t *testing.T) {
	l := newLibrary(t)
	assert.Equal(t, "users: 1 created, 0 updated, 0 unchanged", l.importUsers("username\ns123\nS123\n\"s123 \"\n", plain))
	assert.Equal(t, "users: 0 created, 1 updated, 0 unchanged", l.importUsers("username,name\nＳ１２３,Sam\n", plain))
	assert.Equal(t, "Sam", *l.user("s123").Name)
}

func TestAnAttributeTwiceIsRefused(t *testing.T) {
	l := newLibrary(t)
	assert.ErrorContains(t, l.refuseUsers("username,year,Year\nada,1,2\n", plain), `the column "year" twice`)
}

func TestPasswordsAreNeverStored(t *testing.T) {
	l := newLibrary(t)
	assert.Contains(t, l.importUsers("username,Password\nada,secret\n", plain), "not used: Password")
	assert.Empty(t, l.user("ada").Attributes)
}

func TestEveryBadUserRowIsNamed(t *testing.T) {
	l := newLibrary(t)
	err := l.refuseUsers("username,name,email,role\nada,Ada,,\n,Nobody,,\nben,,ben at home,boss\nADA,Adam,,\ncy,"+strings.Repeat("x", 255)+"\ndi,\x1b[32mDi\nTotal: 6\n", plain)
	assert.Equal(t, []string{
		`row 3, column "username": The username is empty.`,
		`row 4, column "role": "boss" is not a role. Write reader, staff or admin.`,
		`row 4, column "email": "ben at home" is not an address like ada@example.edu.`,
		`row 5, column "username": "ADA" is also in row 2, and the two differ in name.`,
		`row 6, column "name": "xxxxxxxxxxxxxxxxxxxx"… is longer than 254 characters.`,
		`row 7, column "name": "\x1b[32mDi" holds a character that cannot be shown.`,
		`row 8, column "name": The row ends after "Total: 6". Give it the header's columns, or remove it.`,
	}, problems(t, err))
	assert.Zero(t, l.db.User.Query().CountX(t.Context()))
}

func TestDeactivateMissing(t *testing.T) {
	l := newLibrary(t)
	l.importUsers(roster, plain)
	l.importSeats(clean, berlin)
	ada := l.user("ada")
	for _, id := range []int{ada.ID, l.user("007").ID} {
		l.db.Credential.Create().SetUserID(id).SetKind(credential.KindToken).SetHash([]byte{byte(id)}).SetCreatedAt(nine).ExecX(t.Context())
	}
	reservation, err := l.booking.Reserve(t.Context(), access.Actor{UserID: ada.ID, Role: ada.Role},
		booking.Request{SeatID: l.seat("8").ID, EndsAt: nine.Add(time.Hour)})
	require.NoError(t, err)

	const onlyOne, tally = "username\n007\n", "users: 0 created, 0 updated, 1 unchanged, 1 deactivated"
	assert.ErrorContains(t, l.refuseUsers("username\n", prune), "lists nobody")
	assert.Contains(t, l.importUsers(onlyOne, transfer.UserOptions{DeactivateMissing: true, DryRun: true}), tally)
	l.importUsers(onlyOne, plain)
	require.True(t, l.user("ada").Active)

	assert.Equal(t, tally, l.importUsers(onlyOne, prune))
	assert.Equal(t, ada.ID, l.db.User.Query().Where(user.Active(false)).OnlyIDX(t.Context()), "staff and admins stay")
	assert.Equal(t, l.user("007").ID, l.db.Credential.Query().OnlyX(t.Context()).UserID)
	assert.Equal(t, rules.Cancelled, l.db.Reservation.GetX(t.Context(), reservation.ID).Status)
	assert.Equal(t, rules.SeatFree, l.seat("8").Status)
	assert.Zero(t, l.db.Violation.Query().CountX(t.Context()))
	assert.Equal(t, "users: 0 created, 0 updated, 1 unchanged", l.importUsers(onlyOne, prune))

	assert.Equal(t, "users: 0 created, 1 updated, 0 unchanged", l.importUsers("username\nada\n", plain))
	assert.True(t, l.user("ada").Active)
}

func TestTheLastAdminStays(t *testing.T) {
	l := newLibrary(t)
	l.importUsers(roster, plain)
	assert.Equal(t, []string{`row 3, column "role": "root" is the last admin. Make someone else an admin first.`},
		problems(t, l.refuseUsers("username,role\nada,admin\nroot,reader\n", plain)))

	l.importUsers("username,role\nada,admin\n", plain)
	l.importUsers("username,role\nroot,reader\n", plain)
	assert.Equal(t, access.Reader, l.user("root").Role)
}

func TestAnImportedAdminSpendsTheSetupLink(t *testing.T) {
	l := newLibrary(t)
	l.db.Credential.Create().SetKind(credential.KindSetupLink).SetHash([]byte{1}).SetCreatedAt(nine).ExecX(t.Context())
	l.importUsers("username\nada\n", plain)
	require.Equal(t, 1, l.db.Credential.Query().CountX(t.Context()))
	l.importUsers(roster, plain)
	assert.Zero(t, l.db.Credential.Query().CountX(t.Context()))
}

func TestUnchangedPeopleAreNotLocked(t *testing.T) {
	l := newLibrary(t)
	l.importUsers(roster, plain)
	require.NoError(t, l.db.Write(t.Context(), func(tx *store.Tx) error {
		tx.User.Query().Where(user.UsernameNEQ("007")).ForUpdate().AllX(t.Context())
		assert.Equal(t, "users: 1 created, 1 updated, 1 unchanged\nColumns kept as attributes: year",
			l.importUsers("username,year\n007,3\nada,\nnew,1\n", prune))
		return nil
	}))
}

func TestAPromotionEndsThePersonsPasswordLink(t *testing.T) {
	l := newLibrary(t)
	l.importUsers(roster, plain)
	for _, username := range []string{"007", "ada"} {
		l.db.Credential.Create().SetUserID(l.user(username).ID).SetKind(credential.KindPasswordLink).
			SetHash([]byte(username)).SetCreatedAt(time.Now()).ExecX(t.Context())
	}
	l.importUsers("username,role,name\n007,reader,Max\nada,admin,Ada\n", plain)
	assert.Equal(t, l.user("007").ID, l.db.Credential.Query().OnlyX(t.Context()).UserID)
}
