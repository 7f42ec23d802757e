package notify

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheURLSaysHowToReachTheServer(t *testing.T) {
	for url, want := range map[string]server{
		"smtp://mail.example.edu":                {host: "mail.example.edu", port: "587", security: startTLS},
		"smtp://a%40b:p%2Fq@mail.example.edu:25": {host: "mail.example.edu", port: "25", user: "a@b", password: "p/q", security: startTLS},
		"smtp://mail.example.edu?starttls=off":   {host: "mail.example.edu", port: "25", security: unencrypted},
		"smtps://mail.example.edu/":              {host: "mail.example.edu", port: "465", security: implicitTLS},
		"smtp://localhost":                       {host: "localhost", port: "25", security: unencrypted},
		"smtp://[::1]:1025":                      {host: "::1", port: "1025", security: unencrypted},
		"smtp://127.0.0.1?starttls=on":           {host: "127.0.0.1", port: "587", security: startTLS},
	} {
		got, err := Mail{SMTPURL: url}.server()
		require.NoError(t, err, url)
		assert.Equal(t, want, got, url)
	}
}

func TestABadURLIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, url := range []string{
		"", "mail.example.edu:25", "http://u:hunter2@example.edu", "smtp://u:hunter2@example.edu:port", "smtp://u:hunter2/@example.edu",
		"smtp://u:hunter2@example.edu?tls=off", "smtps://u:hunter2@example.edu?starttls=off", "smtp://u:hunter2@example.edu?starttls=off",
	} {
		_, err := Mail{SMTPURL: url}.server()
		require.Error(t, err, url)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestWhomMailComesFrom(t *testing.T) {
	for settings, want := range map[Mail]string{
		{PublicURL: "https://seats.example.edu:8443"}: "carrel@seats.example.edu",
		{PublicURL: "http://[::1]:8080"}:              "carrel@localhost",
		{}:                                            "carrel@localhost",
		{From: "Library <desk@example.edu>"}:          "desk@example.edu",
	} {
		from, err := settings.sender()
		require.NoError(t, err)
		assert.Equal(t, want, from.Address)
	}
	_, err := Mail{From: "the library"}.sender()
	assert.ErrorContains(t, err, "must be like")
}

func TestWhatAServerSaysIsMadeFitToStore(t *testing.T) {
	m := mailer{password: "hunter2"}
	assert.Equal(t, "535 *** is wrong", m.describe(errors.New("535 hunter2\r\n is\x00 \xffwrong")))
}
