package analytics_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// tick is the grid on which everything in a life happens.
const tick = 5 * time.Minute

var (
	areas = []string{"", "Quiet", "Window"}
	// None opens or closes in an hour that the clocks repeat, which the naive calculation would do twice.
	weeks = []calendar.Week{
		roundTheClock,
		roundTheClock,
		calendar.Daily(calendar.At(6, 30), calendar.At(0, 45)),
		slices.Concat(calendar.Daily(calendar.At(7, 0), calendar.At(12, 0)), calendar.Daily(calendar.At(13, 15), calendar.At(4, 0))),
	}
)

// life is a few random days of a small campus, lived through the real services.
type life struct {
	*library
	*rand.Rand
	began   time.Time
	rooms   []int
	readers []access.Actor
	// earliest is the schedule that each room had when its first history was loaded.
	earliest map[int]*ent.Schedule
	// loaded has the days ago on which history has been loaded, so that none of it overlaps.
	loaded map[int]bool
}

func pick[T any](l *life, from []T) (picked T) {
	if len(from) > 0 {
		picked = from[l.IntN(len(from))]
	}
	return picked
}

func newLife(lib *library, seed uint64, began time.Time) *life {
	l := &life{library: lib, Rand: rand.New(rand.NewPCG(seed, 0)), began: began, earliest: map[int]*ent.Schedule{}, loaded: map[int]bool{}}
	ctx := l.t.Context()
	l.Jump(began)
	usual := func(p *rules.Policy) {
		p.CheckInLate, p.FreeCancelsPerDay, p.RequireCheckOut, p.Penalties, p.MaxPerDay = time.Hour, 1, true, false, 0
	}
	drawn := func(p *rules.Policy) { p.AdvanceDays, p.ReleaseTime, p.DrawWindow = 1, calendar.At(18, 0), 8*time.Hour }
	for i, zone := range []string{"Europe/Berlin", "Europe/Berlin", "America/St_Johns"} {
		name, policy := "Room "+strconv.Itoa(i), []func(*rules.Policy){usual, drawn}[:1+i%2]
		room := &floorplan.Room{Building: zone, Name: name, PolicyID: new(l.AddPolicy(name, policy...)), Hours: new(pick(l, weeks))}
		for label := range []int{4, 1, 2}[i] {
			room.Seats = append(room.Seats, floorplan.Seat{Label: strconv.Itoa(label), Area: new(pick(l, areas))})
		}
		if i == 0 {
			room.Seats[0].Kind = rules.Assigned
		}
		_, err := l.Floorplan.Save(ctx, admin, floorplan.Plan{TimeZone: zone, Rooms: []*floorplan.Room{room}})
		require.NoError(l.t, err)
	}
	l.rooms, l.readers = l.DB.Room.Query().Order(ent.Asc("id")).IDsX(ctx), l.AddReaders(10)
	for _, s := range l.DB.Schedule.Query().Order(ent.Asc("id")).AllX(ctx) {
		l.earliest[s.RoomID] = s
		l.loadHistory(l.DB.Seat.Query().Where(seat.RoomID(s.RoomID)).FirstIDX(ctx))
	}
	return l
}

func (l *life) ticks(most int) time.Duration { return time.Duration(l.IntN(most+1)) * tick }

func (l *life) loadHistory(seatID int) {
	ago := 2 + 2*l.IntN(45)
	for l.loaded[ago] {
		ago += 2
	}
	l.loaded[ago] = true
	start := l.began.Add(time.Duration(-24*ago)*time.Hour + l.ticks(280))
	p := past{seatID: seatID, userID: pick(l, l.readers).UserID, planned: calendar.Span{Start: start, End: start.Add(time.Hour + l.ticks(100))}}
	if l.IntN(3) > 0 {
		p.stay = calendar.Span{Start: start.Add(l.ticks(6) - 3*tick), End: p.planned.End.Add(l.ticks(8) - 6*tick)}
	}
	l.load(p)
}

// tried lets the rules refuse.
func (l *life) tried(_ any, err error) {
	l.t.Helper()
	if err != nil {
		require.True(l.t, fault.CodeOf(err).Refusal(), "%v", err)
	}
}

func (l *life) step() {
	l.Advance(l.Now().Add(l.ticks(7)))
	ctx := l.t.Context()
	s := pick(l, l.DB.Seat.Query().Order(seat.ByID()).AllX(ctx))
	for range 2 {
		l.visit(s)
	}
	if l.IntN(3) == 0 {
		l.manage(s)
	}
	if l.IntN(5) == 0 {
		l.refresh()
	}
}

