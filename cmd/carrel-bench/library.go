package main

import (
	"fmt"
	"time"
)

const (
	readerCount = 60_000
	roomCount   = 4
	roomSeats   = 500
	hallSeats   = 5000
)

// size says what a library is furnished with. Its first building also has the hall.
type size struct {
	Name                 string // Also its database's.
	Buildings, RoomCount int
	RoomSeats, HallSeats int
	People, Tokens       int
	History              int
}

var (
	plainSize = size{Name: "plain", Buildings: 1, RoomCount: roomCount, RoomSeats: roomSeats, HallSeats: hallSeats, People: readerCount, Tokens: readerCount}
	smallSize = size{Name: "small", Buildings: 1, RoomCount: 2, RoomSeats: 150, HallSeats: 200, People: 2000, Tokens: 2000, History: 50_000}
	largeSize = size{Name: "large", Buildings: 5, RoomCount: 90, RoomSeats: roomSeats, HallSeats: hallSeats, People: 200_000, Tokens: 30_000, History: 5_000_000}
	// pastSize is the plain library a year later.
	pastSize = func() size { s := plainSize; s.Name, s.History = "past", 5_000_000; return s }()
)

func (s size) seatCount() int { return s.RoomCount*s.RoomSeats + s.HallSeats }

// library describes a furnished database, of which trials get copies. Its rooms keep the default hours and policy.
type library struct {
	size
	Rooms   []room
	Hall    room
	Admin   string    // A token.
	Readers []string  // A token each, in the order of their usernames.
	Nine    time.Time // Today at 09:00 on its clock.
	Venues  []*venue  // What its reports must say, if that has been worked out.
}

func username(reader int) string { return fmt.Sprintf("reader%06d", reader) }

// morningZone names a time zone in which now lies between 09:00 and 10:00, so that rooms are open.
func morningZone(now time.Time) string {
	return fmt.Sprintf("Etc/GMT%+d", -hoursEast(now)) // These names count westwards.
}

func hoursEast(now time.Time) int {
	east := 9 - now.UTC().Hour()
	if east < -12 {
		east += 24
	}
	return east
}

// local returns a moment as the library's clock shows it.
func (l *library) local(moment time.Time) time.Time {
	return moment.In(time.FixedZone("", hoursEast(l.Nine)*60*60))
}

// at returns that hour on the library's clock, some days from today.
func (l *library) at(days, hour int) time.Time {
	return l.Nine.Add(time.Duration(days*24+hour-9) * time.Hour)
}

func (l *library) date(days int) string { return l.local(l.at(days, 12)).Format(time.DateOnly) }
