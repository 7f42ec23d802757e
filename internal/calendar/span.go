// Package calendar does the arithmetic of time in a building: spans, days, the step grid and opening
// hours. It is pure: the present is always an argument.
package calendar

import (
	"database/sql/driver"
	"encoding/binary"
	"fmt"
	"slices"
	"time"
)

// Span is the half-open interval [Start, End).
type Span struct{ Start, End time.Time }

// Forever stands for an end that has not been set.
func Forever() time.Time { return time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC) }

// Length is the real time between the ends, whatever the clocks did.
func (s Span) Length() time.Duration { return s.End.Sub(s.Start) }

// Empty reports whether the span holds no instant.
func (s Span) Empty() bool { return !s.Start.Before(s.End) }

// Contains reports whether t lies inside.
func (s Span) Contains(t time.Time) bool { return !t.Before(s.Start) && t.Before(s.End) }

// Overlaps reports whether the two share an instant.
func (s Span) Overlaps(other Span) bool { return !s.Clip(other).Empty() }

// Equal reports whether the two have the same ends.
func (s Span) Equal(other Span) bool { return s.Start.Equal(other.Start) && s.End.Equal(other.End) }

// Clip returns the part that lies inside other, which may be empty.
func (s Span) Clip(other Span) Span {
	start := Later(s.Start, other.Start)
	return Span{start, Later(start, Earlier(s.End, other.End))}
}

// Earlier returns the earlier of two instants.
func Earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// Later returns the later of two instants.
func Later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// Spans is a list in order of start. Its methods never change the receiver, so it can be shared.
type Spans []Span

// With returns the list with one more span.
func (ss Spans) With(s Span) Spans {
	at, _ := slices.BinarySearchFunc(ss, s, func(a, b Span) int { return a.Start.Compare(b.Start) })
	return slices.Concat(ss[:at], Spans{s}, ss[at:])
}

// Without returns the list less that exact span.
func (ss Spans) Without(s Span) Spans {
	return slices.DeleteFunc(slices.Clone(ss), s.Equal)
}

// Overlapping returns the whole spans that share an instant with s.
func (ss Spans) Overlapping(s Span) Spans {
	var found Spans
	for _, each := range ss {
		if each.Overlaps(s) {
			found = append(found, each)
		}
	}
	return found
}

// Overlaps reports whether any span shares an instant with s.
func (ss Spans) Overlaps(s Span) bool { return slices.ContainsFunc(ss, s.Overlaps) }

// Covers reports whether a single span holds all of s.
func (ss Spans) Covers(s Span) bool {
	return slices.ContainsFunc(ss, func(each Span) bool { return each.Clip(s).Equal(s) })
}

// Equal reports whether the lists hold the same spans.
func (ss Spans) Equal(other Spans) bool { return slices.EqualFunc(ss, other, Span.Equal) }

// Longest returns the first of the longest spans, or an empty one.
func (ss Spans) Longest() Span {
	var longest Span
	for _, each := range ss {
		if each.Length() > longest.Length() {
			longest = each
		}
	}
	return longest
}

// Less returns what is left of the spans outside the cuts.
func (ss Spans) Less(cuts Spans) Spans {
	var left Spans
	for _, each := range ss {
		for _, cut := range cuts.Overlapping(each) {
			if cut.Start.After(each.Start) {
				left = append(left, Span{each.Start, cut.Start})
			}
			each.Start = Later(each.Start, cut.End)
		}
		if !each.Empty() {
			left = append(left, each)
		}
	}
	return left
}

// Contains reports whether any span holds t.
func (ss Spans) Contains(t time.Time) bool {
	return slices.ContainsFunc(ss, func(each Span) bool { return each.Contains(t) })
}

// Merged joins the spans that touch or overlap.
func (ss Spans) Merged() Spans {
	var merged Spans
	for _, each := range ss {
		if last := len(merged) - 1; last >= 0 && !each.Start.After(merged[last].End) {
			merged[last].End = Later(merged[last].End, each.End)
		} else {
			merged = append(merged, each)
		}
	}
	return merged
}

const packedSpanSize = 16

// Pack encodes each end as big-endian Unix microseconds. Every booking reads and writes its seat's whole
// list, and JSON would cost more than the rest of the seat.
func (ss Spans) Pack() []byte {
	packed := make([]byte, 0, len(ss)*packedSpanSize)
	for _, each := range ss {
		packed = binary.BigEndian.AppendUint64(packed, uint64(each.Start.UnixMicro()))
		packed = binary.BigEndian.AppendUint64(packed, uint64(each.End.UnixMicro()))
	}
	return packed
}

// Unpack reverses Pack.
func Unpack(packed []byte) (Spans, error) {
	if len(packed)%packedSpanSize != 0 {
		return nil, fmt.Errorf("%d bytes are not a list of spans", len(packed))
	}
	instant := func(b []byte) time.Time { return time.UnixMicro(int64(binary.BigEndian.Uint64(b))).UTC() }
	ss := make(Spans, 0, len(packed)/packedSpanSize)
	for each := range slices.Chunk(packed, packedSpanSize) {
		ss = append(ss, Span{instant(each), instant(each[8:])})
	}
	return ss, nil
}

// Value stores the list packed.
func (ss Spans) Value() (driver.Value, error) { return ss.Pack(), nil }

// Scan reads a stored list.
func (ss *Spans) Scan(stored any) (err error) {
	packed, ok := stored.([]byte)
	if !ok {
		return fmt.Errorf("a %T is not a list of spans", stored)
	}
	*ss, err = Unpack(packed)
	return err
}