// visit has one reader do something.
func (l *life) visit(s *ent.Seat) {
	ctx, b, who := l.t.Context(), l.Booking, pick(l, l.readers)
	start := l.Now().Truncate(30 * time.Minute).Add(time.Duration(l.IntN(4)) * 30 * time.Minute)
	request := booking.Request{SeatID: s.ID, StartsAt: start, EndsAt: start.Add(time.Duration(1+l.IntN(4)) * time.Hour)}
	r := pick(l, l.DB.Reservation.Query().Where(reservation.EndedAtIsNil()).Order(reservation.ByID()).AllX(ctx))
	choice := l.IntN(20)
	if r == nil {
		choice %= 8
	} else if choice >= 8 {
		who.UserID = r.UserID
	}
	switch choice {
	case 0, 1, 2:
		l.tried(b.Reserve(ctx, who, request))
	case 3, 4:
		l.tried(b.SitDown(ctx, who, booking.Request{SeatID: s.ID}))
	case 5, 6:
		l.tried(b.Join(ctx, who, booking.Wish{RoomID: s.RoomID, SeatIDs: []int{s.ID}, StartsAt: start, EndsAt: request.EndsAt}, l.IntN(2) == 0))
	case 7:
		noon := l.Now().Truncate(24 * time.Hour).Add(38 * time.Hour)
		l.tried(b.Enter(ctx, who, booking.Entry{RoomID: l.rooms[1], Period: calendar.Span{Start: noon, End: noon.Add(2 * time.Hour)}, AnyRoom: l.IntN(2) == 0}))
	case 8, 9, 10, 11:
		l.tried(b.CheckIn(ctx, who, booking.Act{ID: r.ID}))
	case 12:
		l.tried(b.CheckOut(ctx, who, booking.Act{ID: r.ID}))
	case 13:
		l.tried(b.Cancel(ctx, who, booking.Act{ID: r.ID}))
	case 14:
		l.tried(b.StepAway(ctx, who, booking.Act{ID: r.ID}))
	case 15:
		l.tried(b.Accept(ctx, who, booking.Act{ID: r.ID}))
	case 16:
		l.tried(b.Extend(ctx, who, booking.Act{ID: r.ID}, r.EndsAt.Add(time.Hour)))
	default:
		l.tried(b.Move(ctx, who, booking.Act{ID: r.ID}, s.ID))
	}
}

// manage has staff do something.
func (l *life) manage(s *ent.Seat) {
	ctx, who := l.t.Context(), l.IntN(len(l.readers))
	soon := calendar.Span{Start: l.Now().Add(l.ticks(12))}
	soon.End = soon.Start.Add(tick + l.ticks(48))
	violation := pick(l, l.DB.Violation.Query().Order(ent.Asc("id")).AllX(ctx))
	room := func(change floorplan.RoomChange) { l.tried(nil, l.Floorplan.UpdateRoom(ctx, admin, s.RoomID, change)) }
	switch choice := l.IntN(16); {
	case choice < 2:
		where := pick(l, []closure.Request{{SeatIDs: []int{s.ID}}, {RoomID: s.RoomID}, {BuildingID: l.DB.Room.GetX(ctx, s.RoomID).BuildingID}})
		where.Span, where.Reason = soon, "Works"
		l.tried(l.Closures.Create(ctx, l.staff, where))
	case choice == 2:
		l.tried(l.Closures.Lift(ctx, l.staff, l.DB.Closure.Query().CountX(ctx), "Done"))
	case choice == 3:
		room(floorplan.RoomChange{Hours: new(pick(l, weeks))})
	case choice == 4:
		today := calendar.Date(l.Now().Unix() / 86_400)
		room(floorplan.RoomChange{Exceptions: &calendar.Exceptions{today + calendar.Date(l.IntN(3)-1): {{From: calendar.At(5, 0), Until: calendar.At(23, 0)}}}})
	case choice == 5:
		room(floorplan.RoomChange{Hidden: new(true)})
		l.Advance(l.Now().Add(l.ticks(12)))
		room(floorplan.RoomChange{Hidden: new(false)})
	case choice == 6:
		l.tried(nil, l.Floorplan.UpdateSeat(ctx, admin, s.ID, floorplan.Seat{}, new(!s.Retired)))
	case choice == 7:
		l.tried(nil, l.Floorplan.UpdateSeat(ctx, admin, s.ID, floorplan.Seat{Area: new(pick(l, areas))}, new(false)))
	case choice == 8:
		all := l.DB.Seat.Query().Where(seat.RoomID(l.rooms[0])).Order(seat.ByID()).AllX(ctx)
		plan := append(store.Column(all, func(s *ent.Seat) floorplan.Seat { return floorplan.Seat{ID: s.ID} }), floorplan.Seat{Label: strconv.Itoa(len(all))})
		l.tried(nil, l.Floorplan.SaveRoomPlan(ctx, admin, l.rooms[0], floorplan.RoomPlan{Seats: plan}))
	case choice == 9:
		l.loadHistory(s.ID)
	case choice == 10:
		first := l.DB.Seat.Query().Where(seat.KindEQ(rules.Assigned)).OnlyIDX(ctx)
		l.tried(l.Booking.Assign(ctx, l.staff, booking.Request{SeatID: first, UserID: l.readers[who].UserID, EndsAt: soon.End.Add(l.ticks(400)), Reason: "Thesis"}))
	case choice == 11:
		l.tried(nil, l.People.Erase(ctx, admin, l.readers[who].UserID))
		l.readers[who] = l.AddPerson("after"+strconv.Itoa(l.readers[who].UserID), access.Reader)
	case choice == 12:
		l.tried(l.Standings.Waive(ctx, l.staff, s.RoomID, calendar.Span{Start: l.Now().Add(-3 * time.Hour), End: l.Now()}, "Outage"))
	case violation == nil || violation.UserID == 0:
	case choice == 13:
		l.tried(l.Standings.Revoke(ctx, l.staff, violation.ID, "Excused"))
	case violation.Verdict == rules.Appealed:
		l.tried(l.Standings.Uphold(ctx, l.staff, violation.ID, "No"))
	default:
		l.tried(l.Standings.Appeal(ctx, access.Actor{UserID: violation.UserID, Role: access.Reader}, violation.ID, "I was ill"))
	}
}
