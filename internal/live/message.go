package live

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// A message between nodes is a subject and then JSON, so that a node decodes only what it has a use for.
// The subject is a room's id, or this.
const peopleSubject = "people"

type (
	wireUpdate struct {
		Version int        `json:"version"`
		Seats   []wireSeat `json:"seats"`
	}
	wireSeat struct {
		*ent.Seat
		Holds  []byte `json:"holds"`
		Closed []byte `json:"closed"`
	}
)

func message(subject string, content any) string {
	// Nothing in a seat or a list of ids can fail to encode.
	body, _ := json.Marshal(content)
	return subject + " " + string(body)
}

func encode(update Update) string {
	return message(strconv.Itoa(update.RoomID), wireUpdate{update.Version, store.Column(update.Seats, func(s *ent.Seat) wireSeat {
		return wireSeat{s, s.Holds.Pack(), s.Closed.Pack()}
	})})
}

func (h *Hub) receive(message string) error {
	subject, body, _ := strings.Cut(message, " ")
	if subject == peopleSubject {
		var people []int
		err := json.Unmarshal([]byte(body), &people)
		h.inboxes.poke(people)
		return err
	}
	roomID, _ := strconv.Atoi(subject)
	if h.existing(roomID) == nil {
		return nil
	}
	update, err := decode(roomID, body)
	if err == nil {
		h.apply(update)
	}
	return err
}

func decode(roomID int, body string) (Update, error) {
	var wire wireUpdate
	err := json.Unmarshal([]byte(body), &wire)
	update := Update{RoomID: roomID, Version: wire.Version}
	for _, s := range wire.Seats {
		if s.Seat == nil {
			return update, errors.New("a seat is missing")
		}
		var holdsErr, closedErr error
		s.Seat.Holds, holdsErr = calendar.Unpack(s.Holds)
		s.Seat.Closed, closedErr = calendar.Unpack(s.Closed)
		update.Seats, err = append(update.Seats, s.Seat), errors.Join(err, holdsErr, closedErr)
	}
	return update, err
}
