package selection

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// command is a change that comes in crowds. apply works in memory, refuses before it changes anything, and may run again.
type command struct {
	roundID int
	// person is whom it concerns.
	person int
	apply  func(*unit) error
	err    error
}

// submit returns once the command is committed, with whatever others were waiting, or refused.
func (s *Service) submit(ctx context.Context, roundID, person int, apply func(*unit) error) error {
	c := &command{roundID: roundID, person: person, apply: apply}
	if err := s.commands.Do(ctx, c); err != nil {
		return err
	}
	return c.err
}

func (s *Service) runBatch(ctx context.Context, commands []*command) error {
	byRound := map[int][]*command{}
	for _, c := range commands {
		byRound[c.roundID] = append(byRound[c.roundID], c)
	}
	for _, together := range byRound {
		s.runTogether(ctx, together)
	}
	return nil
}

// runTogether lets one bad command fail alone, by running each again. That is safe: they are all idempotent.
func (s *Service) runTogether(ctx context.Context, commands []*command) {
	err := s.commit(ctx, commands)
	if err == nil {
		return
	}
	split := len(commands) > 1 && fault.CodeOf(err) == fault.Internal && !store.Unavailable(err)
	if split {
		s.log.Warn("a batch of picks failed; running them one at a time", "commands", len(commands), "error", err)
	}
	for _, c := range commands {
		if c.err = err; split {
			s.runTogether(ctx, []*command{c})
		}
	}
}

func (s *Service) commit(ctx context.Context, commands []*command) error {
	// The round's lock does not cover accounts, so nobody need wait while they are read.
	people, err := loadPeople(ctx, s.db.Client, store.Column(commands, func(c *command) int { return c.person }))
	if err != nil {
		return err
	}
	return s.edit(ctx, commands[0].roundID, func(u *unit) error {
		if err := u.know(ctx, people); err != nil {
			return err
		}
		for _, c := range commands {
			c.err = c.apply(u)
		}
		return nil
	})
}

// edit runs work in a transaction under the round's lock, once what is due has been settled. It fails with NotFound.
func (s *Service) edit(ctx context.Context, roundID int, work func(*unit) error) error {
	var u *unit
	err := s.db.Write(ctx, func(tx *store.Tx) error {
		b, err := s.read(ctx, tx, lockSQL, roundID)
		if b == nil {
			return cmp.Or(err, noRound())
		}
		u = newUnit(b, tx)
		if err := u.settle(ctx); err != nil {
			return err
		}
		// Topics and quotas are written as work goes, and their checks must see the places that have just come back.
		if err := u.saveChanged(ctx); err != nil {
			return err
		}
		if err := work(u); err != nil {
			return err
		}
		if err := s.notices.Store(ctx, tx, u.notices); err != nil {
			return err
		}
		return u.save(ctx)
	})
	if err == nil && len(u.entries) > 0 {
		s.hub.PokeRound(roundID, slices.Collect(maps.Keys(u.concerned)))
	}
	return err
}

// administer is edit for admins alone.
func (s *Service) administer(ctx context.Context, actor access.Actor, roundID int, work func(*unit) error) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.edit(ctx, roundID, work)
}

// locate finds the round that a row is in, for anyone signed in.
func locate(ctx context.Context, actor access.Actor, roundOf func(context.Context, int) (int, error), id int, missing func() error) (int, error) {
	if err := actor.Require(access.Reader); err != nil {
		return 0, err
	}
	roundID, err := roundOf(ctx, id)
	if roundID == 0 {
		return 0, cmp.Or(err, missing())
	}
	return roundID, nil
}
