package model

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
)

// WaitlistEntry is a stored entry.
type WaitlistEntry struct{ *ent.WaitlistEntry }

// NewWaitlistEntry wraps a row.
func NewWaitlistEntry(stored *ent.WaitlistEntry) *WaitlistEntry { return &WaitlistEntry{stored} }

func (e *WaitlistEntry) ID() ID { return ID{WaitlistEntryKind, e.WaitlistEntry.ID} }

// Draw is what anyone may know of a draw.
type Draw struct{ *booking.Draw }

// NewDraw wraps a draw.
func NewDraw(draw *booking.Draw) *Draw { return &Draw{draw} }

func (d *Draw) Date() calendar.Date { return d.Day }
func (d *Draw) OpensAt() time.Time  { return d.Window.Start }

// DrawEntry is a stored entry.
type DrawEntry struct{ *ent.DrawEntry }

// NewDrawEntry wraps a row.
func NewDrawEntry(stored *ent.DrawEntry) *DrawEntry { return &DrawEntry{stored} }
