package selection

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/preference"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// TopicChange is what is given of a topic. What is nil stays as it is.
type TopicChange struct {
	Title, Description     *string
	Tags                   *[]string
	Eligibility            *rules.Eligibility
	Capacity, SupervisorID *int
}

// draft is a topic as it will be stored.
type draft struct {
	ent.Topic
	// changed names what differs from the stored topic, if there is one.
	changed []string
}

// CreateTopic returns the id of a new topic, by default the actor's own. Supervisors may while topics are proposed,
// and admins always. It fails with NotFound, Forbidden, TooEarly, WindowClosed, AlreadyExists or InvalidInput.
func (s *Service) CreateTopic(ctx context.Context, actor access.Actor, roundID int, given TopicChange) (id int, err error) {
	if err := actor.Require(access.Reader); err != nil {
		return 0, err
	}
	err = s.edit(ctx, roundID, func(u *unit) error {
		if own := u.grant[actor.Self()]; own != nil {
			given.SupervisorID = cmp.Or(given.SupervisorID, &own.ID)
		}
		if err := cmp.Or(u.requireManages(actor, *cmp.Or(given.SupervisorID, new(0))), u.proposing(actor)); err != nil {
			return err
		}
		d, err := u.draft(nil, given)
		if err == nil {
			err = u.saveTopic(ctx, actor, d)
			id = d.ID
		}
		return err
	})
	return id, err
}

// UpdateTopic changes a topic. Once students can choose, its supervisor may change only its capacity, and only admins
// ever give it to another. It fails as CreateTopic does.
func (s *Service) UpdateTopic(ctx context.Context, actor access.Actor, id int, given TopicChange) error {
	return s.editTopic(ctx, actor, id, func(u *unit, t *ent.Topic) error {
		if err := u.requireManages(actor, *cmp.Or(given.SupervisorID, &t.SupervisorID)); err != nil {
			return err
		}
		d, err := u.draft(t, given)
		if err != nil || d.changed == nil {
			return err
		}
		if onlyCapacity := slices.Equal(d.changed, []string{"capacity"}); !onlyCapacity || u.Phase() == Closed {
			if err := u.proposing(actor); err != nil {
				return err
			}
		}
		return u.saveTopic(ctx, actor, d)
	})
}

// DeleteTopic removes a topic that nobody holds, and tells those who had listed it. It fails as CreateTopic does, or with InvalidState.
func (s *Service) DeleteTopic(ctx context.Context, actor access.Actor, id int) error {
	return s.editTopic(ctx, actor, id, func(u *unit, t *ent.Topic) error {
		if err := u.proposing(actor); err != nil {
			return err
		}
		if u.taken[id] > 0 {
			return fault.New(fault.InvalidState, "Students have this topic. Move them or take them off it first.")
		}
		if u.Method == nil {
			listed, err := u.tx.Preference.Query().Where(preference.TopicID(id)).All(ctx)
			if err != nil {
				return err
			}
			for _, each := range listed {
				u.tell(each.UserID, rules.TopicRemoved, rules.Facts{Topic: t.Title})
			}
		}
		u.revised = true
		u.record(actor, &audit.Entry{Action: "topic.delete"}, t.Title)
		return u.tx.Topic.DeleteOneID(id).Exec(ctx)
	})
}

func (s *Service) editTopic(ctx context.Context, actor access.Actor, id int, work func(*unit, *ent.Topic) error) error {
	roundID, err := locate(ctx, actor, s.roundOfTopic, id, noTopic)
	if err != nil {
		return err
	}
	return s.edit(ctx, roundID, func(u *unit) error {
		t := u.topic[id]
		if t == nil {
			return noTopic()
		}
		if err := u.requireManages(actor, t.SupervisorID); err != nil {
			return err
		}
		return work(u, t)
	})
}

// proposing fails unless the actor is in time to add, reword or delete topics.
func (b *Board) proposing(actor access.Actor) error {
	if actor.Is(access.Admin) {
		return nil
	}
	return b.within(fault.Say("Proposing topics"), b.ProposeAt, b.ChooseAt)
}

