package recommend

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// hit is how well a topic answers a query: the share of the query's terms that it has, and their weight in it.
type hit struct{ share, weight float32 }

// find returns a hit for every topic. If the query is unfinished, its last term may be the start of a word.
func (x *Index) find(query string, unfinished bool) []hit {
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
				hits[topic].share++
				hits[topic].weight += weight
			}
		}
	}
	for topic := range hits {
		hits[topic].share /= float32(max(1, len(wanted)))
	}
	return hits
}

// standingFor returns the terms that a wanted one matches. A lone Chinese character matches its pairs.
func (x *Index) standingFor(wanted string, prefix bool) (ids []int32) {
	first, size := utf8.DecodeRuneInString(wanted)
	lone := isChinese(first) && size == len(wanted)
	if !lone && (!prefix || isChinese(first)) {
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
func (x *Index) Search(query string) []int {
	hits := x.find(query, true)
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
