package notify

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"strings"

	"github.com/wneessen/go-mail"
)

// mailer speaks SMTP, on a connection of its own for each message.
type mailer struct {
	server
	tls  *tls.Config
	from *netmail.Address
	link string
}

func newMailer(settings Mail) (*mailer, error) {
	server, err := settings.server()
	if err != nil {
		return nil, err
	}
	from, err := settings.sender()
	if err != nil {
		return nil, err
	}
	return &mailer{server: server, tls: &tls.Config{ServerName: server.host}, from: from, link: settings.PublicURL}, nil
}

// sendError is why a message was not taken, in words that are fit to store.
type sendError struct {
	text string
	// permanent means that sending the same again is of no use.
	permanent bool
}

func (e *sendError) Error() string { return e.text }

// send returns once the server has taken the message, or with a *sendError.
func (m *mailer) send(ctx context.Context, address, subject, body string) error {
	to, err := netmail.ParseAddress(address)
	if err != nil {
		return &sendError{text: fmt.Sprintf("%.100q is not an email address", address), permanent: true}
	}
	message := m.compose(to.Address, subject, body)
	// A server that takes the message and then hangs up rudely has still taken it.
	if err = m.submit(ctx, message); err == nil || message.IsDelivered() {
		return nil
	}
	// A refusal to connect or sign in is not about this message, and the operator can mend it.
	refusal, refused := errors.AsType[*mail.SendError](err)
	return &sendError{text: m.describe(err), permanent: refused && refusal.ErrorCode() >= 500}
}

func (m *mailer) compose(address, subject, body string) *mail.Msg {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.from)
	message.ToMailAddress(&netmail.Address{Address: address})
	message.Subject(subject)
	// The default would give away the name of this machine.
	message.SetMessageIDWithValue(rand.Text() + m.from.Address[strings.LastIndex(m.from.Address, "@"):])
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(mail.TypeTextPlain, strings.TrimSpace(body+"\n\n"+m.link)+"\n")
	return message
}

func (m *mailer) submit(ctx context.Context, message *mail.Msg) error {
	// go-mail heeds a context only while it dials, and leaves the connection open if the greeting fails.
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	options := []mail.Option{mail.WithTLSConfig(m.tls), mail.WithDialContextFunc(func(dialing context.Context, _, _ string) (net.Conn, error) {
		conn, err := m.dial(dialing)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	})}
	if m.security != startTLS {
		options = append(options, mail.WithTLSPolicy(mail.NoTLS))
	}
	if m.user != "" {
		options = append(options, mail.WithUsername(m.user), mail.WithPassword(m.password),
			mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin))
	}
	client, err := mail.NewClient(m.host, options...)
	if err != nil {
		return err
	}
	return client.DialAndSendWithContext(ctx, message)
}

func (m *mailer) dial(ctx context.Context) (net.Conn, error) {
	address := net.JoinHostPort(m.host, m.port)
	if m.security == implicitTLS {
		return (&tls.Dialer{Config: m.tls}).DialContext(ctx, "tcp", address)
	}
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

// describe makes one short line of an error, which can hold whatever the server said.
func (m *mailer) describe(err error) string {
	text := err.Error()
	if m.password != "" {
		text = strings.ReplaceAll(text, m.password, "***")
	}
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
	return fmt.Sprintf("%.500s", strings.Join(strings.Fields(text), " "))
}
