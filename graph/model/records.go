package model

import (
	"maps"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// User is a stored account.
type User struct{ *ent.User }

// NewUser wraps a row.
func NewUser(stored *ent.User) *User { return &User{stored} }

func (u *User) ID() ID { return ID{UserKind, u.User.ID} }

func (u *User) HasPassword() bool { return u.PasswordHash != "" }
func (u *User) Linked() bool      { return u.Subject != "" }

func (u *User) Attributes() []Attribute {
	return store.Column(slices.Sorted(maps.Keys(u.User.Attributes)), func(key string) Attribute {
		return Attribute{key, u.User.Attributes[key]}
	})
}

// Attribute is a fact about a person, as output and as input.
type Attribute struct{ Key, Value string }

// Token is a stored API token.
type Token struct{ *ent.Credential }

// NewToken wraps a row.
func NewToken(stored *ent.Credential) *Token { return &Token{stored} }

func (t *Token) ID() ID        { return ID{TokenKind, t.Credential.ID} }
func (t *Token) Name() *string { return unlessZero(t.Credential.Name) }

// Reservation is a stored reservation.
type Reservation struct{ *ent.Reservation }

// NewReservation wraps a row.
func NewReservation(stored *ent.Reservation) *Reservation { return &Reservation{stored} }

func (r *Reservation) ID() ID { return ID{ReservationKind, r.Reservation.ID} }

func (r *Reservation) Excused() bool { return r.ExcusedAt != nil }

// Deadline is never after the end, though a break's stored one may be.
func (r *Reservation) Deadline() *time.Time {
	if r.Reservation.Deadline == nil {
		return nil
	}
	return new(calendar.Earlier(*r.Reservation.Deadline, r.EndsAt))
}

// Violation is a stored violation.
type Violation struct{ *ent.Violation }

// NewViolation wraps a row.
func NewViolation(stored *ent.Violation) *Violation { return &Violation{stored} }

func (v *Violation) ID() ID        { return ID{ViolationKind, v.Violation.ID} }
func (v *Violation) Warning() bool { return v.Terms.Warning }

// Complaint is a stored complaint.
type Complaint struct{ *ent.Complaint }

// NewComplaint wraps a row.
func NewComplaint(stored *ent.Complaint) *Complaint { return &Complaint{stored} }

func (c *Complaint) ID() ID { return ID{ComplaintKind, c.Complaint.ID} }

// Notice is a stored notice.
type Notice struct{ *ent.Notice }

// NewNotice wraps a row.
func NewNotice(stored *ent.Notice) *Notice { return &Notice{stored} }

func (n *Notice) ID() ID { return ID{NoticeKind, n.Notice.ID} }

// AuditEntry is an entry of the audit log.
type AuditEntry struct{ *ent.AuditEntry }

// NewAuditEntry wraps a row.
func NewAuditEntry(stored *ent.AuditEntry) *AuditEntry { return &AuditEntry{stored} }

func (e *AuditEntry) ID() ID          { return ID{AuditEntryKind, e.AuditEntry.ID} }
func (e *AuditEntry) From() *string   { return unlessZero(e.AuditEntry.From) }
func (e *AuditEntry) To() *string     { return unlessZero(e.AuditEntry.To) }
func (e *AuditEntry) Reason() *string { return unlessZero(e.AuditEntry.Reason) }
