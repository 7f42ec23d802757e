package account

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

func TestTokensComeInTheOrderOfTheNames(t *testing.T) {
	f := newFixture(t)
	const people = 70_000 // more than a statement has parameters
	_, err := f.db.Pool.Exec(t.Context(), `
		INSERT INTO users (id, username, username_key, created_at)
		SELECT n, 's' || n, 's' || n, now() FROM generate_series(1, $1::int) n`, people)
	require.NoError(t, err)
	usernames := make([]string, people)
	for i := range usernames {
		usernames[i] = fmt.Sprint("S", people-i)
	}
	tokens, err := f.CreateTokens(t.Context(), operator, usernames)
	require.NoError(t, err)
	require.Len(t, tokens, people)

	// Known and unknown secrets share batches, and each gets its own answer.
	assert.Equal(t, map[fault.Code]int{"": 500, fault.Unauthenticated: 500}, race(1000, func(i int) error {
		secret, owner := tokens[i*70], people-i*70
		if i%2 == 1 {
			secret, owner = secret+"x", 0
		}
		who, err := f.Authenticate(t.Context(), secret)
		assert.Equal(t, owner, who.Actor.UserID)
		return err
	}))
}

func TestTokensAreAllOrNothing(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Staff)
	f.deactivate(f.add("gone", access.Reader))

	for username, code := range map[string]fault.Code{"nobody": fault.NotFound, "gone": fault.InvalidState, "a\x00": fault.InvalidInput} {
		_, err := f.CreateTokens(t.Context(), operator, []string{"ada", username})
		requireFault(t, err, code, "usernames")
	}
	_, err := f.CreateTokens(t.Context(), actorOf(ada), []string{"ada"})
	requireFault(t, err, fault.Forbidden, "")
	assert.Zero(t, f.db.Credential.Query().CountX(t.Context()))

	tokens, err := f.CreateTokens(t.Context(), operator, []string{"ada", "ada"})
	require.NoError(t, err)
	assert.NotEqual(t, tokens[0], tokens[1])
	assert.Equal(t, []string{"user.create", "token.create", "token.create"}, f.auditedActions(ada))
}

// hall makes a room, in a building with another id.
func (f *fixture) hall() *ent.Room {
	ctx := f.t.Context()
	zone, err := calendar.LoadZone("Europe/Berlin")
	require.NoError(f.t, err)
	f.db.Building.Create().SetName("Annex").SetTimeZone(zone).ExecX(ctx)
	main := f.db.Building.Create().SetName("Main").SetTimeZone(zone).SaveX(ctx)
	return f.db.Room.Create().SetName("Hall").SetBuilding(main).SetPolicyID(f.db.RoomPolicy.Query().FirstIDX(ctx)).SetHours(calendar.Week{}).SaveX(ctx)
}

func TestADeviceHasItsPlaceAndNoRole(t *testing.T) {
	f := newFixture(t)
	root, hall := f.add("root", access.Admin), f.hall()
	for input, want := range map[NewToken]access.Actor{
		{}: actorOf(root),
		{Scope: access.Gate, BuildingID: hall.BuildingID}:  {UserID: root.ID, Device: access.Gate, Place: hall.BuildingID},
		{Scope: access.Kiosk, BuildingID: hall.BuildingID}: {UserID: root.ID, Device: access.Kiosk, Place: hall.BuildingID},
		{Scope: access.Door, RoomID: hall.ID}:              {UserID: root.ID, Device: access.Door, Place: hall.ID},
	} {
		token, secret, err := f.CreateToken(t.Context(), actorOf(root), input)
		require.NoError(t, err)
		who, err := f.Authenticate(t.Context(), secret)
		require.NoError(t, err)
		assert.Equal(t, Identity{want, token.ID}, who)
		_, _, err = f.CreateToken(t.Context(), who.Actor, NewToken{})
		assert.Equal(t, want.Device != "", fault.CodeOf(err) == fault.Forbidden)
	}
}

