package account

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Registration says who may make an account of their own. The zero value lets nobody.
type Registration struct {
	Open bool
	// Domains, if there are any, are those whose addresses may.
	Domains []string
}

var domainName = regexp.MustCompile(`^[\pL\pN-]+(\.[\pL\pN-]+)+$`)

// UnmarshalText reads "off", "open" or a list of domains.
func (r *Registration) UnmarshalText(text []byte) error {
	setting := strings.ToLower(strings.TrimSpace(string(text)))
	if *r = (Registration{Open: setting != "off"}); setting == "off" || setting == "open" {
		return nil
	}
	for domain := range strings.SplitSeq(setting, ",") {
		if domain = strings.TrimPrefix(strings.TrimSpace(domain), "@"); !domainName.MatchString(domain) {
			return fmt.Errorf("%q is not off, open, or domains like example.edu,students.example.edu", text)
		}
		r.Domains = append(r.Domains, domain)
	}
	return nil
}

// admit fails with InvalidState or InvalidInput unless someone at that address may register.
func (r Registration) admit(email string) error {
	mailbox, domain, _ := strings.Cut(strings.ToLower(email), "@")
	switch err := cmp.Or(CheckEmail(email), CheckUsername(email)); {
	case !r.Open:
		return fault.New(fault.InvalidState, "Accounts here are made by the library. Ask staff for one.")
	case err != nil:
		return fault.New(fault.InvalidInput, "%.60q is not an address like ada@example.edu.", email).On("email")
	case len(r.Domains) > 0 && !slices.Contains(r.Domains, domain):
		return fault.New(fault.InvalidInput, "Use an address at %s.", strings.Join(r.Domains, ", ")).On("email")
	case strings.ContainsAny(mailbox, "+%!"):
		// Each tag would be another account, with a quota of its own.
		return fault.New(fault.InvalidInput, "Use your plain address, without a tag.").On("email")
	default:
		return nil
	}
}

// RequestRegistration mails a link that makes an account, for anyone. If the address has one already, its owner gets
// a link that sets a password instead, and the caller cannot tell. It fails with InvalidState, InvalidInput or RateLimited.
func (s *Service) RequestRegistration(ctx context.Context, email string) error {
	email = strings.ToLower(strings.TrimSpace(email))
	if err := cmp.Or(s.Registration.admit(email), s.requireMail()); err != nil {
		return err
	}
	return s.writeForStranger(ctx, func(tx *store.Tx, now time.Time) error {
		if known, err := s.queueResets(ctx, tx, email, now); known || err != nil {
			return err
		}
		if more, err := mayMail(ctx, tx, email, now, credential.UserIDIsNil(), credential.Name(email)); !more {
			return err
		}
		// All strangers count together: each can send mail to an address of their choosing.
		if _, err := s.registrations.Spend(ctx, 0); err != nil {
			return err
		}
		return s.queueLink(ctx, tx, registration.draft(tx, email, now))
	})
}

// Register spends the code of such a link: it makes a reader whose username is the address, so that nobody can
// take a name from the roster, and signs them in. It fails with LinkExpired, or with InvalidInput, which leaves the code good.
func (s *Service) Register(ctx context.Context, code, password string, name *string, language *rules.Language) (*Session, error) {
	link, err := s.goodLink(ctx, registration.kind, code)
	if err != nil {
		return nil, err
	}
	person, err := draft(Change{Username: &link.Name, Email: &link.Name, Name: name, Language: language})
	if err := cmp.Or(s.Registration.admit(link.Name), err); err != nil {
		return nil, err
	}
	if person.PasswordHash, err = s.hashNew(ctx, password); err != nil {
		return nil, err
	}
	return s.startSession(ctx, func(tx *store.Tx, now time.Time) (*ent.User, error) {
		spent, err := tx.Credential.Delete().Where(credential.UserIDIsNil(), credential.Name(link.Name)).Exec(ctx)
		if spent == 0 {
			return nil, cmp.Or(err, deadLink())
		}
		return createUser(ctx, tx, access.Actor{}, person, now)
	})
}
