//go:build integration

package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMailTestTriesTheServer(t *testing.T) {
	isolate(t)
	assert.Contains(t, fail(t, "mail", "test", "ada@example.edu"), "CARREL_SMTP_URL")

	server := testenv.Mail(t)
	t.Setenv("CARREL_SMTP_URL_FILE", writeFile(t, server.URL()+"\n"))
	t.Setenv("CARREL_MAIL_FROM", "Library <desk@example.edu>")
	assert.Contains(t, succeed(t, "mail", "test", "ada@example.edu"), "ada@example.edu")
	messages := server.Messages()
	require.Len(t, messages, 1)
	assert.Equal(t, "desk@example.edu", messages[0].From.Address)

	server.Kill()
	assert.Contains(t, fail(t, "mail", "test", "ada@example.edu"), "refused")
}
