package analytics

import "time"

// measure is a quantity that adds up over seats and days. Times are in milliseconds. Stored sheets rely on the order.
type measure int

const (
	openTime measure = iota
	occupiedTime
	// outOfHoursTime is the part of occupiedTime that is not in openTime.
	outOfHoursTime
	// unusedTime was booked and open, and not occupied.
	unusedTime
	seatDays
	reservations
	cancellations
	checkIns
	noShows
	violations
	stays
	stayTime
	seatsAtOnce
	measures
)

const minute = int64(time.Minute / time.Millisecond)

// Figures is what happened on some seats during some time. A ratio is nil if it would divide by zero.
type Figures struct{ of [measures]int64 }

func (f *Figures) add(other *Figures) {
	for m, amount := range &other.of {
		f.of[m] += amount
	}
}

func (f *Figures) OpenMinutes() float64       { return minutes(f.of[openTime]) }
func (f *Figures) OccupiedMinutes() float64   { return minutes(f.of[occupiedTime]) }
func (f *Figures) OutOfHoursMinutes() float64 { return minutes(f.of[outOfHoursTime]) }
func (f *Figures) ReservedMinutes() float64   { return minutes(f.of[occupiedTime] + f.of[unusedTime]) }
func (f *Figures) Reservations() int          { return int(f.of[reservations]) }
func (f *Figures) Cancellations() int         { return int(f.of[cancellations]) }
func (f *Figures) CheckIns() int              { return int(f.of[checkIns]) }
func (f *Figures) Stays() int                 { return int(f.of[stays]) }
func (f *Figures) NoShows() int               { return int(f.of[noShows]) }
func (f *Figures) Violations() int            { return int(f.of[violations]) }

func (f *Figures) Utilisation() *float64 {
	return ratio(f.of[occupiedTime]-f.of[outOfHoursTime], f.of[openTime])
}

func (f *Figures) UsedShare() *float64 {
	return ratio(f.of[occupiedTime], f.of[occupiedTime]+f.of[unusedTime])
}

func (f *Figures) Turnover() *float64        { return ratio(f.of[checkIns], f.of[seatDays]) }
func (f *Figures) MeanStayMinutes() *float64 { return ratio(f.of[stayTime], f.of[stays]*minute) }
func (f *Figures) NoShowRate() *float64      { return ratio(f.of[noShows], f.of[noShows]+f.of[checkIns]) }
func (f *Figures) ViolationRate() *float64   { return ratio(f.of[violations], f.of[reservations]) }

func minutes(milliseconds int64) float64 { return float64(milliseconds) / float64(minute) }

func ratio(part, whole int64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(float64(part) / float64(whole))
}
