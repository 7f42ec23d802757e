package recommend

import "math"

// popularity knows what everyone chooses, and what each cohort does.
type popularity struct {
	topics   int
	everyone tally
	cohorts  map[string]tally
}

// tally counts a group's choices, by topic.
type tally struct {
	students int
	topics   map[int]support
}

type support struct {
	choosers int
	votes    float32
}

// say is what each choice on a student's list counts for: the longer the list, the less.
func say(chosen []int) float32 { return float32(1 / math.Sqrt(float64(len(chosen)))) }

func (t tally) with(chosen []int) tally {
	if t.topics == nil {
		t.topics = map[int]support{}
	}
	t.students++
	for _, topic := range chosen {
		before := t.topics[topic]
		t.topics[topic] = support{before.choosers + 1, before.votes + say(chosen)}
	}
	return t
}

func newPopularity(topics int, students []Student) *popularity {
	p := &popularity{topics: topics, cohorts: map[string]tally{}}
	for _, student := range students {
		p.everyone = p.everyone.with(student.Chosen)
		if student.Cohort != "" {
			p.cohorts[student.Cohort] = p.cohorts[student.Cohort].with(student.Chosen)
		}
	}
	return p
}

// among returns each topic's votes per student of a cohort. A small cohort leans on everyone's votes, and
// while few have chosen at all, popularity counts for little.
func (p *popularity) among(cohort string) []float32 {
	shares := make([]float32, p.topics)
	for _, group := range []tally{p.everyone, p.cohorts[cohort]} {
		for topic := range shares {
			shares[topic] = (group.topics[topic].votes + cohortPrior*shares[topic]) / float32(group.students+cohortPrior)
		}
	}
	return shares
}

// kind says among whom a topic is popular. One student's choice does not make it so.
func (p *popularity) kind(cohort string, topic int) Kind {
	switch {
	case p.cohorts[cohort].topics[topic].choosers > 1:
		return PopularInCohort
	case p.everyone.topics[topic].choosers > 1:
		return Popular
	default:
		return New
	}
}
