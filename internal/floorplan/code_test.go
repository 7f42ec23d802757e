package floorplan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestAReissuedLabelReplacesTheOldOne(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1)))
	before, staff := l.seat("A"), access.Actor{Role: access.Staff}
	old, err := l.SeatCode(t.Context(), staff, before)
	require.NoError(t, err)
	requireFault(t, failure(l.SeatCode(t.Context(), access.AnyReader(), before)), fault.Forbidden, "")
	requireFault(t, l.ReissueSeatCode(t.Context(), admin, 404), fault.NotFound, "id")

	require.NoError(t, l.ReissueSeatCode(t.Context(), admin, before.ID))
	seat := l.seat("A")
	assert.Greater(t, seat.Version, before.Version)
	assert.Equal(t, seat.ID, l.lastEntry("seat.reissue_code").SeatID)
	proof := rules.Proof{Signer: l.db.Installation.Query().OnlyX(t.Context()).Secret, SeatID: seat.ID, LabelSerial: seat.LabelSerial, Code: old}
	require.Error(t, rules.BySeatCode.Check(proof, nine))
	proof.Code, err = l.SeatCode(t.Context(), staff, seat)
	require.NoError(t, err)
	assert.NoError(t, rules.BySeatCode.Check(proof, nine))
}

func TestADoorCodeIsForStaffAndTheRoomsScreen(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	id, secret := l.room().ID, l.db.Installation.Query().OnlyX(t.Context()).Secret
	for _, actor := range []access.Actor{{Role: access.Staff}, {Device: access.Door, Place: id}} {
		shown, err := l.DoorCode(t.Context(), actor, id)
		require.NoError(t, err)
		assert.True(t, shown.ExpiresAt.Equal(nine.Add(shown.Left)))
		assert.NoError(t, rules.ByDoorCode.Check(rules.Proof{Signer: secret, RoomID: id, Code: shown.Code}, nine))
	}
	for _, actor := range []access.Actor{access.AnyReader(), {Device: access.Door, Place: id + 1}, {Device: access.Kiosk, Place: id}} {
		_, err := l.DoorCode(t.Context(), actor, id)
		requireFault(t, err, fault.Forbidden, "")
	}
	_, err := l.DoorCode(t.Context(), admin, 404)
	requireFault(t, err, fault.NotFound, "roomId")
}
