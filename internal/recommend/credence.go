package recommend

import "math"

// credence returns what each topic's likeness to some choices is multiplied by. It is more for a topic that is like
// several of them than for one that is very like just one, and less for a topic whose words are like everything.
func (l *likeness) credence(chosen []int) []float32 {
	topics := len(l.diagonal)
	shared, sum, sumOfRoots := make([]float32, topics), make([]float32, topics), make([]float32, topics)
	for _, choice := range chosen {
		clear(shared)
		for _, row := range l.columns[choice] {
			weight := row.weight / root(l.diagonal[choice])
			for _, cell := range l.rows[row.at] {
				shared[cell.at] += weight * cell.weight
			}
		}
		for topic, amount := range shared {
			sum[topic] += amount
			sumOfRoots[topic] += root(amount)
		}
	}
	credence := make([]float32, topics)
	for topic, distinctness := range l.distinctness {
		// This is n for a topic that is equally like n of the choices.
		breadth := float32(1)
		if sum[topic] > 0 {
			breadth = sumOfRoots[topic] * sumOfRoots[topic] / sum[topic]
		}
		credence[topic] = distinctness * root(breadth/float32(max(1, len(chosen))))
	}
	return credence
}

// distinctness is 1 for a topic whose text is as like the others' as most are, and more for one that stands apart.
func distinctness(topics int, byTerm [][]entry) []float32 {
	overlap, mean := make([]float64, topics), 0.0
	for _, row := range byTerm {
		var all float32
		for _, cell := range row {
			all += cell.weight
		}
		for _, cell := range row {
			withOthers := float64(cell.weight * (all - cell.weight))
			overlap[cell.at] += withOthers
			mean += withOthers / float64(topics)
		}
	}
	distinctness := make([]float32, topics)
	for topic := range distinctness {
		if distinctness[topic] = 1; mean > 0 {
			distinctness[topic] = float32(math.Pow((1+overlapPrior)/(overlap[topic]/mean+overlapPrior), overlapPower))
		}
	}
	return distinctness
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
