package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	outcomeFields = `{ reservation { id status deadline } userErrors { code message } }`

	roomsDocument       = `query Rooms { buildings { rooms { id } } }`
	mapDocument         = `query Map($id: ID!) { room(id: $id) { id version seats { id label status x y } } }`
	personalMapDocument = `query Map($id: ID!) { room(id: $id) { id version seats { id label status x y currentReservation { id } } } }`
	reserveDocument     = `mutation Reserve($input: ReservationCreateInput!) { outcome: reservationCreate(input: $input) ` + outcomeFields + ` }`
	cancelDocument      = `mutation Cancel($input: ReservationInput!) { outcome: reservationCancel(input: $input) ` + outcomeFields + ` }`
	changesDocument     = `subscription Changes($id: ID!, $after: Int) { seatChanged(roomId: $id, after: $after) { version seat { id status } } }`
)

const (
	free     = "FREE"
	reserved = "RESERVED"
)

type room struct {
	ID      string
	Version int
	Seats   []seat
}

type seat struct{ ID, Status string }

type reservation struct {
	ID, Status string
	Deadline   time.Time
}

type userError struct{ Code, Message string }

func (e *userError) Error() string { return "refused with " + e.Code + ": " + e.Message }

// reserve builds a request for a seat. A zero start means now.
func reserve(token string, s seat, start, end time.Time) wire.Request {
	var from string
	if !start.IsZero() {
		from = fmt.Sprintf(`"startsAt":%q,`, start.Format(time.RFC3339))
	}
	return wire.Post(token, reserveDocument, fmt.Sprintf(`{"input":{"seatId":%q,%s"endsAt":%q}}`, s.ID, from, end.Format(time.RFC3339)))
}

func cancel(token, id string) wire.Request {
	return wire.Post(token, cancelDocument, `{"input":`+byID(id)+`}`)
}

func byID(id string) string { return fmt.Sprintf(`{"id":%q}`, id) }

// decode returns an answer's data. Any GraphQL error is a failure.
func decode[T any](answer []byte) (T, error) {
	var response struct {
		Data   T
		Errors json.RawMessage
	}
	if err := json.Unmarshal(answer, &response); err != nil {
		return response.Data, fmt.Errorf("%w in %.300s", err, answer)
	}
	if response.Errors != nil {
		return response.Data, fmt.Errorf("the server answered %.300s", response.Errors)
	}
	return response.Data, nil
}

// outcome reads the answer to a reservation's mutation, which must have left it in that status. A refusal
// is a *userError.
func outcome(answer []byte, status string) (reservation, error) {
	data, err := decode[struct {
		Outcome struct {
			Reservation reservation
			UserErrors  []userError
		}
	}](answer)
	switch {
	case err != nil:
	case len(data.Outcome.UserErrors) > 0:
		err = &data.Outcome.UserErrors[0]
	case data.Outcome.Reservation.Status != status:
		err = fmt.Errorf("expected a %s reservation in %s", status, answer)
	}
	return data.Outcome.Reservation, err
}

// ask sends one request on a connection of its own, for the parts of a trial that are not timed.
func ask[T any](ctx context.Context, srv *server, token, document, variables string) (data T, err error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	conn, err := wire.Dial(ctx, srv.address)
	if err != nil {
		return data, err
	}
	answer, err := conn.Do(wire.Post(token, document, variables))
	if err != nil {
		return data, err
	}
	return decode[T](answer)
}

func readMap(ctx context.Context, srv *server, token string, r room) (room, error) {
	data, err := ask[struct{ Room room }](ctx, srv, token, mapDocument, byID(r.ID))
	return data.Room, err
}

// checkMap verifies that the server shows exactly these seats, each with its status.
func (t *trial) checkMap(ctx context.Context, srv *server, want room) error {
	shown, err := readMap(ctx, srv, t.Admin, want)
	if err != nil {
		return err
	}
	if len(shown.Seats) != len(want.Seats) {
		return fmt.Errorf("the map has %d seats, not %d", len(shown.Seats), len(want.Seats))
	}
	index := want.index()
	for _, s := range shown.Seats {
		if expected := want.Seats[index[s.ID]]; s != expected {
			return fmt.Errorf("the map shows %v in place of %v", s, expected)
		}
	}
	return nil
}

// index gives each seat's place in Seats by its id.
func (r room) index() map[string]int {
	index := make(map[string]int, len(r.Seats))
	for i, s := range r.Seats {
		index[s.ID] = i
	}
	return index
}

// refusalIn returns why a mutation with the alias "outcome" failed, or nil.
func refusalIn(answer []byte) error {
	data, err := decode[struct {
		Outcome struct{ UserErrors []userError }
	}](answer)
	if len(data.Outcome.UserErrors) > 0 {
		return &data.Outcome.UserErrors[0]
	}
	return err
}
