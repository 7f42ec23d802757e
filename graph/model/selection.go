package model

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/recommend"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/selection"
)

// The connections, payloads and inputs of topic selection.
type (
	TopicConnection   = Connection[*Topic]
	TopicEdge         = Edge[*Topic]
	PickConnection    = Connection[*Pick]
	PickEdge          = Edge[*Pick]
	RoundPayload      = Payload[*Round]
	SupervisorPayload = Payload[*Supervisor]
	TopicPayload      = Payload[*Topic]
	PickPayload       = Payload[*Pick]
	RoundCreateInput  = RoundInput
	RoundUpdateInput  = RoundInput
	TopicCreateInput  = TopicInput
	TopicUpdateInput  = TopicInput
)

// Round is a round as its viewer sees it.
type Round struct{ *selection.View }

// NewRound wraps a view.
func NewRound(view *selection.View) *Round { return &Round{view} }

func (r *Round) ID() ID                        { return ID{RoundKind, r.View.ID} }
func (r *Round) TimeZone() string              { return r.View.TimeZone.String() }
func (r *Round) Seed() *string                 { return r.RevealedSeed() }
func (r *Round) Eligibility() (*string, error) { return ruleText(r.Rule()) }

func (r *Round) Supervisor() *Supervisor {
	if own := r.OwnGrant(); own != nil {
		return NewSupervisor(own)
	}
	return nil
}

func ruleText(rule rules.Eligibility, err error) (*string, error) {
	return unlessZero(string(rule)), err
}

// Supervisor is a supervisor in a round.
type Supervisor struct{ *selection.Supervisor }

// NewSupervisor wraps a supervisor.
func NewSupervisor(shown *selection.Supervisor) *Supervisor { return &Supervisor{shown} }

func (s *Supervisor) ID() ID { return ID{SupervisorKind, s.Supervisor.ID} }

// Topic is a topic in a round.
type Topic struct{ *selection.Topic }

// NewTopic wraps a topic.
func NewTopic(shown *selection.Topic) *Topic { return &Topic{shown} }

func (t *Topic) ID() ID                        { return ID{TopicKind, t.Topic.ID} }
func (t *Topic) Round() *Round                 { return NewRound(t.View) }
func (t *Topic) Supervisor() *Supervisor       { return NewSupervisor(t.View.FindSupervisor(t.SupervisorID)) }
func (t *Topic) Eligibility() (*string, error) { return ruleText(t.Rule()) }

// Recommendation is a topic, and why it is suggested.
type Recommendation struct {
	Topic, Like *Topic
	Reason      recommend.Kind
	Keyword     *string
}

// NewRecommendation translates one.
func NewRecommendation(r *selection.Recommendation) *Recommendation {
	made := &Recommendation{Topic: NewTopic(r.Topic), Reason: r.Reason, Keyword: unlessZero(r.Keyword)}
	if r.Like != nil {
		made.Like = NewTopic(r.Like)
	}
	return made
}

// Pick is a stored pick.
type Pick struct{ *ent.Pick }

// NewPick wraps a row.
func NewPick(stored *ent.Pick) *Pick { return &Pick{stored} }

func (p *Pick) ID() ID          { return ID{PickKind, p.Pick.ID} }
func (p *Pick) Reason() *string { return unlessZero(p.Pick.Reason) }

// Rank is not for everyone who sees the pick.
func (p *Pick) Rank(ctx context.Context) *int { return selection.RankOf(access.From(ctx), p.Pick) }

// NewStudent keeps what a supervisor may know of a person.
func NewStudent(person *ent.User) *Student {
	return &Student{UserID: ID{UserKind, person.ID}, Username: person.Username, Name: person.Name, Email: person.Email}
}

// Student is a person as their supervisor sees them.
type Student struct {
	UserID      ID
	Username    string
	Name, Email *string
}

// RoundInput is what is given of a round.
type RoundInput struct {
	ID                                                 ID
	Kind                                               round.Kind
	Name, TimeZone                                     *string
	ProposeAt, ChooseAt, ReviewAt, PublishAt, ClosesAt *time.Time
	MaxChoices                                         *int
	ConfirmUnanswered                                  *bool
	Eligibility                                        graphql.Omittable[*string]
}

// Change translates the input.
func (in *RoundInput) Change() selection.RoundChange {
	return selection.RoundChange{
		Name: in.Name, TimeZone: in.TimeZone, Eligibility: (*rules.Eligibility)(cleared(in.Eligibility)),
		ProposeAt: in.ProposeAt, ChooseAt: in.ChooseAt, ReviewAt: in.ReviewAt, PublishAt: in.PublishAt, ClosesAt: in.ClosesAt,
		MaxChoices: in.MaxChoices, ConfirmUnanswered: in.ConfirmUnanswered,
	}
}

// TopicInput is what is given of a topic.
type TopicInput struct {
	ID, RoundID              ID
	SupervisorID             *ID
	Title                    *string
	Capacity                 *int
	Description, Eligibility graphql.Omittable[*string]
	Tags                     graphql.Omittable[[]string]
}

// Change translates the input. Its failures go to keys.
func (in *TopicInput) Change(keys *Keys) selection.TopicChange {
	return selection.TopicChange{
		Title: in.Title, Description: cleared(in.Description), Tags: emptied(in.Tags), Capacity: in.Capacity,
		Eligibility: (*rules.Eligibility)(cleared(in.Eligibility)), SupervisorID: unlessZero(keys.Optional(in.SupervisorID, SupervisorKind)),
	}
}
