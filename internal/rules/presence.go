package rules

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// Presence is how a person proves that they are in the room.
type Presence string

// The ways to prove presence.
const (
	ByButton   Presence = "NONE"
	BySeatCode Presence = "SEAT_CODE"
	ByDoorCode Presence = "DOOR_CODE"
	ByGate     Presence = "GATE"
)

// Values lists the ways.
func (Presence) Values() []string { return names(ByButton, BySeatCode, ByDoorCode, ByGate) }

const (
	doorCodeLife = 30 * time.Second
	// longestVisit is how long a turnstile is believed, for someone whose leaving it missed.
	longestVisit = day
)

// Signer makes the codes on desks and doors, and the seeds of draws, from an installation's secret.
type Signer []byte

func (s Signer) sign(words ...any) []byte {
	mac := hmac.New(sha256.New, s)
	_, _ = fmt.Fprintln(mac, words...)
	return mac.Sum(nil)
}

// SeatCode returns the code on a desk's label. Raising the serial makes the old label worthless.
func (s Signer) SeatCode(seatID, serial int) string {
	return base32.StdEncoding.EncodeToString(s.sign("seat", seatID, serial)[:10])
}

// DoorCode returns the six digits that a room's screen shows at that instant, and for how long.
func (s Signer) DoorCode(roomID int, at time.Time) (string, calendar.Span) {
	since := at.Truncate(doorCodeLife)
	digits := binary.BigEndian.Uint64(s.sign("door", roomID, since.Unix())) % 1_000_000
	return fmt.Sprintf("%06d", digits), calendar.Span{Start: since, End: since.Add(doorCodeLife)}
}

// Proof is what speaks for a person's being at a seat.
type Proof struct {
	Signer                      Signer
	RoomID, SeatID, LabelSerial int
	Code                        string
	// EnteredAt is when a turnstile let them into the seat's building, unless they have left since.
	EnteredAt *time.Time
}

// Check fails with PresenceRequired unless the proof is of this kind, and holds now.
func (p Presence) Check(proof Proof, now time.Time) error {
	given := []byte(strings.ToUpper(strings.Join(strings.Fields(proof.Code), "")))
	switch p {
	case BySeatCode:
		if !hmac.Equal(given, []byte(proof.Signer.SeatCode(proof.SeatID, proof.LabelSerial))) {
			return fault.New(fault.PresenceRequired, "Scan the label on this seat's desk.").On("code")
		}
	case ByDoorCode:
		// The code may have changed while it was being typed.
		current, _ := proof.Signer.DoorCode(proof.RoomID, now)
		previous, _ := proof.Signer.DoorCode(proof.RoomID, now.Add(-doorCodeLife))
		if !hmac.Equal(given, []byte(current)) && !hmac.Equal(given, []byte(previous)) {
			return fault.New(fault.PresenceRequired, "Scan or type the code that the room's screen shows now.").On("code")
		}
	case ByGate:
		if proof.EnteredAt == nil || now.Sub(*proof.EnteredAt) > longestVisit {
			return fault.New(fault.PresenceRequired, "Come in through the turnstile first, or ask at the desk.")
		}
	}
	return nil
}
