package recommend

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// A term in a title counts as this many in the text.
const titleWeight = 3

// entry is a cell of a sparse row.
type entry struct {
	at     int32
	weight float32
}

// index holds the topics' texts as TF-IDF vectors of length 1.
type index struct {
	ids     map[string]int32
	terms   []string
	byTopic [][]entry
	byTerm  [][]entry
}

func newIndex(topics []Topic) *index {
	x := &index{ids: map[string]int32{}, byTopic: make([][]entry, len(topics))}
	for i, topic := range topics {
		x.byTopic[i] = x.count(append(slices.Repeat(terms(topic.Title), titleWeight), terms(topic.Text)...))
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
			weight := (1 + math.Log(float64(term.weight))) * math.Log(1+float64(len(topics))/topicsWith[term.at])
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
func (x *index) count(terms []string) []entry {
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

// hit is how well a topic answers a query: the share of the query's terms that it has, and their weight in it.
type hit struct{ share, weight float32 }

// find returns a hit for every topic. If the query is unfinished, its last term may be the start of a word.
func (x *index) find(query string, unfinished bool) []hit {
	hits, best := make([]hit, len(x.byTopic)), make([]float32, len(x.byTopic))
	wanted := terms(query)
	for i, term := range wanted {
		clear(best)
		for _, id := range x.standingFor(term, unfinished && i == len(wanted)-1) {
			// Half a word is half the evidence.
			part := float32(len(term)) / float32(len(x.terms[id]))
			for _, topic := range x.byTerm[id] {
				best[topic.at] = max(best[topic.at], part*topic.weight)
			}
		}
		for topic, weight := range best {
			if weight > 0 {
				hits[topic].share += 1 / float32(len(wanted))
				hits[topic].weight += weight
			}
		}
	}
	return hits
}

// standingFor returns the terms that a wanted one matches. A lone Chinese character matches its pairs.
func (x *index) standingFor(wanted string, prefix bool) (ids []int32) {
	first, size := utf8.DecodeRuneInString(wanted)
	lone := isChinese(first) && size == len(wanted)
	if !prefix && !lone {
		if id, known := x.ids[wanted]; known {
			return []int32{id}
		}
		return nil
	}
	for id, term := range x.terms {
		if strings.HasPrefix(term, wanted) || lone && strings.HasSuffix(term, wanted) {
			ids = append(ids, int32(id))
		}
	}
	return ids
}

// Search returns the topics that have any of the query's words: first those with the most of them, and
// among those, the ones that are most about them. The last word may be unfinished.
func (m *Model) Search(query string) []int {
	hits := m.index.find(query, true)
	var found []int
	for topic, hit := range hits {
		if hit.share > 0 {
			found = append(found, topic)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int {
		return cmp.Or(cmp.Compare(hits[b].share, hits[a].share), cmp.Compare(hits[b].weight, hits[a].weight))
	})
	return found
}
