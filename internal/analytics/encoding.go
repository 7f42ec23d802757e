package analytics

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"math/bits"
	"slices"
)

// encode writes each section as its area, its axis and its rows, and then a checksum. Equal sheets give equal bytes,
// and an empty one none.
func (s sheet) encode() []byte {
	data := []byte{}
	for _, key := range slices.SortedFunc(maps.Keys(s), func(a, b section) int {
		return cmp.Or(cmp.Compare(a.area, b.area), cmp.Compare(a.axis, b.axis))
	}) {
		if rows := s[key].encode(); len(rows) > 0 {
			data = appendBytes(append(appendBytes(data, []byte(key.area)), byte(key.axis)), rows)
		}
	}
	if len(data) == 0 {
		return data
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func appendBytes(data, more []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(more))), more...)
}

// encode writes varints: each row's key, a bit for each of its measures that is not zero, and those.
func (t table) encode() (data []byte) {
	for _, key := range slices.Sorted(maps.Keys(t)) {
		amounts, present := &t[key].of, uint64(0)
		for m, amount := range amounts {
			if amount != 0 {
				present |= 1 << m
			}
		}
		if present == 0 {
			continue
		}
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(key)), present)
		for ; present != 0; present &= present - 1 {
			data = binary.AppendUvarint(data, uint64(amounts[bits.TrailingZeros64(present)]))
		}
	}
	return data
}

// cursor is what remains to be read of bytes whose checksum was right.
type cursor []byte

func (c *cursor) number() uint64 {
	number, size := binary.Uvarint(*c)
	*c = (*c)[size:]
	return number
}

func (c *cursor) bytes() (taken []byte) {
	size := c.number()
	taken, *c = (*c)[:size], (*c)[size:]
	return taken
}

// pile is some of a room's stored sheets, sorted into sections. Only those that are asked for are ever decoded.
type pile map[section][]cursor

var errDamaged = errors.New(`a report's roll-up is damaged: run "carrel reports rebuild"`)

// add keeps the encoded sheet's memory.
func (p pile) add(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	size := len(data) - crc32.Size
	if size < 0 || crc32.ChecksumIEEE(data[:size]) != binary.BigEndian.Uint32(data[size:]) {
		return errDamaged
	}
	for rest := cursor(data[:size]); len(rest) > 0; {
		area := string(rest.bytes())
		key := section{area, axis(rest.number())}
		p[key] = append(p[key], rest.bytes())
	}
	return nil
}

func (p pile) sum() sheet {
	whole := sheet{}
	for key, sections := range p {
		whole[key] = tableOf(addUp(sections))
	}
	return whole
}
