package analytics

import (
	"iter"
	"math"
	"math/bits"
)

// stream yields each key once. Its figures are lent until the next.
type stream = iter.Seq2[int64, *Figures]

// window is how many neighbouring keys are added up at a time. A table of all the people of a year would not fit in the
// processor's cache, and would take four times as long to fill.
const window = 256

// run is the rest of a stored section, whose rows are in order of key. The next row's key has been read.
type run struct {
	key  int64
	rest cursor
}

const exhausted = math.MaxInt64

func (r *run) advance() {
	if r.key = exhausted; len(r.rest) > 0 {
		r.key = int64(r.rest.number())
	}
}

func (r *run) addRowTo(figures *Figures) {
	for present := r.rest.number(); present != 0; present &= present - 1 {
		figures.of[bits.TrailingZeros64(present)] += int64(r.rest.number())
	}
	r.advance()
}

// addUp sums the rows of those sections by key.
func addUp(sections []cursor) stream {
	return func(yield func(int64, *Figures) bool) {
		runs, first := make([]run, len(sections)), int64(exhausted)
		for i, section := range sections {
			runs[i].rest = section
			runs[i].advance()
			first = min(first, runs[i].key)
		}
		var totals [window]Figures
		var used [window]bool
		for first != exhausted {
			next := int64(exhausted)
			for i := range runs {
				r := &runs[i]
				for r.key != exhausted && r.key-first < window {
					used[r.key-first] = true
					r.addRowTo(&totals[r.key-first])
				}
				next = min(next, r.key)
			}
			for i := range window {
				if !used[i] {
					continue
				}
				if !yield(first+int64(i), &totals[i]) {
					return
				}
				totals[i], used[i] = Figures{}, false
			}
			first = next
		}
	}
}

func tableOf(rows stream) table {
	t := table{}
	for key, figures := range rows {
		t[key] = new(*figures)
	}
	return t
}
