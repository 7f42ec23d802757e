package selection

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// RoundChange is a round's settings. What is nil stays as it is.
type RoundChange struct {
	Name, TimeZone                                     *string
	Eligibility                                        *rules.Eligibility
	ProposeAt, ChooseAt, ReviewAt, PublishAt, ClosesAt *time.Time
	MaxChoices                                         *int
	ConfirmUnanswered                                  *bool
}

// apply returns the round as changed, and the names of the settings that differ.
func (c RoundChange) apply(r ent.Round) (_ *ent.Round, changed []string, err error) {
	if c.TimeZone != nil {
		zone, err := calendar.LoadZone(*c.TimeZone)
		if err != nil {
			return nil, nil, err
		}
		set(&changed, "timeZone", &r.TimeZone, &zone)
	}
	set(&changed, "name", &r.Name, tidied(c.Name, oneLine))
	set(&changed, "eligibility", &r.Eligibility, c.Eligibility)
	set(&changed, "maxChoices", &r.MaxChoices, c.MaxChoices)
	set(&changed, "confirmUnanswered", &r.ConfirmUnanswered, c.ConfirmUnanswered)
	var previous time.Time
	for i, given := range []*time.Time{c.ProposeAt, c.ChooseAt, c.ReviewAt, c.PublishAt, c.ClosesAt} {
		w := windows(&r)[i]
		if given != nil && !given.Equal(*w.begins) {
			*w.begins, changed = *given, append(changed, w.field+" "+given.UTC().Format(time.RFC3339))
		}
		if w.begins.IsZero() || w.begins.Before(previous) {
			return nil, nil, fault.New(fault.InvalidInput, "Each window needs a start, no earlier than that of the window before it.").On(w.field)
		}
		previous = *w.begins
	}
	return &r, changed, cmp.Or(checkName("name", r.Name), r.Eligibility.Validate(), checkRange("maxChoices", r.MaxChoices, 1, maxChoices))
}

func writeSettings(m *ent.RoundMutation, r *ent.Round) {
	m.SetName(r.Name)
	m.SetTimeZone(r.TimeZone)
	m.SetEligibility(r.Eligibility)
	m.SetProposeAt(r.ProposeAt)
	m.SetChooseAt(r.ChooseAt)
	m.SetReviewAt(r.ReviewAt)
	m.SetPublishAt(r.PublishAt)
	m.SetClosesAt(r.ClosesAt)
	m.SetMaxChoices(r.MaxChoices)
	m.SetConfirmUnanswered(r.ConfirmUnanswered)
}

// CreateRound returns the id of a new round, which needs a name, a zone and its windows. Only admins may. It fails with InvalidInput.
func (s *Service) CreateRound(ctx context.Context, actor access.Actor, kind round.Kind, settings RoundChange) (id int, err error) {
	settings.TimeZone = cmp.Or(settings.TimeZone, new(""))
	r, _, err := settings.apply(ent.Round{MaxChoices: 10, ConfirmUnanswered: true})
	if round.KindValidator(kind) != nil {
		err = fault.New(fault.BadInput, "%.60q is not a kind of round.", kind)
	}
	if err := cmp.Or(actor.Require(access.Admin), err); err != nil {
		return 0, err
	}
	err = s.db.Write(ctx, func(tx *store.Tx) error {
		create := tx.Round.Create().SetKind(kind).SetSeed(rand.Text())
		writeSettings(create.Mutation(), r)
		stored, err := create.Save(ctx)
		if err != nil {
			return err
		}
		id = stored.ID
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "round.create", To: string(kind), Reason: r.Name})
	})
	return id, err
}

// UpdateRound changes a round at any time. Only admins may. It fails with NotFound, InvalidInput, or InvalidState
// for going back before the results that are published.
func (s *Service) UpdateRound(ctx context.Context, actor access.Actor, id int, change RoundChange) error {
	return s.administer(ctx, actor, id, func(u *unit) error { return u.updateRound(ctx, actor, change) })
}

// Advance begins a phase now, ending those before it. That it has begun already is no failure. It fails as UpdateRound does.
func (s *Service) Advance(ctx context.Context, actor access.Actor, id int, to Phase) error {
	return s.administer(ctx, actor, id, func(u *unit) error {
		r := *u.Round
		all := windows(&r)
		for _, w := range all[:1+slices.IndexFunc(all, func(w window) bool { return w.phase == to })] {
			*w.begins = calendar.Earlier(*w.begins, u.Now)
		}
		return u.updateRound(ctx, actor, RoundChange{
			ProposeAt: &r.ProposeAt, ChooseAt: &r.ChooseAt, ReviewAt: &r.ReviewAt, PublishAt: &r.PublishAt, ClosesAt: &r.ClosesAt,
		})
	})
}

func (u *unit) updateRound(ctx context.Context, actor access.Actor, change RoundChange) error {
	r, changed, err := change.apply(*u.Round)
	if err != nil || changed == nil {
		return err
	}
	if r.Method != nil && u.Now.Before(r.PublishAt) {
		return fault.New(fault.InvalidState, "The results are published, so the windows before them cannot open again.").On("publishAt")
	}
	update := u.tx.Round.UpdateOneID(r.ID)
	writeSettings(update.Mutation(), r)
	if err := update.Exec(ctx); err != nil {
		return err
	}
	was := u.Phase()
	u.Round, u.revised = r, true
	u.record(actor, &audit.Entry{Action: "round.update", From: string(was), To: string(u.Phase())}, changes(changed))
	return u.settle(ctx)
}

// DeleteRound removes a round with all that is in it. Only admins may. It fails with NotFound.
func (s *Service) DeleteRound(ctx context.Context, actor access.Actor, id int) error {
	defer s.advisers.Delete(id)
	defer s.latest.Delete(id)
	return s.administer(ctx, actor, id, func(u *unit) error {
		u.record(actor, &audit.Entry{Action: "round.delete", From: string(u.Phase())})
		return u.tx.Round.DeleteOneID(id).Exec(ctx)
	})
}
