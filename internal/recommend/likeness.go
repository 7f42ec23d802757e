package recommend

import "math"

// likeness scores topics by how well a student's choices predict them. It is Steck's EASE, a ridge regression
// of each topic on all the others, over a matrix A with a row for each student and for each term of the texts.
//
// EASE inverts AᵀA + ridge, which takes cubic time. One student needs only that inverse times their own
// choices, and a few steps of conjugate gradients over the sparse rows find it.
type likeness struct {
	rows     [][]entry
	columns  [][]entry // by topic, in order of row
	ridge    []float32
	diagonal []float32 // of AᵀA + ridge

	distinctness []float32
}

func newLikeness(topics int, students []Student, byTerm [][]entry) *likeness {
	l := &likeness{columns: make([][]entry, topics), ridge: make([]float32, topics), diagonal: make([]float32, topics)}
	l.distinctness = distinctness(topics, byTerm)
	for _, student := range students {
		weight := root(say(student.Chosen))
		row := make([]entry, len(student.Chosen))
		for i, topic := range student.Chosen {
			row[i] = entry{int32(topic), weight}
			l.ridge[topic] += weight * weight // or popular topics would be like everything
		}
		l.add(row, 1)
	}
	for _, row := range byTerm {
		if len(row) > 1 {
			l.add(row, root(textWeight))
		}
	}
	for topic := range topics {
		l.ridge[topic] += baseRidge
		l.diagonal[topic] += l.ridge[topic]
	}
	return l
}

func (l *likeness) add(row []entry, scale float32) {
	for i := range row {
		cell := &row[i]
		cell.weight *= scale
		l.diagonal[cell.at] += cell.weight * cell.weight
		l.columns[cell.at] = append(l.columns[cell.at], entry{int32(len(l.rows)), cell.weight})
	}
	l.rows = append(l.rows, row)
}

// scores returns a score for every topic. Those of the chosen ones mean nothing.
func (l *likeness) scores(chosen []int) []float32 {
	wanted := make([]float32, len(l.ridge))
	for _, topic := range chosen {
		wanted[topic] = 1
	}
	scores := l.solve(wanted)
	for topic := range scores {
		// EASE divides by the inverse's diagonal. The ridge is strong, so that is near the diagonal's inverse.
		scores[topic] *= -l.diagonal[topic]
	}
	return scores
}

// solve returns x such that (AᵀA + ridge)x is near residual, which it uses up. The diagonal preconditions it.
func (l *likeness) solve(residual []float32) []float32 {
	size := len(residual)
	x, direction, product := make([]float32, size), make([]float32, size), make([]float32, size)
	previous := float32(math.Inf(1))
	for range solverSteps {
		var remaining float32
		for i, r := range residual {
			remaining += r * r / l.diagonal[i]
		}
		if remaining < 1e-12 {
			break
		}
		for i, r := range residual {
			direction[i] = r/l.diagonal[i] + remaining/previous*direction[i]
		}
		l.multiply(product, direction)
		var curvature float32
		for i, d := range direction {
			curvature += d * product[i]
		}
		step := remaining / curvature
		for i, d := range direction {
			x[i] += step * d
			residual[i] -= step * product[i]
		}
		previous = remaining
	}
	return x
}

// multiply sets product to (AᵀA + ridge)x.
func (l *likeness) multiply(product, x []float32) {
	for i, ridge := range l.ridge {
		product[i] = ridge * x[i]
	}
	for _, row := range l.rows {
		var sum float32
		for _, cell := range row {
			sum += cell.weight * x[cell.at]
		}
		if sum == 0 {
			continue
		}
		for _, cell := range row {
			product[cell.at] += cell.weight * sum
		}
	}
}

// nearest returns the choice that shares most students and terms with a topic, if any shares some.
func (l *likeness) nearest(topic int, chosen []int) (choice int, found bool) {
	return highest(chosen, func(candidate int) float32 {
		return dot(l.columns[topic], l.columns[candidate]) / l.diagonal[candidate]
	})
}

// highest returns the choice with the highest score, if any is above 0.
func highest(chosen []int, score func(choice int) float32) (choice int, found bool) {
	var most float32
	for _, candidate := range chosen {
		if got := score(candidate); got > most {
			choice, most = candidate, got
		}
	}
	return choice, most > 0
}

// dot multiplies two sparse vectors whose entries are in order.
func dot(a, b []entry) (sum float32) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].at < b[0].at:
			a = a[1:]
		case a[0].at > b[0].at:
			b = b[1:]
		default:
			sum += a[0].weight * b[0].weight
			a, b = a[1:], b[1:]
		}
	}
	return sum
}
