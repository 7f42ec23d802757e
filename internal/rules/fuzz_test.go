package rules_test

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Only the right code is taken, however it is spaced or capitalised.
func FuzzCodes(f *testing.F) {
	signer, now := rules.Signer("secret"), time.Unix(1_800_000_000, 0)
	door := func(age time.Duration) string {
		code, _ := signer.DoorCode(1, now.Add(-age))
		return code
	}
	label := signer.SeatCode(2, 3)
	for _, seed := range []string{
		"", "\xff", label, label[1:], label + "=", strings.ToLower(label[:4] + "\u3000" + label[4:]), signer.SeatCode(2, 2),
		door(0), " " + door(30*time.Second), door(time.Minute),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, code string) {
		typed := strings.Map(func(r rune) rune {
			if unicode.IsSpace(r) {
				return -1
			}
			return unicode.ToUpper(r)
		}, code)
		for way, right := range map[rules.Presence]bool{
			rules.BySeatCode: typed == label,
			rules.ByDoorCode: typed == door(0) || typed == door(30*time.Second),
		} {
			err := way.Check(rules.Proof{Signer: signer, RoomID: 1, SeatID: 2, LabelSerial: 3, Code: code}, now)
			if right {
				require.NoError(t, err)
			} else {
				require.Equal(t, fault.PresenceRequired, fault.CodeOf(err))
			}
		}
	})
}
