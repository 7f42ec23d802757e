package selection

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/interest"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/preference"
	"github.com/carrel-app/carrel/internal/access"
)

// record is all that one person has done as a student, by round.
type record struct {
	// pick is their newest, which is the live one if any is.
	pick      map[int]*ent.Pick
	choices   map[int][]Ranked
	interests map[int][]string
	// rejected has the topics, of any round, that they may not pick again.
	rejected []int
}

func (s *Service) fetchRecords(ctx context.Context, ids []int) (map[int]*record, error) {
	records := make(map[int]*record, len(ids))
	for _, id := range ids {
		records[id] = &record{pick: map[int]*ent.Pick{}, choices: map[int][]Ranked{}, interests: map[int][]string{}}
	}
	picks, picksErr := s.db.Pick.Query().Where(among(pick.FieldUserID, ids)).Order(pick.ByID()).All(ctx)
	for _, p := range picks {
		own := records[p.UserID]
		if own.pick[p.RoundID] = p; p.Status == pick.StatusRejected {
			own.rejected = append(own.rejected, p.TopicID)
		}
	}
	choices, choicesErr := s.db.Preference.Query().Where(among(preference.FieldUserID, ids)).Order(preference.ByRank(), preference.ByID()).All(ctx)
	for _, c := range choices {
		lists := records[c.UserID].choices
		lists[c.RoundID] = append(lists[c.RoundID], Ranked{c.TopicID, c.Rank})
	}
	interests, err := s.db.Interest.Query().Where(among(interest.FieldUserID, ids)).All(ctx)
	for _, each := range interests {
		records[each.UserID].interests[each.RoundID] = each.Keywords
	}
	return records, cmp.Or(picksErr, choicesErr, err)
}

// own returns the viewer's record, which is never nil.
func (s *Service) own(ctx context.Context, v *View) (*record, error) {
	found, err := s.records.Get(ctx, v.actor.Self())
	return cmp.Or(found, new(record)), err
}

// OwnPick returns the viewer's newest pick in the round, or nil.
func (s *Service) OwnPick(ctx context.Context, v *View) (*ent.Pick, error) {
	own, err := s.own(ctx, v)
	return own.pick[v.ID], err
}

// OwnChoices returns the viewer's list, best first.
func (s *Service) OwnChoices(ctx context.Context, v *View) (topics []*Topic, err error) {
	own, err := s.own(ctx, v)
	for _, choice := range own.choices[v.ID] {
		if t := v.FindTopic(choice.ID); t != nil {
			topics = append(topics, t)
		}
	}
	return topics, err
}

// OwnInterests returns the viewer's keywords.
func (s *Service) OwnInterests(ctx context.Context, v *View) ([]string, error) {
	own, err := s.own(ctx, v)
	return own.interests[v.ID], err
}

// SetInterests replaces the actor's keywords, which steer only their own recommendations and so are not audited.
// It fails with NotFound, NotAdmitted or InvalidInput.
func (s *Service) SetInterests(ctx context.Context, actor access.Actor, roundID int, given []string) error {
	v, err := s.Round(ctx, actor, roundID)
	if v == nil {
		return cmp.Or(err, actor.Require(access.Reader), noRound())
	}
	if v.student == nil {
		return notAStudent()
	}
	words, err := keywords("keywords", given)
	if err != nil {
		return err
	}
	return s.db.Interest.Create().SetRoundID(roundID).SetUserID(actor.Self()).SetKeywords(words).
		OnConflictColumns(interest.FieldUserID, interest.FieldRoundID).UpdateKeywords().Exec(ctx)
}
