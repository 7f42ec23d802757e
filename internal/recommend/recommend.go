package recommend

import (
	"cmp"
	"slices"
)

// Request asks for up to Limit suggestions. The student need not have been in the fit, and those of their
// choices that the model has no topic for are ignored.
type Request struct {
	Student Student
	Limit   int
	// Allow says whether a topic may be suggested. Nil allows all. The student's own choices never are.
	Allow func(topic int) bool
	// Exposure says how a topic has fared so far. Nil turns exploration off.
	Exposure func(topic int) Exposure
}

// Exposure is how often a topic has been suggested, and how often chosen.
type Exposure struct{ Shown, Chosen int }

// Suggestion is a topic, and why it is suggested.
type Suggestion struct {
	Topic  int
	Reason Reason
}

// Reason is what counted most for a suggestion.
type Reason struct {
	Kind Kind
	// Topic is the student's own choice, for LikeChoice.
	Topic int
	// Keyword is the student's own keyword, for MatchesKeyword.
	Keyword string
}

// Kind is a kind of reason.
type Kind string

// The kinds of reason.
const (
	LikeChoice      Kind = "LIKE_CHOICE"
	MatchesKeyword  Kind = "MATCHES_KEYWORD"
	PopularInCohort Kind = "POPULAR_IN_COHORT"
	Popular         Kind = "POPULAR"
	New             Kind = "NEW" // few have seen or chosen it yet
)

// Recommend returns the best topics for a student, best first.
func (m *Model) Recommend(request Request) []Suggestion {
	scores, strongest := make([]float32, len(m.choosers)), make([]float32, len(m.choosers))
	reasons := slices.Repeat([]Reason{{Kind: New}}, len(scores))
	add := func(topic int, score float32, reason Reason) {
		scores[topic] += score
		if score > strongest[topic] {
			strongest[topic], reasons[topic] = score, reason
		}
	}
	for _, keyword := range request.Student.Keywords {
		for topic, hit := range m.index.find(keyword, false) {
			add(topic, hit.weight, Reason{Kind: MatchesKeyword, Keyword: keyword})
		}
	}
	var open []Suggestion
	for topic, choosers := range m.choosers {
		for _, other := range choosers {
			add(topic, 0.001, Reason{Kind: Popular})
			for _, chosen := range request.Student.Chosen {
				if slices.Contains(other.Chosen, chosen) {
					add(topic, 1/float32(len(other.Chosen)), Reason{Kind: LikeChoice, Topic: chosen})
				}
			}
		}
		if !slices.Contains(request.Student.Chosen, topic) && (request.Allow == nil || request.Allow(topic)) {
			open = append(open, Suggestion{topic, reasons[topic]})
		}
	}
	slices.SortStableFunc(open, func(a, b Suggestion) int { return cmp.Compare(scores[b.Topic], scores[a.Topic]) })
	return open[:min(len(open), request.Limit)]
}
