package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	entryCount = 10_000
	campus     = "Campus"
	// crowding puts nearly half of all choices on a tenth of the seats.
	crowding = 3

	buildingsDocument = `{ buildings { name rooms { id } } }`
	enterDocument     = `mutation($input: DrawEnterInput!) { outcome: drawEnter(input: $input) { userErrors { code message } } }`
)

// campusRooms has the sizes of one university library's rooms: 2,837 seats in all.
var campusRooms = []int{292, 211, 436, 464, 300, 274, 8, 8, 16, 12, 12, 10, 80, 22, 24, 24, 24, 52, 16, 32, 16, 16, 21, 12, 6, 33, 40, 280, 96}

// addCampus imports a building of those rooms, and returns them with their seats.
func (t *trial) addCampus(ctx context.Context, srv *server) (rooms []room, err error) {
	lines := []string{"building,room,seat"}
	for r, size := range campusRooms {
		for s := range size {
			lines = append(lines, fmt.Sprintf("%s,Room %02d,%03d", campus, r+1, s+1))
		}
	}
	if err := t.importFile(ctx, trialDatabase, "seats", lines, "--time-zone", morningZone(t.Nine)); err != nil {
		return nil, err
	}
	listed, err := ask[struct {
		Buildings []struct {
			Name  string
			Rooms []room
		}
	}](ctx, srv, t.Admin, buildingsDocument, "{}")
	if err != nil {
		return nil, err
	}
	for _, building := range listed.Buildings {
		if building.Name == campus {
			rooms = building.Rooms
		}
	}
	if len(rooms) != len(campusRooms) {
		return nil, fmt.Errorf("the server shows %d of the %d rooms that were imported", len(rooms), len(campusRooms))
	}
	for i := range rooms {
		if rooms[i], err = readMap(ctx, srv, t.Admin, rooms[i]); err != nil {
			return nil, err
		}
	}
	return rooms, nil
}

// enter makes all the entries, and returns the entrants' tokens.
func (t *trial) enter(conns pool, rooms []room) ([]string, error) {
	var bySize []room // Each room as often as it has seats.
	for _, r := range rooms {
		bySize = append(bySize, slices.Repeat([]room{r}, len(r.Seats))...)
	}
	tokens, requests := make([]string, entryCount), make([]wire.Request, entryCount)
	for i := range requests {
		variables, err := json.Marshal(map[string]any{"input": t.wish(bySize[t.random.IntN(len(bySize))])})
		if err != nil {
			return nil, err
		}
		tokens[i] = t.newcomer()
		requests[i] = wire.Post(tokens[i], enterDocument, string(variables))
	}
	return tokens, conns.each(entryCount, func(conn *wire.Conn, i int) error {
		answer, err := conn.Do(requests[i])
		if err != nil {
			return err
		}
		return refusalIn(answer)
	})
}

// wish is for two to four hours of tomorrow, most often in the morning. Half rank up to ten seats, crowding on
// the same few; a quarter take any seat of the room, and a quarter any seat at all.
func (t *trial) wish(r room) map[string]any {
	const halfHour = 30 * time.Minute
	hours := []int{8, 8, 8, 9, 9, 9, 10, 13, 14, 17}
	start := t.at(1, hours[t.random.IntN(len(hours))]).Add(time.Duration(t.random.IntN(2)) * halfHour)
	wish := map[string]any{"roomId": r.ID, "startsAt": start, "endsAt": start.Add(time.Duration(4+t.random.IntN(5)) * halfHour)}
	if t.random.IntN(2) == 0 {
		wish["anyRoom"] = t.random.IntN(2) == 0
		return wish
	}
	var ranked []string
	for range 1 + t.random.IntN(10) {
		popular := r.Seats[int(math.Pow(t.random.Float64(), crowding)*float64(len(r.Seats)))]
		if !slices.Contains(ranked, popular.ID) {
			ranked = append(ranked, popular.ID)
		}
	}
	wish["seatIds"] = ranked
	return wish
}
