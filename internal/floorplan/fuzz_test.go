package floorplan

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// A policy that is read exports as a file that imports as the same policy.
func FuzzReadPolicy(f *testing.F) {
	for name, settings := range rules.Presets() {
		text, err := PolicyYAML(&ent.RoomPolicy{Name: name, Settings: settings})
		require.NoError(f, err)
		f.Add(text)
	}
	for _, seed := range []string{
		"", "name: a\n---\nname: b", "\ufeffname: 考试\nstep: PT30M", "{name: '1', penalties: no}", "name: &a x\neligibility: *a",
		"name: !!str 1\n<<: {}", "name: |\n  a\nmealWindows:\n  - {from: '12:00', until: '13:00', limit: PT1H}\n  -", "? [a]\n: b",
		"name: \"a: #b\"\neligibility: >\n  'x' in groups\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, flaw := readPolicy(text)
		if flaw != nil {
			require.Equal(t, fault.InvalidInput, fault.CodeOf(flaw))
			return
		}
		exported, err := PolicyYAML(&ent.RoomPolicy{Name: file.Name, Settings: file.Policy})
		require.NoError(t, err)
		again, flaw := readPolicy(exported)
		require.Nil(t, flaw, exported)
		require.Equal(t, file, again, exported)
	})
}
