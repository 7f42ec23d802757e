// Package recommend suggests topics to students, and searches them. It is pure, and knows a topic by its index.
package recommend

import (
	"slices"
	"strings"
)

// Topic is what can be read about a topic. Any of it may be empty.
type Topic struct {
	Title, Text string
	// Tags are what it may have in common with a few others, such as its supervisor's name.
	Tags []string
}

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
	topics           int
	index            *Index
	likeness         *likeness
	students, labels *peers
	popularity       *popularity
}

// Fit learns a model, in time linear in the text and the choices. There may be no students yet.
func Fit(topics []Topic, students []Student) *Model {
	var choosers []Student
	var lists [][]int
	for _, student := range students {
		if student.Chosen = known(student.Chosen, len(topics)); len(student.Chosen) > 0 {
			choosers, lists = append(choosers, student), append(lists, student.Chosen)
		}
	}
	index := NewIndex(topics)
	return &Model{
		topics:     len(topics),
		index:      index,
		likeness:   newLikeness(len(topics), choosers, index.telling()),
		students:   newPeers(len(topics), lists, peerPrior),
		labels:     newPeers(len(topics), underEachLabel(topics), labelPrior),
		popularity: newPopularity(len(topics), choosers),
	}
}

// underEachLabel lists the topics that have each tag, or each word as it stands between spaces.
func underEachLabel(topics []Topic) (lists [][]int) {
	places := map[string]int{}
	for i, topic := range topics {
		for _, label := range slices.Concat(topic.Tags, strings.Fields(topic.Title), strings.Fields(topic.Text)) {
			name := strings.Join(terms(label), " ")
			at, seen := places[name]
			switch {
			case name == "":
			case !seen:
				places[name], lists = len(lists), append(lists, []int{i})
			case lists[at][len(lists[at])-1] != i:
				lists[at] = append(lists[at], i)
			}
		}
	}
	return slices.DeleteFunc(lists, func(list []int) bool { return len(list) == 1 })
}

// known returns, once each, the choices that are among so many topics.
func known(chosen []int, topics int) []int {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(chosen))), func(topic int) bool {
		return topic < 0 || topic >= topics
	})
}
