package recommend

import "slices"

// peers scores topics by the lists that are most like a student's own: other students' lists, or the topics under
// each label. It adds what no sum over single choices can tell: that one list has several of them at once.
type peers struct {
	lists   [][]int
	byTopic [][]int32 // the lists that have it
	prior   float32
}

func newPeers(topics int, lists [][]int, prior float32) *peers {
	p := &peers{lists: lists, byTopic: make([][]int32, topics), prior: prior}
	for i, list := range lists {
		for _, topic := range list {
			p.byTopic[topic] = append(p.byTopic[topic], int32(i))
		}
	}
	return p
}

// scores returns, for every topic, the share of the peers that have it. A peer counts by the cube of the
// cosine between the two lists, so a close one outweighs many distant ones.
func (p *peers) scores(chosen []int) []float32 {
	shared := make([]int32, len(p.lists))
	for _, topic := range chosen {
		for _, peer := range p.byTopic[topic] {
			shared[peer]++
		}
	}
	scores, total := make([]float32, len(p.byTopic)), p.prior
	for peer, list := range p.lists {
		// A list with nothing to add, such as the student's own, is no peer.
		if shared[peer] == 0 || int(shared[peer]) == len(list) {
			continue
		}
		cosine := float32(shared[peer]) / root(float32(len(list)*len(chosen)))
		weight := cosine * cosine * cosine
		total += weight
		for _, topic := range list {
			scores[topic] += weight
		}
	}
	for topic := range scores {
		scores[topic] /= total
	}
	return scores
}

// nearest returns the choice that is on most lists with a topic, if any is on one. A long list says less, and one
// that a word like "the" makes says nothing.
func (p *peers) nearest(topic int, chosen []int) (choice int, found bool) {
	longest := max(10, len(p.byTopic)/10)
	return highest(chosen, func(candidate int) (shared float32) {
		for _, list := range p.byTopic[candidate] {
			if _, has := slices.BinarySearch(p.byTopic[topic], list); has && len(p.lists[list]) <= longest {
				shared += 1 / float32(len(p.lists[list]))
			}
		}
		return shared
	})
}
