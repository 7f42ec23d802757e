package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAllocateNeedsNoDatabase(t *testing.T) {
	t.Setenv("CARREL_DATABASE_URL", "not a database")
	dir := t.TempDir()
	for name, content := range map[string]string{
		"supervisors.csv": "supervisor,capacity\nA,2",
		"topics.csv":      "topic,supervisor,capacity\n\"Sets, maps\",A,1\n=Sums,A,1",
		"preferences.csv": "student,rank,topic\n007,1,=Sums\n007,2,\"Sets, maps\"\nann,1,=Sums",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	assert.Equal(t, "student,topic,rank\n007,\"Sets, maps\",2\nann,'=Sums,1\n", succeed(t, "allocate", dir, "--method", "optimal"))
	assert.Contains(t, fail(t, "allocate", dir, "--method", "best"), "optimal")
	assert.Contains(t, fail(t, "allocate", t.TempDir(), "--method", "stable"), "supervisors.csv")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "topics.xlsx"), nil, 0o600))
	assert.Contains(t, fail(t, "allocate", dir, "--method", "stable"), "both topics.csv and topics.xlsx")
}
