package analytics

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// reckoning works out one day of one room. It is pure.
type reckoning struct {
	contents
	day calendar.Date
	// whole is the day, and passed the part of it that is over.
	whole, passed calendar.Span
	now           time.Time
	hours         []hour
	desks         map[int]*desk
	areas         map[string]*area
}

// hour is a stretch of one hour on the wall clock. When the clocks go back, two have the same key.
type hour struct {
	start, end int64
	key        int64
}

type desk struct {
	area    *area
	figures *Figures
	open    calendar.Spans
}

type area struct {
	name string
	// hours is in step with the reckoning's.
	hours          []*Figures
	held, occupied crowd
}

func hourKey(weekday time.Weekday, hour int) int64 { return int64(weekday)*24 + int64(hour) }

func newReckoning(r *room, day calendar.Date, now time.Time) *reckoning {
	whole := r.zone.Day(day)
	k := &reckoning{
		figures: sheet{}, seats: sheet{}, people: sheet{}, day: day, now: now,
		whole: whole, passed: whole.Clip(calendar.Span{End: now}), desks: map[int]*desk{}, areas: map[string]*area{},
	}
	for start := whole.Start; start.Before(whole.End); {
		shown, _ := calendar.ParseLocalTime(r.zone.Clock(start))
		end := calendar.Earlier(start.Add(time.Duration(60-shown%60)*time.Minute), whole.End)
		k.hours = append(k.hours, hour{start.UnixMilli(), end.UnixMilli(), hourKey(day.Weekday(), int(shown/60))})
		start = end
	}
	for s, open := range r.openSeats(k.passed) {
		d := &desk{k.area(s.area), k.seats.table(s.area, bySeat).at(int64(s.id)), open}
		k.desks[s.id] = d
		k.spend(d, openTime, open...)
		if len(open) > 0 {
			d.figures.of[seatDays] = 1
		}
	}
	return k
}

func (k *reckoning) area(name string) *area {
	if k.areas[name] == nil {
		k.areas[name] = &area{name: name}
		for _, h := range k.hours {
			k.areas[name].hours = append(k.areas[name].hours, k.figures.table(name, byHour).at(h.key))
		}
	}
	return k.areas[name]
}

// spend adds time to a seat, and to the hours in which it passed.
func (k *reckoning) spend(d *desk, m measure, spans ...calendar.Span) {
	for _, span := range spans {
		start, end := span.Start.UnixMilli(), span.End.UnixMilli()
		for i, h := range k.hours {
			if amount := min(end, h.end) - max(start, h.start); amount > 0 {
				d.figures.of[m] += amount
				d.area.hours[i].of[m] += amount
			}
		}
	}
}

// add takes from a reservation whatever belongs to this room and day.
func (k *reckoning) add(v visit) {
	for p := range v.parts() {
		d := k.desks[p.seatID]
		if d == nil {
			continue
		}
		occupied, held := calendar.Spans{p.occupied.Clip(k.passed)}, calendar.Spans{p.held.Clip(k.passed)}
		if v.assigned {
			occupied, held = within(d.open, occupied[0]), within(d.open, held[0])
		}
		k.spend(d, occupiedTime, occupied...)
		k.spend(d, outOfHoursTime, occupied.Less(d.open)...)
		k.spend(d, unusedTime, within(d.open, p.booked).Less(occupied)...)
		d.area.held.add(held)
		d.area.occupied.add(occupied)
	}
	if d := k.desks[v.seatID]; d != nil && k.whole.Contains(v.planned.Start) && !v.planned.Start.After(k.now) {
		k.count(d, &v)
	}
}

func (k *reckoning) count(d *desk, v *visit) {
	counts, start := v.counts(), v.planned.Start.UnixMilli()
	d.figures.add(&counts)
	d.area.hours[slices.IndexFunc(k.hours, func(h hour) bool { return start < h.end })].add(&counts)
	if counts.of[stays] > 0 {
		k.figures.table(d.area.name, byLength).at((counts.of[stayTime] + minute/2) / minute).of[stays]++
	}
	if v.userID != 0 && counts.of[noShows]+counts.of[violations] > 0 {
		person := k.people.table(d.area.name, byPerson).at(int64(v.userID))
		person.of[noShows] += counts.of[noShows]
		person.of[violations] += counts.of[violations]
		k.namedIDs = append(k.namedIDs, v.id)
	}
}

// finish adds what can only be told from the whole day.
func (k *reckoning) finish() contents {
	for name, a := range k.areas {
		k.figures.table(name, byDay)[int64(k.day)] = k.seats.table(name, bySeat).total()
		a.held.notePeak(k.figures.table(name, byPeakHeld))
		a.occupied.notePeak(k.figures.table(name, byPeakOccupied))
	}
	slices.Sort(k.namedIDs)
	return k.contents
}

// crowd is when seats were taken and left: twice the instant in milliseconds, plus one for taking. So in order,
// leaving comes before taking at the same instant.
type crowd []int64

func (c *crowd) add(spans calendar.Spans) {
	for _, span := range spans {
		if !span.Empty() {
			*c = append(*c, 2*span.Start.UnixMilli()+1, 2*span.End.UnixMilli())
		}
	}
}

func (c *crowd) notePeak(peaks table) {
	slices.Sort(*c)
	var seats, most, at int64
	for _, event := range *c {
		if seats += event%2*2 - 1; seats > most {
			most, at = seats, event/2
		}
	}
	peaks.at(at).of[seatsAtOnce] = most
}

// within returns the parts of the spans that lie inside another.
func within(spans calendar.Spans, other calendar.Span) (parts calendar.Spans) {
	for _, span := range spans {
		if part := span.Clip(other); !part.Empty() {
			parts = append(parts, part)
		}
	}
	return parts
}
