// Package feed writes a person's reservations as an iCalendar feed, for whoever has its secret.
package feed

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/emersion/go-ical"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// reach is how long a reservation stays in the feed after its end.
const reach = 60 * 24 * time.Hour

// Service writes feeds.
type Service struct {
	db       *store.DB
	accounts *account.Service
}

// New returns a service.
func New(db *store.DB, accounts *account.Service) *Service { return &Service{db, accounts} }

type booked struct {
	uid, building, room, seat string
	status                    rules.Status
	start, end, changed       time.Time
	changes                   int
}

// Every change is audited, so the count of a reservation's entries can be its sequence number.
const bookedSQL = `
	SELECT 'reservation-' || r.id || '@' || (SELECT md5(key) FROM installations), buildings.name, rooms.name, label, status_now,
	       starts_at, CASE WHEN checked_in_at IS NOT NULL AND ended_at > starts_at THEN ended_at ELSE ends_at END,
	       coalesce(changed, created_at), coalesce(changes, 0)
	FROM (SELECT *, status AS status_now FROM reservations WHERE user_id = $1 AND ends_at > $2 AND status <> 'OFFERED') r
	     JOIN seats ON seats.id = seat_id JOIN rooms ON rooms.id = room_id JOIN buildings ON buildings.id = building_id
	     LEFT JOIN (SELECT reservation_id, max(at) AS changed, count(*) - 1 AS changes FROM audit_entries WHERE user_id = $1 GROUP BY 1) log
	          ON reservation_id = r.id
	ORDER BY starts_at, r.id`

// Read returns the feed that has that secret, or nil.
func (s *Service) Read(ctx context.Context, secret string) ([]byte, error) {
	owner, err := s.accounts.FeedOwner(ctx, secret)
	if owner == nil {
		return nil, err
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	rows, _ := s.db.Pool.Query(ctx, bookedSQL, owner.ID, now.Add(-reach))
	all, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (b booked, _ error) {
		err := row.Scan(&b.uid, &b.building, &b.room, &b.seat, &b.status, &b.start, &b.end, &b.changed, &b.changes)
		return b, err
	})
	if err != nil {
		return nil, err
	}
	return encode(all, owner.Language)
}

func encode(all []booked, language rules.Language) ([]byte, error) {
	title, summary := "Library seats", "Seat %s, %s"
	if language == rules.Chinese {
		title, summary = "座位预约", "座位 %s，%s"
	}
	file := ical.NewCalendar()
	file.Props = plain(ical.PropVersion, "2.0", ical.PropProductID, "-//Carrel//Reservations//EN", "X-WR-CALNAME", title, "X-PUBLISHED-TTL", "PT1H")
	// A calendar must hold something, though its owner may have no reservation yet.
	file.Children = []*ical.Component{{Name: ical.CompTimezone, Props: plain(ical.PropTimezoneID, "UTC"), Children: []*ical.Component{{
		Name:  ical.CompTimezoneStandard,
		Props: plain(ical.PropDateTimeStart, "19700101T000000", ical.PropTimezoneOffsetFrom, "+0000", ical.PropTimezoneOffsetTo, "+0000"),
	}}}}
	for _, b := range all {
		status := ical.EventConfirmed
		if b.status == rules.Cancelled || b.status == rules.NoShow {
			status = ical.EventCancelled
		}
		props := plain(ical.PropUID, b.uid, ical.PropSequence, strconv.Itoa(b.changes), ical.PropStatus, string(status))
		props.SetText(ical.PropSummary, oneLine(fmt.Sprintf(summary, b.seat, b.room)))
		props.SetText(ical.PropLocation, oneLine(b.room+", "+b.building))
		props.SetDateTime(ical.PropDateTimeStart, b.start.UTC())
		props.SetDateTime(ical.PropDateTimeEnd, b.end.UTC())
		props.SetDateTime(ical.PropDateTimeStamp, b.changed.UTC())
		file.Children = append(file.Children, &ical.Component{Name: ical.CompEvent, Props: props})
	}
	var encoded bytes.Buffer
	err := ical.NewEncoder(&encoded).Encode(file)
	return encoded.Bytes(), err
}

// plain makes properties of names and of values that need no escaping.
func plain(pairs ...string) ical.Props {
	props := ical.Props{}
	for pair := range slices.Chunk(pairs, 2) {
		props.Set(&ical.Prop{Name: pair[0], Value: pair[1]})
	}
	return props
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
