package account

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/store"
)

// Invite queues a mail with a link that sets a password, for an admin, and returns how many. With no ids it is
// for everyone who has an address but no way to sign in, and no invitation that is still good. It fails with NotFound,
// or with InvalidState if there is no mail server or someone named cannot be mailed.
func (s *Service) Invite(ctx context.Context, actor access.Actor, ids []int) (queued int, err error) {
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		links, err := s.draftInvitations(ctx, tx, actor, ids, now)
		if queued = len(links); err != nil || queued == 0 {
			return err
		}
		return s.post.QueueLinks(ctx, tx, links...)
	})
	return queued, err
}

// InviteNow is Invite for the command line, where no server may be running to work the queue. It tells sent of
// each mail, one at a time. Whoever could not be mailed stays uninvited, and is among those of the next time.
func (s *Service) InviteNow(ctx context.Context, actor access.Actor, ids []int, sent func(total int, failure error)) error {
	var links []int
	err := s.write(ctx, func(tx *store.Tx, now time.Time) (err error) {
		links, err = s.draftInvitations(ctx, tx, actor, ids, now)
		return err
	})
	if err != nil {
		return err
	}
	var telling sync.Mutex
	var sending errgroup.Group
	sending.SetLimit(notify.Senders)
	for _, id := range links {
		sending.Go(func() (err error) {
			failure := s.post.MailLink(ctx, id)
			if failure != nil {
				_, err = s.db.Credential.Delete().Where(credential.ID(id)).Exec(context.WithoutCancel(ctx))
			}
			telling.Lock()
			defer telling.Unlock()
			sent(len(links), failure)
			return err
		})
	}
	return sending.Wait()
}

func (s *Service) draftInvitations(ctx context.Context, tx *store.Tx, actor access.Actor, ids []int, now time.Time) (links []int, err error) {
	if err := cmp.Or(actor.Require(access.Admin), s.requireMail()); err != nil {
		return nil, err
	}
	// Two admins who invite everyone at once would each find them uninvited.
	if _, err := tx.Installation.Query().ForUpdate().Only(ctx); err != nil {
		return nil, err
	}
	if ids == nil {
		invited := user.HasCredentialsWith(credential.KindEQ(invitation.kind), credential.Name(invitationName), credential.ExpiresAtGT(now))
		ids, err = tx.User.Query().Where(user.Active(true), user.EmailNotNil(), user.PasswordHashIsNil(), user.SubjectIsNil(), user.Not(invited)).IDs(ctx)
	} else {
		ids = slices.Compact(slices.Sorted(slices.Values(ids)))
		err = requireAddresses(ctx, tx, ids)
	}
	if err != nil {
		return nil, err
	}
	const atOnce = 5_000
	for part := range slices.Chunk(ids, atOnce) {
		created, err := tx.Credential.CreateBulk(store.Column(part, func(id int) *ent.CredentialCreate {
			return invitation.draft(tx, invitationName, now).SetUserID(id)
		})...).Save(ctx)
		if err != nil {
			return nil, err
		}
		links = append(links, store.Column(created, func(link *ent.Credential) int { return link.ID })...)
	}
	return links, audit.Write(ctx, tx, store.Column(ids, func(id int) *audit.Entry {
		return &audit.Entry{At: now, Action: "user.invite", ActorID: actor.UserID, UserID: id}
	})...)
}

func requireAddresses(ctx context.Context, tx *store.Tx, ids []int) error {
	people, err := tx.User.Query().Where(user.IDIn(ids...)).All(ctx)
	if err == nil && len(people) < len(ids) {
		return noSuchPerson().On("ids")
	}
	for _, person := range people {
		if refusal := requireActive(person, person.Username); refusal != nil {
			return refusal.On("ids")
		}
		if person.Email == nil {
			return fault.New(fault.InvalidState, "The account %q has no email address.", person.Username).On("ids")
		}
	}
	return err
}
