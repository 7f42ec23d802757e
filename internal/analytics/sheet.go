package analytics

// axis is what the keys of a table mean. Stored sheets rely on the order.
type axis int

const (
	bySeat axis = iota
	// byHour has 24 times the time.Weekday, plus the hour.
	byHour
	byDay
	// byLength counts stays by their whole minutes.
	byLength
	// The peaks have each day's, by its instant in Unix milliseconds.
	byPeakHeld
	byPeakOccupied
	byPerson
)

// table is figures by key.
type table map[int64]*Figures

func (t table) at(key int64) *Figures {
	figures := t[key]
	if figures == nil {
		figures = new(Figures)
		t[key] = figures
	}
	return figures
}

func (t table) total() *Figures {
	sum := new(Figures)
	for _, figures := range t {
		sum.add(figures)
	}
	return sum
}

type section struct {
	area string
	axis axis
}

// sheet is a room's figures for some days. Everything in it adds up, so that of a long time is the sum of its parts'.
type sheet map[section]table

func (s sheet) table(area string, by axis) table {
	key := section{area, by}
	if s[key] == nil {
		s[key] = table{}
	}
	return s[key]
}
