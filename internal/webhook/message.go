package webhook

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/carrel-app/carrel/ent"
)

// message is the body of a request.
type message struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      event     `json:"data"`
}

// event leaves out who acted and why: those are for staff, through the API.
type event struct {
	ID          string `json:"id,omitempty"`
	From        string `json:"from,omitempty"`
	To          string `json:"to,omitempty"`
	Room        thing  `json:"room,omitzero"`
	Seat        thing  `json:"seat,omitzero"`
	User        thing  `json:"user,omitzero"`
	Reservation thing  `json:"reservation,omitzero"`
}

type thing struct {
	ID       string     `json:"id"`
	Name     string     `json:"name,omitempty"`
	Label    string     `json:"label,omitempty"`
	Username string     `json:"username,omitempty"`
	StartsAt *time.Time `json:"startsAt,omitempty"`
	EndsAt   *time.Time `json:"endsAt,omitempty"`
}

// events reads audit entries as they are sent, so that the queue holds nothing about a person who is erased meanwhile.
func (s *Service) events(ctx context.Context, entryIDs []int) (map[int]event, error) {
	rows, _ := s.db.Pool.Query(ctx, `
		SELECT e.id, coalesce(from_state, ''), coalesce(to_state, ''), coalesce(e.room_id, 0), coalesce(rooms.name, ''),
		       coalesce(e.seat_id, 0), coalesce(label, ''), coalesce(e.user_id, 0), coalesce(username, ''),
		       coalesce(reservation_id, 0), starts_at, ends_at
		FROM audit_entries e LEFT JOIN rooms ON rooms.id = e.room_id LEFT JOIN seats ON seats.id = e.seat_id
		     LEFT JOIN users ON users.id = e.user_id LEFT JOIN reservations ON reservations.id = reservation_id
		WHERE e.id = ANY($1)`, pgx.QueryExecModeCacheDescribe, entryIDs)
	id := func(kind string, key int) string {
		if key == 0 {
			return ""
		}
		return s.idOf(kind, key)
	}
	found := map[int]event{}
	var e event
	var entry, roomID, seatID, userID, reservationID int
	_, err := pgx.ForEachRow(rows, []any{
		&entry, &e.From, &e.To, &roomID, &e.Room.Name, &seatID, &e.Seat.Label, &userID, &e.User.Username,
		&reservationID, &e.Reservation.StartsAt, &e.Reservation.EndsAt,
	}, func() error {
		e.ID, e.Room.ID, e.Seat.ID = id("AuditEntry", entry), id("Room", roomID), id("Seat", seatID)
		e.User.ID, e.Reservation.ID = id("User", userID), id("Reservation", reservationID)
		found[entry] = e
		return nil
	})
	return found, err
}

// post makes one attempt, and returns the status of the answer.
func (s *Service) post(ctx context.Context, hook *ent.Webhook, d *ent.WebhookDelivery, about event) (status int, err error) {
	body, err := json.Marshal(message{d.Event, d.CreatedAt.UTC(), about})
	if err != nil {
		return 0, err
	}
	signer, err := standardwebhooks.NewWebhook(hook.Secret)
	if err != nil {
		return 0, err
	}
	// Receivers compare the timestamp with their own clock. The id has a time too, since a restore can reuse numbers.
	id, now := fmt.Sprintf("msg_%d_%d", d.CreatedAt.UnixMilli(), d.ID), time.Now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return 0, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hook.URL, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Carrel")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := s.client.Do(request)
	if err != nil {
		// The outer error only repeats the URL.
		return 0, cmp.Or(errors.Unwrap(err), err)
	}
	defer response.Body.Close()
	// Reading a short answer lets its connection be used again.
	_, _ = io.CopyN(io.Discard, response.Body, 4<<10)
	if response.StatusCode/100 != 2 {
		return response.StatusCode, fmt.Errorf("HTTP %d", response.StatusCode)
	}
	return response.StatusCode, nil
}
