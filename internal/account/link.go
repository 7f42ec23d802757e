package account

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/store"
)

// purpose is why a link is mailed. It is stored as the credential's name, except for a registration, whose name
// is the address to be proved.
type purpose struct {
	kind credential.Kind
	path string
	life time.Duration
}

const (
	invitationName = "invitation"
	resetName      = "reset"
	// linksAnHour is how many mails a stranger can have sent to one person.
	linksAnHour = 3
)

var (
	invitation   = purpose{credential.KindPasswordLink, "/password#", 14 * 24 * time.Hour}
	reset        = purpose{credential.KindPasswordLink, "/password#", time.Hour}
	registration = purpose{credential.KindRegistrationLink, "/register#", time.Hour}
)

// EnableMail lets the service mail links to the app at that address. Call it before any request.
func (s *Service) EnableMail(post *notify.Service, publicURL func() string) {
	s.post, s.publicURL = post, publicURL
	post.ComposeLinksWith(s.composeLink)
}

// MailsLinks reports whether people can be invited, and ask for a new password themselves.
func (s *Service) MailsLinks() bool { return s.post != nil }

func (s *Service) requireMail() error {
	if s.post == nil {
		return notify.NoMail()
	}
	return nil
}

// draft stores a link whose code nobody knows. It gets one as it is mailed, so the queue holds no secret.
func (p purpose) draft(tx *store.Tx, name string, now time.Time) *ent.CredentialCreate {
	return tx.Credential.Create().SetKind(p.kind).SetName(name).SetHash(hashOf(rand.Text())).SetCreatedAt(now).SetExpiresAt(now.Add(p.life))
}

// composeLink gives a link a new code, and returns the mail that carries it; or nil if the link is of no more use.
func (s *Service) composeLink(ctx context.Context, id int) (*notify.Message, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	link, err := store.Absent(s.db.Credential.Query().Where(credential.ID(id), credential.ExpiresAtGT(now)).WithUser().Only(ctx))
	if link == nil {
		return nil, err
	}
	p, person := registration, link.Edges.User
	switch {
	case link.Kind == registration.kind:
		person = &ent.User{Username: link.Name, Email: &link.Name}
	case person == nil || person.Email == nil:
		return nil, nil
	case link.Name == invitationName:
		p = invitation
	default:
		p = reset
	}
	code := rand.Text()
	if changed, err := s.db.Credential.Update().Where(credential.ID(id)).SetHash(hashOf(code)).Save(ctx); changed == 0 {
		return nil, err
	}
	return p.message(person, s.publicURL()+p.path+code), nil
}

// writeForStranger lets all who ask without signing in have one connection between them.
func (s *Service) writeForStranger(ctx context.Context, work func(tx *store.Tx, now time.Time) error) error {
	return s.strangers.inTurn(ctx, "", func() error { return s.write(ctx, work) })
}

// mayMail reports whether few enough links like those are still good. Requests for one address take turns, though not
// on its owner's row, for which bookings wait.
func mayMail(ctx context.Context, tx *store.Tx, address string, now time.Time, like ...predicate.Credential) (bool, error) {
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('carrel.link'), hashtext($1))`, address); err != nil {
		return false, err
	}
	good, err := tx.Credential.Query().Where(like...).Where(credential.ExpiresAtGT(now)).Count(ctx)
	return err == nil && good < linksAnHour, err
}

func (s *Service) queueLink(ctx context.Context, tx *store.Tx, draft *ent.CredentialCreate) error {
	link, err := draft.Save(ctx)
	if err != nil {
		return err
	}
	return s.post.QueueLinks(ctx, tx, link.ID)
}