// draft applies a change to a topic, or with nil makes a new one. A topic's students go with it to another supervisor.
func (u *unit) draft(was *ent.Topic, given TopicChange) (_ *draft, err error) {
	was = cmp.Or(was, &ent.Topic{Capacity: 1, Tags: []string{}})
	d := &draft{Topic: *was}
	set(&d.changed, "title", &d.Title, tidied(given.Title, oneLine))
	set(&d.changed, "description", &d.Description, tidied(given.Description, sheet.Tidy))
	set(&d.changed, "eligibility", &d.Eligibility, given.Eligibility)
	set(&d.changed, "capacity", &d.Capacity, given.Capacity)
	set(&d.changed, "supervisor", &d.SupervisorID, given.SupervisorID)
	if given.Tags != nil {
		if d.Tags, err = keywords("tags", *given.Tags); !slices.Equal(d.Tags, was.Tags) {
			d.changed = append(d.changed, "tags")
		}
	}
	err = cmp.Or(checkName("title", d.Title), checkText("description", d.Description, maxDescription), err,
		checkRange("capacity", d.Capacity, 0, maxPlaces), d.Eligibility.Validate())
	switch sv, students := u.supervisor[d.SupervisorID], u.taken[d.ID]; {
	case err != nil:
		return nil, err
	case sv == nil:
		return nil, fault.New(fault.NotFound, "Choose one of the round's supervisors.").On("supervisorId")
	case d.Capacity < students:
		return nil, fault.New(fault.InvalidInput, "The capacity cannot be below the number of students that the topic has: %d.", students).On("capacity")
	case sv.ID != was.SupervisorID && students > u.quotaLeft(sv):
		return nil, fault.New(fault.InvalidInput, "The topic's students would take that supervisor over their quota.").On("supervisorId")
	default:
		u.load[was.SupervisorID] -= students
		u.load[sv.ID] += students
		return d, nil
	}
}

// saveTopic keeps titles apart, since files name topics by them.
func (u *unit) saveTopic(ctx context.Context, actor access.Actor, d *draft) error {
	if other := u.byTitle()[nameKey(d.Title)]; other != nil && other.ID != d.ID {
		return fault.New(fault.AlreadyExists, "The round already has a topic named %q.", other.Title).On("title")
	}
	return u.saveTopics(ctx, actor, d)
}

func (b *Board) byTitle() map[string]*ent.Topic {
	return store.ByKey(b.topics, func(t *ent.Topic) string { return nameKey(t.Title) })
}

// handOver logs a change of supervisor under the name of each, and tells the new one and the topic's students.
func (u *unit) handOver(ctx context.Context, actor access.Actor, was *ent.Topic, d *draft) error {
	if was.SupervisorID == d.SupervisorID {
		return nil
	}
	successor := u.supervisor[d.SupervisorID].UserID
	u.record(actor, &audit.Entry{Action: "topic.hand_over", UserID: u.supervisor[was.SupervisorID].UserID}, d.Title)
	u.record(actor, &audit.Entry{Action: "topic.take_over", UserID: successor}, d.Title)
	if u.taken[d.ID] == 0 {
		return nil
	}
	u.tell(successor, rules.StudentsAssigned, rules.Facts{})
	picks, err := u.loadPicks(ctx, pick.TopicID(d.ID), pick.EndedAtIsNil())
	for _, p := range picks {
		u.tell(p.UserID, rules.SupervisorChanged, rules.Facts{Topic: d.Title})
	}
	return err
}

// saveTopics writes new and changed ones in order, and fills in the ids.
func (u *unit) saveTopics(ctx context.Context, actor access.Actor, all ...*draft) error {
	var statements pgx.Batch
	total := len(u.topics)
	for _, d := range all {
		u.revised = true
		values := []any{d.SupervisorID, d.Title, d.Description, store.JSON(d.Tags), string(d.Eligibility), d.Capacity, cmp.Or(d.ID, u.ID)}
		if was := u.topic[d.ID]; was != nil {
			statements.Queue(`UPDATE topics SET (supervisor_id, title, description, tags, eligibility, capacity) = ($1, $2, $3, $4, $5, $6) WHERE id = $7`, values...)
			u.record(actor, &audit.Entry{Action: "topic.update", From: strconv.Itoa(was.Capacity), To: strconv.Itoa(d.Capacity)}, d.Title, changes(d.changed))
			if err := u.handOver(ctx, actor, was, d); err != nil {
				return err
			}
			continue
		}
		total++
		statements.Queue(`
			INSERT INTO topics (supervisor_id, title, description, tags, eligibility, capacity, round_id) VALUES ($1, $2, $3, $4, $5, $6, $7)
			RETURNING id`, values...).QueryRow(func(row pgx.Row) error { return row.Scan(&d.ID) })
		u.record(actor, &audit.Entry{Action: "topic.create", To: strconv.Itoa(d.Capacity)}, d.Title)
	}
	if total > maxTopics {
		return fault.New(fault.InvalidInput, "A round has at most %d topics.", maxTopics)
	}
	return u.tx.Send(ctx, &statements)
}
