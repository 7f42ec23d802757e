package recommend

import (
	"cmp"
	"math"
	"slices"
)

// candidate is a topic that may be suggested.
type candidate struct {
	topic          int
	alike, popular float32
	interest       *interest
	Exposure
}

func (c candidate) score() float32 { return c.alike + c.interest.score + c.popular }

// trials is how many chances there have been to learn about a topic.
func (e Exposure) trials() int { return e.Shown + e.Chosen }

// Recommend returns the best topics for a student, best first. A topic's score is the sum of its likeness to
// their choices, its match with their keywords, and its popularity in their cohort.
func (m *Model) Recommend(request Request) []Suggestion {
	chosen := known(request.Student.Chosen, m.topics)
	alike := m.alike(chosen)
	interests := m.interests(request.Student.Keywords, len(chosen))
	shares := m.popularity.among(request.Student.Cohort)

	candidates := make([]candidate, 0, m.topics)
	for topic := range m.topics {
		if _, own := slices.BinarySearch(chosen, topic); own || request.Allow != nil && !request.Allow(topic) {
			continue
		}
		c := candidate{topic: topic, alike: alike[topic], interest: &interests[topic], popular: cohortWeight * shares[topic]}
		if request.Exposure != nil {
			c.Exposure = request.Exposure(topic)
		}
		candidates = append(candidates, c)
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score(), a.score()), a.trials()-b.trials(), a.topic-b.topic)
	})
	suggestions := make([]Suggestion, max(0, min(request.Limit, len(candidates))))
	if len(suggestions) > 1 {
		explore(candidates, len(suggestions)-1)
	}

	for i := range suggestions {
		suggestions[i] = Suggestion{candidates[i].topic, m.reason(candidates[i], chosen, request.Student.Cohort)}
	}
	return suggestions
}

// alike scores every topic by what it has in common with some choices: their words, their choosers and their tags.
func (m *Model) alike(chosen []int) []float32 {
	scores, ofStudents, ofLabels := m.likeness.scores(chosen), m.students.scores(chosen), m.labels.scores(chosen)
	for topic, credence := range m.likeness.credence(chosen) {
		scores[topic] = credence * (scores[topic] + peerWeight*ofStudents[topic] + labelWeight*ofLabels[topic])
	}
	return scores
}

// reason names the largest part of a score.
func (m *Model) reason(c candidate, chosen []int, cohort string) Reason {
	reason, strength := Reason{Kind: m.popularity.kind(cohort, c.topic)}, c.popular
	if reason.Kind == New {
		strength = 0
	}
	choice, found := m.likeness.nearest(c.topic, chosen)
	if !found {
		choice, found = m.labels.nearest(c.topic, chosen)
	}
	if found && c.alike > strength {
		reason, strength = Reason{Kind: LikeChoice, Topic: choice}, c.alike
	}
	if c.interest.score > strength {
		reason = Reason{Kind: MatchesKeyword, Keyword: c.interest.keyword}
	}
	return reason
}

// explore gives the last place on a list to the candidate with the highest upper confidence bound (UCB1). So
// a topic that nobody has seen gets a few showings, and the rest of the list is never at stake.
func explore(ranked []candidate, last int) {
	trials := 0
	for _, c := range ranked {
		trials += c.trials()
	}
	// Scores have no fixed scale, so doubt is measured in the score that it takes to be listed.
	doubt := exploration * math.Abs(float64(ranked[last].score())) * math.Sqrt(math.Log1p(float64(trials)))
	bound := func(c candidate) float64 { return float64(c.score()) + doubt/math.Sqrt(float64(1+c.trials())) }
	best := last
	for i := last + 1; i < len(ranked); i++ {
		if bound(ranked[i]) > bound(ranked[best]) {
			best = i
		}
	}
	ranked[last], ranked[best] = ranked[best], ranked[last]
}
