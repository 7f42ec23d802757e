// Package recommend suggests topics to students, and searches them. It is pure, and knows a topic by its index.
package recommend

import "slices"

// Topic is what can be read about a topic. Its tags and its supervisor's name belong in Text. Both may be empty.
type Topic struct{ Title, Text string }

// Student is what is known of a student. Any of it may be empty.
type Student struct {
	// Chosen is the topics that they have listed or picked.
	Chosen []int
	// Cohort names those who are like them, such as a year or a programme.
	Cohort string
	// Keywords are their interests, in their own words.
	Keywords []string
}

// Model is what was learnt from the topics and everyone's choices. It never changes, so it can be shared.
type Model struct {
	topics     int
	index      *index
	likeness   *likeness
	peers      *peers
	popularity *popularity
}

// Fit learns a model, in time linear in the text and the choices. There may be no students yet.
func Fit(topics []Topic, students []Student) *Model {
	var choosers []Student
	for _, student := range students {
		if student.Chosen = known(student.Chosen, len(topics)); len(student.Chosen) > 0 {
			choosers = append(choosers, student)
		}
	}
	index := newIndex(topics)
	return &Model{
		topics:     len(topics),
		index:      index,
		likeness:   newLikeness(len(topics), choosers, index.telling()),
		peers:      newPeers(len(topics), choosers),
		popularity: newPopularity(len(topics), choosers),
	}
}

// known returns, once each, the choices that are among so many topics.
func known(chosen []int, topics int) []int {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(chosen))), func(topic int) bool {
		return topic < 0 || topic >= topics
	})
}
