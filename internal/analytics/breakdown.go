package analytics

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Period is a day or a week of a report.
type Period struct {
	From, To calendar.Date
	Figures  *Figures
	Demand   *Demand
}

// Days returns every day.
func (r *Report) Days() []Period {
	return r.periods(func(day calendar.Date) calendar.Date { return day })
}

// Weeks returns every week from Monday, cut to the report's days.
func (r *Report) Weeks() []Period {
	return r.periods(func(day calendar.Date) calendar.Date { return max(monday(day), r.From) })
}

func monday(day calendar.Date) calendar.Date { return day - calendar.Date(day.Weekday()+6)%7 }

func (r *Report) periods(first func(calendar.Date) calendar.Date) (periods []Period) {
	days, demand := r.by(byDay), r.demandBy(func(w wish) int { return int(first(w.day)) })
	for day := r.From; day <= r.To; day++ {
		if first(day) == day {
			periods = append(periods, Period{From: day, Figures: new(Figures), Demand: demand(int(day))})
		}
		period := &periods[len(periods)-1]
		period.To = day
		period.Figures.add(days.at(int64(day)))
	}
	return periods
}

// Hour is an hour of the week, or of the day.
type Hour struct {
	Weekday time.Weekday
	Hour    int
	Figures *Figures
}

// Hours returns every hour of the week, from Monday 00:00.
func (r *Report) Hours() []Hour {
	sums, hours := r.by(byHour), make([]Hour, 7*24)
	for i := range hours {
		weekday := time.Weekday((i/24 + 1) % 7)
		hours[i] = Hour{weekday, i % 24, sums.at(hourKey(weekday, i%24))}
	}
	return hours
}

// HoursOfDay returns every hour of the day, over all weekdays.
func (r *Report) HoursOfDay() []Hour {
	hours := r.Hours()
	for _, later := range hours[24:] {
		hours[later.Hour].Figures.add(later.Figures)
	}
	return hours[:24]
}

// BySeat returns the seats that were open or used, by id.
func (r *Report) BySeat() map[int]*Figures {
	seats := map[int]*Figures{}
	for id, figures := range r.rows(bySeat) {
		seats[int(id)] = new(*figures)
	}
	return seats
}

// Room is one room of a report.
type Room struct {
	ID      int
	Figures *Figures
	Demand  *Demand
}

// ByRoom returns the rooms that have any figures, in order of id.
func (r *Report) ByRoom() (rooms []Room) {
	demand := r.demandBy(func(w wish) int { return w.roomID })
	for _, room := range r.rooms {
		days, wished := tableOf(r.along(byDay, r.piles[room.ID])), demand(room.ID)
		if len(days) > 0 || (wished != nil && *wished != Demand{}) {
			rooms = append(rooms, Room{room.ID, days.total(), wished})
		}
	}
	return rooms
}

// Area is the seats of one room that have the same area, or none.
type Area struct {
	RoomID                 int
	Name                   string
	SeatCount              int
	Figures                *Figures
	PeakHeld, PeakOccupied *Peak
}

// Peak is the most seats at one instant, and when that was first reached.
type Peak struct {
	Seats int
	At    time.Time
}

// ByArea returns the areas that have any figures, in order of room and name.
func (r *Report) ByArea() (areas []Area) {
	for roomID, p := range r.piles {
		for key := range p {
			if key.axis != bySeat || !r.holds(key.area) {
				continue
			}
			by := func(by axis) table { return tableOf(addUp(p[section{key.area, by}])) }
			seats := by(bySeat)
			areas = append(areas, Area{roomID, key.area, len(seats), seats.total(), highest(by(byPeakHeld)), highest(by(byPeakOccupied))})
		}
	}
	slices.SortFunc(areas, func(a, b Area) int { return cmp.Or(a.RoomID-b.RoomID, cmp.Compare(a.Name, b.Name)) })
	return areas
}

func highest(peaks table) (peak *Peak) {
	for _, at := range slices.Sorted(maps.Keys(peaks)) {
		if seats := int(peaks[at].of[seatsAtOnce]); peak == nil || seats > peak.Seats {
			peak = &Peak{seats, time.UnixMilli(at).UTC()}
		}
	}
	return peak
}
