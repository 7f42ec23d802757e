// Package model gives stored rows the shape that the schema promises. A field that is a plain method here
// costs no goroutine, as a resolver would.
package model

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Kind is the type of thing that an id names.
type Kind string

// The kinds of id.
const (
	BuildingKind        Kind = "Building"
	RoomKind            Kind = "Room"
	RoundKind           Kind = "Round"
	SupervisorKind      Kind = "Supervisor"
	TopicKind           Kind = "Topic"
	PickKind            Kind = "Pick"
	SeatKind            Kind = "Seat"
	PolicyKind          Kind = "Policy"
	UserKind            Kind = "User"
	ReservationKind     Kind = "Reservation"
	ViolationKind       Kind = "Violation"
	ClosureKind         Kind = "Closure"
	ComplaintKind       Kind = "Complaint"
	NoticeKind          Kind = "Notice"
	TokenKind           Kind = "Token"
	AuditEntryKind      Kind = "AuditEntry"
	WaitlistEntryKind   Kind = "WaitlistEntry"
	cursorKind          Kind = "cursor"
	WebhookKind         Kind = "Webhook"
	WebhookDeliveryKind Kind = "WebhookDelivery"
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

// Keys reads the ids of one input, and keeps the first failure for the end.
type Keys struct{ Err error }

// Fail notes a failure, if it is the first.
func (k *Keys) Fail(err error) { k.Err = cmp.Or(k.Err, err) }

// Then runs an action unless there has been a failure.
func (k *Keys) Then(action func() error) error {
	if k.Err != nil {
		return k.Err
	}
	return action()
}

// Of returns an id's key.
func (k *Keys) Of(id ID, kind Kind) int {
	key, err := id.Of(kind)
	k.Fail(err)
	return key
}

// Optional returns 0 for an id that is left out.
func (k *Keys) Optional(id *ID, kind Kind) int {
	if id == nil {
		return 0
	}
	return k.Of(*id, kind)
}

// All returns nil for a list that is left out.
func (k *Keys) All(ids []*ID, kind Kind) []int {
	if ids == nil {
		return nil
	}
	return store.Column(ids, func(id *ID) int { return k.Of(*id, kind) })
}
