// Package match gives out scarce things fairly. It is pure, and knows nothing of what they are.
package match

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"slices"
)

// Commitment is what is published of a seed before a draw: its SHA-256, in hex.
func Commitment(seed string) string {
	hash := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(hash[:])
}

// Order returns the entries by the SHA-256 of the seed followed by each one's pseudonym. Anyone who has the
// seed can work it out again, and the order in which the entries came counts for nothing.
func Order[Entry any](seed string, entries []Entry, pseudonym func(Entry) string) []Entry {
	type ticket struct {
		hash  [sha256.Size]byte
		entry Entry
	}
	tickets := make([]ticket, len(entries))
	for i, entry := range entries {
		tickets[i] = ticket{sha256.Sum256([]byte(seed + pseudonym(entry))), entry}
	}
	slices.SortFunc(tickets, func(a, b ticket) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	ordered := make([]Entry, len(tickets))
	for i, t := range tickets {
		ordered[i] = t.entry
	}
	return ordered
}

// Serial gives each entry in turn the first of its choices that take grants, and returns those left out, in
// order. Nobody can do better by ranking their choices falsely.
func Serial[Entry, Choice any](order []Entry, choices func(Entry) iter.Seq[Choice], take func(Entry, Choice) bool) (leftOut []Entry) {
entries:
	for _, entry := range order {
		for choice := range choices(entry) {
			if take(entry, choice) {
				continue entries
			}
		}
		leftOut = append(leftOut, entry)
	}
	return leftOut
}
