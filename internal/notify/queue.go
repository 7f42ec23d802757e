package notify

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"github.com/carrel-app/carrel/internal/store"
)

const (
	// Senders is how many connections a node opens to the mail server at most.
	Senders = 8
	// attempts spans about a day: River waits n^4 seconds after the nth.
	attempts = 14
)

// mailJob names a notice and no more, so that the queue holds nothing about a person.
type mailJob struct {
	NoticeID int `json:"notice"`
}

func (mailJob) Kind() string { return "mail" }

// EnableMail makes Store queue mail, and Run send it. Call it before either. It connects to nothing, and fails
// only if a setting is malformed.
func (s *Service) EnableMail(settings Mail) (err error) {
	if s.mailer, err = newMailer(settings); err != nil {
		return err
	}
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[mailJob]) error {
		return s.deliver(ctx, job.Args.NoticeID)
	}))
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[linkJob]) error {
		return s.deliverLink(ctx, job.Args.LinkID)
	}))
	s.queue, err = river.NewClient(riverpgxv5.New(s.db.Pool), &river.Config{
		Workers:     workers,
		Queues:      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: Senders}},
		MaxAttempts: attempts,
		// How long the mail that a crashed node was sending waits for another node.
		RescueStuckJobsAfter: 5 * time.Minute,
		Logger:               s.log,
	})
	return err
}

// Run sends what is queued until ctx ends. Without mail it returns at once.
func (s *Service) Run(ctx context.Context) {
	for s.queue != nil && ctx.Err() == nil {
		err := s.queue.Start(ctx)
		if err == nil {
			<-s.queue.Stopped()
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
			s.log.WarnContext(ctx, "cannot start the mail queue", "error", err)
		}
	}
}

func (s *Service) enqueue(ctx context.Context, tx *store.Tx, noticeIDs ...int) error {
	return s.insert(ctx, tx, store.Column(noticeIDs, func(id int) river.InsertManyParams { return river.InsertManyParams{Args: mailJob{id}} }))
}

func (s *Service) insert(ctx context.Context, tx *store.Tx, jobs []river.InsertManyParams) error {
	return tx.Lend(ctx, func(lent pgx.Tx) error {
		_, err := s.queue.InsertManyFastTx(ctx, lent, jobs)
		return err
	})
}
