package people_test

import (
	"crypto/rand"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func TestWhoMayDoWhat(t *testing.T) {
	l := newLibrary(t)
	ctx, ada := t.Context(), l.add("ada", access.Reader, "law")
	// Weakest first. A device has its owner's id and none of their rights.
	actors := []access.Actor{{UserID: ada.UserID, Device: access.Kiosk}, l.add("bob", access.Reader), ada, l.add("sam", access.Staff), operator}
	for name, c := range map[string]struct {
		allowed string
		call    func(access.Actor) error
	}{
		"search": {"---++", func(a access.Actor) error { return errOf(l.Search(ctx, a, people.Filter{}, page)) }},
		"create": {"----+", func(a access.Actor) error { return errOf(l.Create(ctx, a, people.Change{Username: new("cy")})) }},
		"language": {"--+-+", func(a access.Actor) error {
			return errOf(l.Update(ctx, a, ada.UserID, people.Change{Language: new(rules.Chinese)}))
		}},
		"more": {"----+", func(a access.Actor) error {
			return errOf(l.Update(ctx, a, ada.UserID, people.Change{Language: new(rules.Chinese), Name: new("A")}))
		}},
		"accommodate": {"---++", func(a access.Actor) error {
			return errOf(l.Accommodate(ctx, a, ada.UserID, rules.Accommodation{}, "why"))
		}},
		"groups": {"---++", func(a access.Actor) error { return errOf(l.Groups(ctx, a)) }},
		"update group": {"----+", func(a access.Actor) error {
			return errOf(l.UpdateGroup(ctx, a, "art", people.GroupChange{Add: []int{ada.UserID}}))
		}},
		"delete group": {"----+", func(a access.Actor) error { return l.DeleteGroup(ctx, a, "law") }},
		"export":       {"--+-+", func(a access.Actor) error { return errOf(l.Export(ctx, a, ada.UserID)) }},
		"retention":    {"----+", func(a access.Actor) error { return errOf(l.Retention(ctx, a)) }},
		"set it":       {"----+", func(a access.Actor) error { return l.SetRetention(ctx, a, 2) }},
		"erase":        {"----", func(a access.Actor) error { return l.Erase(ctx, a, ada.UserID) }},
		"favourite":    {"-+++", func(a access.Actor) error { return l.SetFavourite(ctx, a, 1, true) }},
	} {
		assert.Equal(t, fault.Unauthenticated, fault.CodeOf(c.call(access.Actor{})), name)
		for i, sign := range c.allowed {
			assert.Equal(t, map[rune]fault.Code{'-': fault.Forbidden}[sign], fault.CodeOf(c.call(actors[i])), "%s by %v", name, actors[i])
		}
	}
}

func TestDetailsAreTidiedAndNeverLogged(t *testing.T) {
	l := newLibrary(t)
	ada := l.add("ada", access.Reader)
	change := people.Change{
		Username: new(" Lovelace "), Name: new("Ada\nLovelace "), Email: new("lovelace@example.edu"),
		Groups: &[]string{"law ", "art", "law"}, Attributes: &map[string]string{"Year": " 2", "campus": " "},
	}
	p := l.update(ada, change)
	assert.Equal(t, []any{"Lovelace", "lovelace", "Ada\nLovelace", []string{"law", "art"}, map[string]string{"year": "2"}},
		[]any{p.Username, p.UsernameKey, *p.Name, p.Groups, p.Attributes})
	l.update(ada, change)
	assert.Equal(t, []string{"user.create", "user.update"}, l.actions(ada))

	p = l.update(ada, people.Change{Username: new("ada"), Name: new(""), Email: new(""), Groups: new([]string), Attributes: new(map[string]string)})
	assert.Empty(t, p.Groups)
	assert.Empty(t, p.Attributes)
	assert.NotContains(t, l.dump(), "ovelace")
}

func TestBadDetails(t *testing.T) {
	l := newLibrary(t)
	ctx, ada := t.Context(), l.add("ada", access.Reader)
	for change, field := range map[people.Change]string{
		{Username: new(" ")}:                                       "username",
		{Name: new("a\x00")}:                                       "name",
		{Email: new("Ada <ada@example.edu>")}:                      "email",
		{Role: new(access.Role("KING"))}:                           "role",
		{Language: new(rules.Language(""))}:                        "language",
		{Groups: &[]string{""}}:                                    "groups",
		{Groups: &[]string{strings.Repeat("x", 255)}}:              "groups",
		{Attributes: &map[string]string{"": "1"}}:                  "attributes",
		{Attributes: &map[string]string{"year": "\xff"}}:           "attributes",
		{Attributes: &map[string]string{"year": "1", "Year": "2"}}: "attributes",
	} {
		requireFault(t, errOf(l.Update(ctx, operator, ada.UserID, change)), fault.InvalidInput, field)
		if change.Username == nil {
			change.Username = new("bob")
		}
		requireFault(t, errOf(l.Create(ctx, operator, change)), fault.InvalidInput, field)
	}
	requireFault(t, errOf(l.Create(ctx, operator, people.Change{})), fault.InvalidInput, "username")
	requireFault(t, errOf(l.Update(ctx, operator, 999, people.Change{})), fault.NotFound, "id")
	requireFault(t, errOf(l.Update(ctx, operator, l.add("bob", access.Reader).UserID, people.Change{Username: new("ADA")})), fault.AlreadyExists, "username")
}

func TestWhatAChangeEnds(t *testing.T) {
	l := newLibrary(t)
	ctx, ada := t.Context(), l.add("ada", access.Reader)
	r := l.reserve(ada, 1, "")
	require.NoError(t, errOf(l.accounts.CreateTokens(ctx, operator, []string{"ada"})))
	require.NoError(t, errOf(l.accounts.PasswordCode(ctx, operator, "ada")))
	require.NoError(t, errOf(l.accounts.SetupCode(ctx)))
	kinds := func() []string {
		return l.db.Credential.Query().Order(credential.ByID()).Select(credential.FieldKind).StringsX(ctx)
	}

	l.update(ada, people.Change{Name: new("Ada")})
	assert.Equal(t, []string{"token", "password_link", "setup_link"}, kinds())
	l.update(ada, people.Change{Role: new(access.Admin)})
	assert.Equal(t, []string{"token"}, kinds())
	assert.Equal(t, rules.Pending, l.db.Reservation.GetX(ctx, r.ID).Status)

	l.add("root", access.Admin)
	l.update(ada, people.Change{Active: new(false)})
	assert.Empty(t, kinds())
	assert.Equal(t, rules.Cancelled, l.db.Reservation.GetX(ctx, r.ID).Status)
	assert.Zero(t, l.db.Violation.Query().CountX(ctx))
	assert.Contains(t, l.actions(ada), "user.deactivate")
	l.requireSound()
}

func TestTheLastAdminStaysEvenInARace(t *testing.T) {
	l := newLibrary(t)
	ctx := t.Context()
	ways := map[string]func(id int) error{
		"role":   func(id int) error { return errOf(l.Update(ctx, operator, id, people.Change{Role: new(access.Staff)})) },
		"active": func(id int) error { return errOf(l.Update(ctx, operator, id, people.Change{Active: new(false)})) },
		"id":     func(id int) error { return l.Erase(ctx, operator, id) },
	}
	admins := l.db.User.Query().Where(user.RoleEQ(access.Admin), user.Active(true))
	for round := range 10 {
		for admins.Clone().CountX(ctx) < len(ways) {
			l.add(rand.Text(), access.Admin)
		}
		ids := admins.Clone().IDsX(ctx)
		var rivals sync.WaitGroup
		for _, stepDown := range ways {
			id := ids[0]
			ids = ids[1:]
			rivals.Go(func() { assert.Contains(t, []fault.Code{"", fault.InvalidState}, fault.CodeOf(stepDown(id))) })
		}
		rivals.Wait()
		require.Equal(t, 1, admins.Clone().CountX(ctx), round)
	}
	for field, stepDown := range ways {
		requireFault(t, stepDown(admins.Clone().OnlyIDX(ctx)), fault.InvalidState, field)
	}
}

func TestSearch(t *testing.T) {
	l := newLibrary(t)
	l.update(l.add("ada", access.Reader, "law"), people.Change{Name: new("Ada Öztürk"), Email: new("Countess@example.edu")})
	l.update(l.add("b_b", access.Reader, "lawn", `"art"`), people.Change{Active: new(false)})
	l.add("Bob", access.Staff)
	for filter, want := range map[people.Filter][]string{
		{}:                              {"Bob", "b_b", "ada"},
		{Text: "ＢＯ"}:                    {"Bob"},
		{Text: "b_"}:                    {"b_b"},
		{Text: "%"}:                     {},
		{Text: "Özt"}:                   {"ada"},
		{Text: " countess"}:             {"ada"},
		{Group: "law"}:                  {"ada"},
		{Group: `"art"`}:                {"b_b"},
		{Role: access.Staff}:            {"Bob"},
		{Text: "b", Active: new(false)}: {"b_b"},
	} {
		found, err := l.Search(t.Context(), operator, filter, page)
		require.NoError(t, err)
		assert.Equal(t, want, store.Column(found.Rows, func(p *ent.User) string { return p.Username }), filter)
	}
	for field, filter := range map[string]people.Filter{"text": {Text: "\x00"}, "group": {Group: "\xff"}, "role": {Role: "KING"}} {
		requireFault(t, errOf(l.Search(t.Context(), operator, filter, page)), fault.InvalidInput, field)
	}
}

func TestAccommodate(t *testing.T) {
	l := newLibrary(t)
	ctx, ada, sam := t.Context(), l.add("ada", access.Reader), l.add("sam", access.Staff)
	granted := rules.Accommodation{ExtraTime: 10 * time.Minute, ExtraBreaks: 2}
	requireFault(t, errOf(l.Accommodate(ctx, sam, sam.UserID, granted, "A cast.")), fault.Forbidden, "")
	requireFault(t, errOf(l.Accommodate(ctx, sam, 999, granted, "A cast.")), fault.NotFound, "id")
	requireFault(t, errOf(l.Accommodate(ctx, sam, ada.UserID, granted, " ")), fault.InvalidInput, "reason")
	requireFault(t, errOf(l.Accommodate(ctx, sam, ada.UserID, rules.Accommodation{ExtraBreaks: -1}, "A cast.")), fault.InvalidInput, "extraBreaks")

	for range 2 {
		person, err := l.Accommodate(ctx, sam, ada.UserID, granted, "A cast.")
		require.NoError(t, err)
		assert.Equal(t, 2, person.ExtraBreaks)
	}
	notice := l.db.Notice.Query().OnlyX(ctx)
	assert.Equal(t, []any{ada.UserID, rules.StaffActed, rules.Action("user.accommodate"), "A cast."},
		[]any{notice.UserID, notice.Kind, notice.Facts.Action, notice.Facts.Reason})
	assert.WithinDuration(t, nine.Add(25*time.Minute), *l.reserve(ada, 1, "").Deadline, 0)
}
