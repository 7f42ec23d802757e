// Package recommend suggests topics to students, and searches them. It is pure, and knows a topic by its index.
package recommend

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
	index    *index
	choosers [][]Student
}

// Fit learns a model. There may be no students yet.
func Fit(topics []Topic, students []Student) *Model {
	m := &Model{index: newIndex(topics), choosers: make([][]Student, len(topics))}
	for _, student := range students {
		for _, topic := range student.Chosen {
			m.choosers[topic] = append(m.choosers[topic], student)
		}
	}
	return m
}
