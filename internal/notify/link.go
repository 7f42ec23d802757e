package notify

import (
	"context"
	"errors"
	"fmt"

	"github.com/riverqueue/river"

	"github.com/carrel-app/carrel/internal/store"
)

// Message is a mail that is no notice, and is stored nowhere.
type Message struct{ To, Subject, Body string }

// linkJob names a one-time link, whose code is made only as it is mailed.
type linkJob struct {
	LinkID int `json:"link"`
}

func (linkJob) Kind() string { return "link" }

// ComposeLinksWith says how a link's mail is written. A nil message means that it is no longer to be sent.
func (s *Service) ComposeLinksWith(compose func(ctx context.Context, id int) (*Message, error)) {
	s.compose = compose
}

// QueueLinks has those links mailed if tx commits. It needs mail to be enabled.
func (s *Service) QueueLinks(ctx context.Context, tx *store.Tx, ids ...int) error {
	// One link is awaited by its person. A roster's invitations must not hold up reminders.
	const first, last = 1, 4
	options := &river.InsertOpts{Priority: first}
	if len(ids) > 1 {
		options.Priority = last
	}
	return s.insert(ctx, tx, store.Column(ids, func(id int) river.InsertManyParams {
		return river.InsertManyParams{Args: linkJob{id}, InsertOpts: options}
	}))
}

// MailLink makes one attempt to mail a link, past the queue.
func (s *Service) MailLink(ctx context.Context, id int) error {
	message, err := s.compose(ctx, id)
	if message == nil {
		return err
	}
	if err := s.mailer.send(ctx, message.To, message.Subject, message.Body); err != nil {
		return fmt.Errorf("%s: %w", message.To, err)
	}
	return nil
}

func (s *Service) deliverLink(ctx context.Context, id int) error {
	failure := s.MailLink(ctx, id)
	if failure == nil || errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	s.log.WarnContext(ctx, "cannot mail a link", "error", failure)
	return s.failed(failure)
}
