package selection

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/recommend"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const maxRecommendations = 50

// TopicFilter narrows a list of topics. Its zero fields do not.
type TopicFilter struct {
	Text string
	// Open keeps those with a place left, and for a student only those that admit them.
	Open bool
}

// Topics returns a page of a round's topics: the best matches of a text first, or else the oldest. It fails with InvalidInput.
func (s *Service) Topics(ctx context.Context, v *View, filter TopicFilter, page store.Page) (found store.Paged[*Topic], err error) {
	if err := checkText("text", filter.Text, maxTitle); err != nil {
		return found, err
	}
	ordered := v.topics
	if strings.TrimSpace(filter.Text) != "" {
		index, err := s.textIndex(ctx, v.Board)
		if err != nil {
			return found, err
		}
		ordered = store.Column(index.Search(filter.Text), func(at int) *ent.Topic { return v.topics[at] })
	}
	if page.After != 0 {
		last := slices.IndexFunc(ordered, func(t *ent.Topic) bool { return t.ID == page.After })
		if last < 0 { // It has been deleted or reworded since.
			last = slices.IndexFunc(append(slices.Clip(ordered), nil), func(t *ent.Topic) bool { return t == nil || t.ID > page.After }) - 1
		}
		ordered = ordered[last+1:]
	}
	var rows []*Topic
	open := v.opener()
	for _, each := range ordered {
		if t := v.FindTopic(each.ID); t != nil && (!filter.Open || open(t.Topic)) {
			if rows = append(rows, t); len(rows) > page.Size {
				break
			}
		}
	}
	return store.Cut(page, rows), nil
}

// opener returns a test of whether a topic has a place for the viewer. It runs each distinct rule once.
func (v *View) opener() func(*ent.Topic) bool {
	admitted := map[rules.Eligibility]bool{}
	return func(t *ent.Topic) bool {
		if t == nil || v.placesLeft(t) <= 0 {
			return false
		}
		if _, known := admitted[t.Eligibility]; !known {
			admitted[t.Eligibility] = v.student == nil || admits(t.Eligibility, v.student)
		}
		return admitted[t.Eligibility]
	}
}

// Recommendation is a topic that may suit a student, and what counted most for it.
type Recommendation struct {
	Topic  *Topic
	Reason recommend.Kind
	// Like is their own choice that it resembles, and Keyword their interest that it matches.
	Like    *Topic
	Keyword string
}

// Recommend suggests topics that admit the viewer, have room and have not rejected them, best first.
// It has none for someone who is not a student.
func (s *Service) Recommend(ctx context.Context, v *View, most int) ([]*Recommendation, error) {
	if most < 0 || most > maxRecommendations {
		return nil, fault.New(fault.BadInput, "first must be from 0 to %d.", maxRecommendations)
	}
	if v.student == nil {
		return nil, nil
	}
	a, err := s.adviser(ctx, v)
	own, ownErr := s.own(ctx, v)
	if err := cmp.Or(err, ownErr); err != nil {
		return nil, err
	}
	l, open, chosen := a.lesson.Load(), v.opener(), own.choices[v.ID]
	if p := own.pick[v.ID]; p != nil {
		chosen = append(slices.Clip(chosen), Ranked{ID: p.TopicID})
	}
	idAt := func(at int) int { return l.board.topics[at].ID }
	request := recommend.Request{
		Student: l.student(v.student, chosen), Limit: most,
		Allow: func(at int) bool { return open(v.topic[idAt(at)]) && !slices.Contains(own.rejected, idAt(at)) },
		Exposure: func(at int) recommend.Exposure {
			return recommend.Exposure{Shown: int(a.timesShown(idAt(at)).Load()), Chosen: l.chosen[at]}
		},
	}
	request.Student.Keywords = own.interests[v.ID]
	return store.Column(l.Recommend(request), func(each recommend.Suggestion) *Recommendation {
		a.timesShown(idAt(each.Topic)).Add(1)
		r := &Recommendation{Topic: v.FindTopic(idAt(each.Topic)), Reason: each.Reason.Kind, Keyword: each.Reason.Keyword}
		if r.Reason == recommend.LikeChoice {
			r.Like = v.FindTopic(idAt(each.Reason.Topic))
		}
		return r
	}), nil
}
