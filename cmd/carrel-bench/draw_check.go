package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	orderDocument = `query($id: ID!, $date: Date!) { room(id: $id) { draw(date: $date) { seed order } } }`
	entryDocument = `query($id: ID!, $date: Date!) {
		viewer { liveReservations { id } } room(id: $id) { draw(date: $date) { entry { pseudonym position reservation { id } } } } }`
)

// checkDraw verifies a draw from what was published, and from what each entrant sees.
func (t *trial) checkDraw(ctx context.Context, srv *server, conns pool, which, seedHash string, entrants []string) error {
	published, err := ask[drawAnswer](ctx, srv, t.Admin, orderDocument, which)
	if err != nil {
		return err
	}
	requests := make([]wire.Request, len(entrants))
	for i, token := range entrants {
		requests[i] = wire.Post(token, entryDocument, which)
	}
	answers, err := conns.send(requests)
	if err != nil {
		return err
	}
	winners, err := checkEntries(seedHash, published.Room.Draw, answers)
	log.Printf("%s entries won a seat", number(float64(winners)))
	return err
}

// checkEntries follows the documented recipe, and so shares no code with the server.
func checkEntries(seedHash string, made shownDraw, answers [][]byte) (winners int, err error) {
	hash := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	if hash(made.Seed) != seedHash {
		return 0, errors.New("the seed does not match the hash shown beforehand")
	}
	var order []string
	for _, answer := range answers {
		data, err := decode[drawAnswer](answer)
		if err != nil {
			return 0, err
		}
		entry, held := data.Room.Draw.Entry, data.Viewer.LiveReservations
		if entry.Position < 1 || entry.Position > len(made.Order) || made.Order[entry.Position-1] != entry.Pseudonym {
			return 0, fmt.Errorf("an entry's position is not its place in the order: %s", answer)
		}
		var won []struct{ ID string }
		if entry.Reservation.ID != "" {
			won = append(won, entry.Reservation)
		}
		if !slices.Equal(held, won) {
			return 0, fmt.Errorf("an entrant holds %d seats, and won %d: %s", len(held), len(won), answer)
		}
		order, winners = append(order, entry.Pseudonym), winners+len(won)
	}
	slices.SortFunc(order, func(a, b string) int { return strings.Compare(hash(made.Seed+a), hash(made.Seed+b)) })
	if !slices.Equal(order, made.Order) {
		return 0, errors.New("the published order does not follow from the seed")
	}
	if winners == 0 {
		return 0, errors.New("nobody won a seat")
	}
	return winners, nil
}
