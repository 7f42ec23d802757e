package people_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
)

// addMarked makes a person with the mark in every text that is stored about them.
func (l *library) addMarked(mark string, role access.Role, staff access.Actor, seatID int) access.Actor {
	l.t.Helper()
	person := l.add(mark, role)
	l.update(person, people.Change{Name: new(mark + " name"), Email: new(mark + "@example.edu"), Attributes: &map[string]string{"card": mark + " card"}})
	_, _, err := l.accounts.CreateToken(l.t.Context(), operator, account.NewToken{UserID: person.UserID, Name: mark + " token"})
	require.NoError(l.t, err)
	require.NoError(l.t, l.SetFavourite(l.t.Context(), person, seatID, true))
	l.liveALife(person, staff, seatID, mark)
	return person
}

func mentionOf(person access.Actor) string {
	return fmt.Sprintf(`"(user|actor)_id":%d\b`, person.UserID)
}

func TestErasingLeavesNoMark(t *testing.T) {
	l := newLibrary(t)
	ctx, sam := t.Context(), l.add("sam", access.Staff)
	ada, bob := l.addMarked("lovelace", access.Reader, sam, 1), l.addMarked("babbage", access.Reader, sam, 2)
	l.reserve(ada, 1, "lovelace live")
	before := l.dump()
	require.Regexp(t, mentionOf(ada), before)

	require.NoError(t, l.Erase(ctx, operator, ada.UserID))
	after := l.dump()
	assert.NotContains(t, after, "lovelace")
	assert.NotRegexp(t, mentionOf(ada), after)
	for _, kept := range []string{"babbage", "\nreservations ", "\nviolations ", "\ncomplaints "} {
		assert.Equal(t, strings.Count(before, kept), strings.Count(after, kept), kept)
	}
	l.reserve(bob, 1, "")
	l.requireSound()
	requireFault(t, l.Erase(ctx, operator, ada.UserID), fault.NotFound, "id")
}

func TestAnAdminErasesThemselves(t *testing.T) {
	l := newLibrary(t)
	l.add("root", access.Admin)
	sam := l.add("samuel", access.Admin)
	l.addMarked("babbage", access.Reader, sam, 1)

	require.NoError(t, l.Erase(t.Context(), sam, sam.UserID))
	after := l.dump()
	assert.NotContains(t, after, "samuel")
	assert.NotRegexp(t, mentionOf(sam), after)
	assert.Regexp(t, "audit_entries .*babbage asked", after, "the reasons that they gave are other people's records")
	assert.Contains(t, after, "user.erase")
}

func TestExport(t *testing.T) {
	l := newLibrary(t)
	ctx, sam := t.Context(), l.add("samuel", access.Staff)
	ada := l.addMarked("lovelace", access.Reader, sam, 7)
	l.addMarked("babbage", access.Reader, sam, 2)
	l.db.User.UpdateOneID(ada.UserID).SetPasswordHash("argon2id").ExecX(ctx)

	document, err := l.Export(ctx, ada, ada.UserID)
	require.NoError(t, err)
	assert.True(t, json.Valid([]byte(document)))
	for _, text := range []string{"name", "card", "token", "key", "appeal", "decision", "note", "asked", "needs", "sanction"} {
		assert.Contains(t, document, "lovelace "+text)
	}
	for _, text := range []string{`"room": "Hall"`, `"seat": "A7"`, `"startsAt": "2027-03-01T09:00:00+00:00"`, `"by": "staff"`} {
		assert.Contains(t, document, text)
	}
	assert.NotRegexp(t, `babbage|samuel|argon2id|hash|_id`, document)

	// What they did as staff stays theirs to see, but not to whom.
	l.update(sam, people.Change{Role: new(access.Reader)})
	document, err = l.Export(ctx, operator, sam.UserID)
	require.NoError(t, err)
	assert.Contains(t, document, "COMPLAINT_FILED")
	assert.Contains(t, document, "user.accommodate")
	assert.NotRegexp(t, `babbage|lovelace`, document)
	requireFault(t, errOf(l.Export(ctx, operator, 999)), fault.NotFound, "id")
}
