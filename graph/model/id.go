// Package model gives stored rows the shape that the schema promises. A field that is a plain method here
// costs no goroutine, as a resolver would.
package model

import (
	"encoding/base64"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/internal/fault"
)

// Kind is the type of thing that an id names.
type Kind string

// The kinds of id.
const (
	BuildingKind    Kind = "Building"
	RoomKind        Kind = "Room"
	SeatKind        Kind = "Seat"
	PolicyKind      Kind = "Policy"
	UserKind        Kind = "User"
	ReservationKind Kind = "Reservation"
	ViolationKind   Kind = "Violation"
	cursorKind      Kind = "cursor"
)

// Node is anything with an ID.
type Node interface{ ID() ID }

// ID is a global id: a kind and a row's key, written so that clients cannot lean on either.
type ID struct {
	Kind Kind
	Key  int
}

func (id ID) append(to []byte) []byte {
	var plain [40]byte
	return base64.RawURLEncoding.AppendEncode(to, strconv.AppendInt(append(append(plain[:0], id.Kind...), ':'), int64(id.Key), 10))
}

func (id ID) String() string { return string(id.append(nil)) }

// MarshalGQL writes the id, which never needs escaping.
func (id ID) MarshalGQL(w io.Writer) {
	_, _ = w.Write(append(id.append(append(make([]byte, 0, 32), '"')), '"'))
}

// UnmarshalGQL reads an id of any kind.
func (id *ID) UnmarshalGQL(value any) error {
	text, _ := value.(string)
	plain, err := base64.RawURLEncoding.DecodeString(text)
	kind, number, _ := strings.Cut(string(plain), ":")
	key, keyErr := strconv.Atoi(number)
	if err != nil || keyErr != nil || key < 1 {
		return fault.New(fault.BadInput, "%.60q is not an id. Use one that this API returned.", fmt.Sprint(value))
	}
	*id = ID{Kind(kind), key}
	return nil
}

// Of returns the row's key, or fails with BadInput if the id is of another kind.
func (id ID) Of(kind Kind) (int, error) {
	if id.Kind != kind {
		return 0, fault.New(fault.BadInput, "%.60q is not the id of a %s.", id.String(), kind)
	}
	return id.Key, nil
}
