package recommend

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// entry is a cell of a sparse row.
type entry struct {
	at     int32
	weight float32
}

// Index holds the topics' texts as TF-IDF vectors of length 1.
type Index struct {
	ids     map[string]int32
	terms   []string
	byTopic [][]entry
	byTerm  [][]entry
}

// NewIndex reads the topics. It is all that a search needs.
func NewIndex(topics []Topic) *Index {
	x := &Index{ids: map[string]int32{}, byTopic: make([][]entry, len(topics))}
	for i, topic := range topics {
		x.byTopic[i] = x.count(slices.Concat(slices.Repeat(terms(topic.Title), titleWeight), terms(topic.Text), terms(strings.Join(topic.Tags, " "))))
	}
	topicsWith := make([]float64, len(x.terms))
	for _, vector := range x.byTopic {
		for _, term := range vector {
			topicsWith[term.at]++
		}
	}
	x.byTerm = make([][]entry, len(x.terms))
	for topic, vector := range x.byTopic {
		var squares float64
		for i, term := range vector {
			rarity := math.Log(1 + float64(len(topics))/topicsWith[term.at])
			weight := (1 + math.Log(float64(term.weight))) * rarity
			vector[i].weight = float32(weight)
			squares += weight * weight
		}
		for i, term := range vector {
			vector[i].weight /= float32(math.Sqrt(squares))
			x.byTerm[term.at] = append(x.byTerm[term.at], entry{int32(topic), vector[i].weight})
		}
	}
	return x
}

// count returns how often each term occurs, and adds the new ones to the vocabulary.
func (x *Index) count(terms []string) []entry {
	var counts []entry
	slices.Sort(terms)
	for i, term := range terms {
		if i == 0 || term != terms[i-1] {
			if _, known := x.ids[term]; !known {
				x.ids[term] = int32(len(x.terms))
				x.terms = append(x.terms, term)
			}
			counts = append(counts, entry{at: x.ids[term]})
		}
		counts[len(counts)-1].weight++
	}
	return counts
}

// telling returns, by term, the topics that it says most about. A term that only one topic has links it to
// no other, and the limit for each topic keeps long texts from slowing every recommendation.
func (x *Index) telling() [][]entry {
	byTerm := make([][]entry, len(x.terms))
	for topic, vector := range x.byTopic {
		shared := slices.DeleteFunc(slices.Clone(vector), func(term entry) bool { return len(x.byTerm[term.at]) == 1 })
		slices.SortFunc(shared, func(a, b entry) int { return cmp.Compare(b.weight, a.weight) })
		for _, term := range shared[:min(len(shared), tellingTerms)] {
			byTerm[term.at] = append(byTerm[term.at], entry{int32(topic), term.weight})
		}
	}
	return byTerm
}
