package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTokensForDevices(t *testing.T) {
	isolate(t)
	succeed(t, "user", "add", "root", "--role", "admin")
	succeed(t, "import", "seats", "--time-zone", "UTC", writeFile(t, "building,room,seat\nMain,Hall,1\nAnnex,Hall,1\n"))
	for cause, flags := range map[string][]string{
		"needs a building": {"--scope", "gate"},
		`named "Tower"`:    {"--scope", "gate", "--building", "Tower"},
		`named "Attic"`:    {"--scope", "door", "--room", "Attic"},
		"add --building":   {"--scope", "door", "--room", "Hall"},
		"takes no":         {"--building", "Main"},
		"in the future":    {"--expires", "0s"},
	} {
		assert.Contains(t, fail(t, append([]string{"token", "create", "root"}, flags...)...), cause)
	}
	succeed(t, "token", "create", "root", "--scope", "gate", "--building", "Main")
	succeed(t, "token", "create", "root", "--scope", "door", "--building", "Annex", "--room", "Hall", "--expires", "720h", "--name", "By the stairs")
	assert.Regexp(t, `\n3 +root +door +\d{4}-\S+ +By the stairs\n2 +root +gate +never *\n$`, succeed(t, "token", "list"))

	succeed(t, "token", "revoke", "3")
	assert.NotContains(t, succeed(t, "token", "list"), "door")
	assert.Contains(t, fail(t, "token", "revoke", "3"), "no such token")
}

func TestUserErase(t *testing.T) {
	isolate(t)
	succeed(t, "user", "add", "root", "--role", "admin")
	succeed(t, "user", "add", "ada")
	succeed(t, "user", "erase", "ADA")
	assert.Contains(t, fail(t, "user", "erase", "ada"), `named "ada"`)
	assert.Contains(t, fail(t, "user", "erase", "root"), "last admin")
}
