package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPolicyExportAndImport(t *testing.T) {
	isolate(t)
	exams := strings.Replace(succeed(t, "policy", "export", "strict"), "strict", "exams", 1)
	assert.Contains(t, fail(t, "policy", "export", "exams"), "relaxed, standard, strict")
	require.Contains(t, succeed(t, "policy", "import", writeFile(t, exams)), `"exams"`)
	assert.Equal(t, exams, succeed(t, "policy", "export", "exams"))
	assert.Contains(t, fail(t, "policy", "import", writeFile(t, "name: exams\nstep: soon\n")), "Line 2")
}