func TestHowADevicesTokenEnds(t *testing.T) {
	for name, end := range map[string]func(*fixture, *ent.Credential){
		"expired": func(f *fixture, _ *ent.Credential) { f.wait(time.Hour) },
		"revoked": func(f *fixture, c *ent.Credential) {
			require.NoError(f.t, f.RevokeToken(f.t.Context(), operator, c.ID))
		},
		"demoted":     func(f *fixture, _ *ent.Credential) { f.db.User.Update().SetRole(access.Staff).ExecX(f.t.Context()) },
		"deactivated": func(f *fixture, _ *ent.Credential) { f.db.User.Update().SetActive(false).ExecX(f.t.Context()) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			token, secret, err := f.CreateToken(t.Context(), operator, NewToken{
				UserID: f.add("root", access.Admin).ID, Scope: access.Door, RoomID: f.hall().ID, ExpiresAt: new(epoch.Add(time.Hour)),
			})
			require.NoError(t, err)
			who, err := f.Authenticate(t.Context(), secret)
			require.NoError(t, err)
			f.Watch(who, func() {})
			ended, err := f.CheckWatched(t.Context())
			require.NoError(t, err)
			require.Zero(t, ended)

			end(f, token)
			assert.False(t, f.accepts(secret))
			ended, err = f.CheckWatched(t.Context())
			require.NoError(t, err)
			assert.Equal(t, 1, ended)
		})
	}
}

func TestTokensThatMakeNoSense(t *testing.T) {
	f := newFixture(t)
	root, ada, hall := f.add("root", access.Admin), f.add("ada", access.Staff), f.hall()
	for _, bad := range []struct {
		input NewToken
		code  fault.Code
		field string
	}{
		{NewToken{Name: "a\x00"}, fault.InvalidInput, "name"},
		{NewToken{Scope: "ROOF"}, fault.InvalidInput, "scope"},
		{NewToken{ExpiresAt: &epoch}, fault.InvalidInput, "expiresAt"},
		{NewToken{UserID: 999}, fault.NotFound, "userId"},
		{NewToken{UserID: ada.ID, Scope: access.Door, RoomID: hall.ID}, fault.InvalidState, "userId"},
		{NewToken{BuildingID: hall.BuildingID}, fault.InvalidInput, "buildingId"},
		{NewToken{Scope: access.Gate}, fault.InvalidInput, "buildingId"},
		{NewToken{Scope: access.Kiosk, BuildingID: 999}, fault.NotFound, "buildingId"},
		{NewToken{Scope: access.Kiosk, BuildingID: hall.BuildingID, RoomID: hall.ID}, fault.InvalidInput, "roomId"},
		{NewToken{Scope: access.Door}, fault.InvalidInput, "roomId"},
		{NewToken{Scope: access.Door, RoomID: 999}, fault.NotFound, "roomId"},
	} {
		_, _, err := f.CreateToken(t.Context(), actorOf(root), bad.input)
		requireFault(t, err, bad.code, bad.field)
	}
	assert.Zero(t, f.db.Credential.Query().CountX(t.Context()))
}

func TestAdminsSeeTokensAndNoOtherCredential(t *testing.T) {
	f := newFixture(t)
	ctx, page := t.Context(), store.Page{Size: 10}
	root, ada := f.add("root", access.Admin), f.add("ada", access.Staff)
	session, err := f.Authenticate(ctx, f.signIn("ada"))
	require.NoError(t, err)
	f.token("root")
	token, _, err := f.CreateToken(ctx, actorOf(root), NewToken{Name: " Reports ", UserID: ada.ID})
	require.NoError(t, err)

	for userID, want := range map[int][]string{0: {"Reports", ""}, ada.ID: {"Reports"}} {
		found, err := f.Tokens(ctx, operator, userID, page)
		require.NoError(t, err)
		assert.Equal(t, want, store.Column(found.Rows, func(c *ent.Credential) string { return c.Name }))
	}
	sees := func(actor access.Actor, id int) bool {
		found, err := f.Token(ctx, actor, id)
		require.NoError(t, err)
		return found != nil
	}
	assert.True(t, sees(operator, token.ID))
	assert.False(t, sees(actorOf(ada), token.ID))
	assert.False(t, sees(operator, session.CredentialID))
	_, err = f.Tokens(ctx, actorOf(ada), ada.ID, page)
	requireFault(t, err, fault.Forbidden, "")
	requireFault(t, f.RevokeToken(ctx, actorOf(ada), token.ID), fault.Forbidden, "")
	requireFault(t, f.RevokeToken(ctx, operator, session.CredentialID), fault.NotFound, "id")

	require.NoError(t, f.RevokeToken(ctx, operator, token.ID))
	assert.Equal(t, []string{"user.create", "token.create", "token.revoke"}, f.auditedActions(ada))
}
