package analytics

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"math/bits"
	"slices"
)

// axis is what the keys of a table mean. Stored sheets rely on the order.
type axis int

const (
	bySeat axis = iota
	// byHour has 24 times the time.Weekday, plus the hour.
	byHour
	byDay
	// byLength counts stays by their whole minutes.
	byLength
	// The peaks have each day's, by its instant in Unix milliseconds.
	byPeakHeld
	byPeakOccupied
	byPerson
)

// table is figures by key.
type table map[int64]*Figures

func (t table) at(key int64) *Figures {
	figures := t[key]
	if figures == nil {
		figures = new(Figures)
		t[key] = figures
	}
	return figures
}

func (t table) total() *Figures {
	sum := new(Figures)
	for _, figures := range t {
		sum.add(figures)
	}
	return sum
}

type section struct {
	area string
	axis axis
}

// sheet is a room's figures for some days. Everything in it adds up, so that of a long time is the sum of its parts'.
type sheet map[section]table

func (s sheet) table(area string, by axis) table {
	key := section{area, by}
	if s[key] == nil {
		s[key] = table{}
	}
	return s[key]
}

// encode writes varints, and only the measures that are not zero. Equal sheets give equal bytes.
func (s sheet) encode() []byte {
	data := []byte{}
	put := func(number int64) { data = binary.AppendVarint(data, number) }
	for _, key := range slices.SortedFunc(maps.Keys(s), func(a, b section) int {
		return cmp.Or(cmp.Compare(a.area, b.area), cmp.Compare(a.axis, b.axis))
	}) {
		rows := slices.DeleteFunc(slices.Sorted(maps.Keys(s[key])), func(row int64) bool { return *s[key][row] == Figures{} })
		if len(rows) == 0 {
			continue
		}
		put(int64(len(key.area)))
		data = append(data, key.area...)
		put(int64(key.axis))
		put(int64(len(rows)))
		for _, row := range rows {
			amounts, present := &s[key][row].of, int64(0)
			for m, amount := range amounts {
				if amount != 0 {
					present |= 1 << m
				}
			}
			put(row)
			put(present)
			for _, amount := range amounts {
				if amount != 0 {
					put(amount)
				}
			}
		}
	}
	return data
}

var errDamaged = errors.New(`a report's roll-up is damaged: run "carrel reports rebuild"`)

// add adds an encoded sheet to this one.
func (s sheet) add(data []byte) error {
	damaged := false
	next := func() int64 {
		number, size := binary.Varint(data)
		data, damaged = data[max(size, 0):], damaged || size <= 0
		return number
	}
	for len(data) > 0 && !damaged {
		size := next()
		if size < 0 || size > int64(len(data)) {
			return errDamaged
		}
		area := string(data[:size])
		data = data[size:]
		into := s.table(area, axis(next()))
		for rows := next(); rows > 0 && !damaged; rows-- {
			figures, present := into.at(next()), uint64(next())
			if present >= 1<<measures {
				return errDamaged
			}
			for ; present != 0; present &= present - 1 {
				figures.of[bits.TrailingZeros64(present)] += next()
			}
		}
	}
	if damaged {
		return errDamaged
	}
	return nil
}
