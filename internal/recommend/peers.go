package recommend

import "math"

// peers scores topics by what the students with the most similar lists also chose. It adds what no sum over
// single choices can tell: that someone shares several of them at once.
type peers struct {
	lists   [][]int
	byTopic [][]int32 // the lists that have it
}

func newPeers(topics int, students []Student) *peers {
	p := &peers{byTopic: make([][]int32, topics)}
	for i, student := range students {
		p.lists = append(p.lists, student.Chosen)
		for _, topic := range student.Chosen {
			p.byTopic[topic] = append(p.byTopic[topic], int32(i))
		}
	}
	return p
}

// scores returns, for every topic, the share of the peers who chose it. A peer counts by the cube of the
// cosine between the two lists, so a close one outweighs many distant ones.
func (p *peers) scores(chosen []int) []float32 {
	shared := make([]int32, len(p.lists))
	for _, topic := range chosen {
		for _, peer := range p.byTopic[topic] {
			shared[peer]++
		}
	}
	scores, total := make([]float32, len(p.byTopic)), float32(peerPrior)
	for peer, list := range p.lists {
		// A list with nothing to add, such as the student's own, is no peer.
		if shared[peer] == 0 || int(shared[peer]) == len(list) {
			continue
		}
		cosine := float32(shared[peer]) / float32(math.Sqrt(float64(len(list)*len(chosen))))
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
