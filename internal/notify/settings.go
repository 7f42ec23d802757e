package notify

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/mail"
	"net/url"
	"strings"
)

// Mail is the operator's settings for mail.
type Mail struct {
	// SMTPURL is smtp:// or smtps://, then [USER:PASSWORD@]HOST[:PORT]. With smtp://, STARTTLS is required
	// unless the host is loopback, and ?starttls=on or ?starttls=off overrules that.
	SMTPURL string
	// From may have a name, as in "Library <seats@example.edu>". If empty, it is carrel@ PublicURL's host.
	From string
	// PublicURL, if set, ends each message.
	PublicURL string
}

// security is how a connection to the mail server is encrypted.
type security int

const (
	unencrypted security = iota
	startTLS
	implicitTLS
)

// server is a mail server, and how to reach it.
type server struct {
	host, port     string
	user, password string
	security       security
}

// errServerURL does not quote the URL, which can hold a password.
var errServerURL = errors.New("the SMTP URL must be like smtp://[USER:PASSWORD@]HOST[:PORT][?starttls=on|off] or smtps://[USER:PASSWORD@]HOST[:PORT]")

func (m Mail) server() (server, error) {
	u, err := url.Parse(m.SMTPURL)
	if err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || u.Fragment != "" {
		return server{}, errServerURL
	}
	s := server{host: u.Hostname(), user: u.User.Username()}
	s.password, _ = u.User.Password()
	local := s.host == "localhost" || net.ParseIP(s.host).IsLoopback()
	switch plain, query := u.Scheme == "smtp", u.RawQuery; {
	case u.Scheme == "smtps" && query == "":
		s.security, s.port = implicitTLS, cmp.Or(u.Port(), "465")
	case plain && (query == "starttls=off" || query == "" && local):
		s.security, s.port = unencrypted, cmp.Or(u.Port(), "25")
	case plain && (query == "starttls=on" || query == ""):
		s.security, s.port = startTLS, cmp.Or(u.Port(), "587")
	default:
		return server{}, errServerURL
	}
	if s.security == unencrypted && s.user != "" && !local {
		return server{}, errors.New("the SMTP URL would send its password unencrypted: drop the user, or starttls=off")
	}
	return s, nil
}

func (m Mail) sender() (*mail.Address, error) {
	if m.From != "" {
		from, err := mail.ParseAddress(m.From)
		if err != nil {
			return nil, fmt.Errorf("mail is to come from %q, which must be like seats@example.edu or Library <seats@example.edu>", m.From)
		}
		return from, nil
	}
	host := "localhost"
	if public, err := url.Parse(m.PublicURL); err == nil && public.Hostname() != "" && net.ParseIP(public.Hostname()) == nil {
		host = public.Hostname()
	}
	return &mail.Address{Name: "Carrel", Address: "carrel@" + host}, nil
}
