package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestASeatMustHaveExactlyOneWinner(t *testing.T) {
	won := []byte(`{"data":{"outcome":{"reservation":{"id":"r","status":"PENDING"},"userErrors":[]}}}`)
	lost := []byte(`{"data":{"outcome":{"reservation":null,"userErrors":[{"code":"SEAT_TAKEN"}]}}}`)
	closed := []byte(`{"data":{"outcome":{"reservation":null,"userErrors":[{"code":"CLOSED"}]}}}`)
	busy := []byte(`{"errors":[{"extensions":{"code":"BUSY"}}],"data":null}`)
	check := func(answers ...[]byte) error { return checkOneWinnerEach([]seat{{ID: "a"}, {ID: "a"}}, answers) }

	require.NoError(t, check(lost, won))
	require.ErrorContains(t, check(won, won), "2 winners")
	require.ErrorContains(t, check(lost, lost), "0 winners")
	require.ErrorContains(t, check(won, closed), "CLOSED")
	require.ErrorContains(t, check(won, busy), "BUSY")
}

func TestAMapMustBeWholeAndFresh(t *testing.T) {
	answer := func(version, taken, seats int) []byte {
		list := strings.Repeat(`,{"status":"RESERVED"}`, taken) + strings.Repeat(`,{"status":"FREE"}`, seats-taken)
		return fmt.Appendf(nil, `{"data":{"room":{"version":%d,"seats":[%s]}}}`, version, list[1:])
	}
	checker := mapChecker{emptyVersion: 500}

	require.NoError(t, checker.check(answer(502, 2, roomSeats), 2))
	require.ErrorContains(t, checker.check(answer(502, 2, roomSeats), 3), "after 3 were confirmed")
	require.ErrorContains(t, checker.check(answer(503, 2, roomSeats), 0), "3 versions after")
	require.ErrorContains(t, checker.check(answer(502, 2, 499), 0), "499 seats")
}

func TestASubscriberMustReceiveKnownSeatsInRisingVersions(t *testing.T) {
	message := func(version int, id string) []byte {
		return fmt.Appendf(nil, `{"type":"next","payload":{"data":{"seatChanged":{"version":%d,"seat":{"id":%q,"status":"FREE"}}}}}`, version, id)
	}
	changes := changeLog{seats: map[string]int{"a": 0, "b": 1}, known: map[string]*change{}}
	origin := &change{version: 5}

	sixth, err := changes.after(origin, message(6, "a"))
	require.NoError(t, err)
	seventh, err := changes.after(origin, message(7, "b"))
	require.NoError(t, err)
	require.Equal(t, []int{6, 0, 7, 1}, []int{sixth.version, sixth.seat, seventh.version, seventh.seat})

	for complaint, wrong := range map[string][]byte{
		"version 6 came after version 7": message(6, "a"),
		"version 7 came after version 7": message(7, "b"),
		"nobody made":                    message(8, "c"),
		"complete":                       []byte(`{"id":"1","type":"complete"}`),
	} {
		_, err := changes.after(seventh, wrong)
		require.ErrorContains(t, err, complaint)
	}
}

func TestADrawMustFollowItsSeedAndSeatNobodyTwice(t *testing.T) {
	answer := func(pseudonym string, position int, held string) []byte {
		return fmt.Appendf(nil, `{"data":{"viewer":{"liveReservations":[%s]},"room":{"draw":{"entry":{"pseudonym":%q,"position":%d,"reservation":{"id":"r"}}}}}}`,
			held, pseudonym, position)
	}
	check := func(seed string, order []string, answers ...[]byte) error {
		_, err := checkEntries(fmt.Sprintf("%x", sha256.Sum256([]byte("seed"))), shownDraw{Seed: seed, Order: order}, answers)
		return err
	}
	const one = `{"id":"r"}`
	drawn, swapped := []string{"a", "b"}, []string{"b", "a"}
	first, second := answer("a", 1, one), answer("b", 2, one)

	require.NoError(t, check("seed", drawn, second, first))
	require.ErrorContains(t, check("another", drawn, first, second), "does not match the hash")
	require.ErrorContains(t, check("seed", swapped, answer("b", 1, one), answer("a", 2, one)), "does not follow")
	require.ErrorContains(t, check("seed", drawn, first, answer("b", 0, one)), "position")
	require.ErrorContains(t, check("seed", drawn, first, answer("b", 2, one+`,{"id":"s"}`)), "holds 2 seats")
}
