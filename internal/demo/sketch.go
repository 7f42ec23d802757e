package demo

import (
	"fmt"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

// design is a room being drawn. A piece of furniture is placed by the centre of its top left seat.
type design struct {
	floorplan.Room
	// popularity scales how readily its free seats are taken. At 1 about half of them are.
	popularity    float64
	width, height float64

	// The seats drawn next take these.
	prefix, area string
	features     []string
	numbered     int
}

const wallThickness = 0.3

// newDesign draws the walls of a room that never closes, around the floor from 0,0 to width,height.
func newDesign(name, floor string, width, height, popularity float64) *design {
	d := &design{
		popularity: popularity, width: width, height: height,
		Building: "Central Library", Name: name,
		Floor: &floor, Hours: new(calendar.Daily(0, 0)), Fixtures: new([]rules.Fixture),
	}
	d.fixture(rules.Wall, -wallThickness, -wallThickness, width+2*wallThickness, wallThickness)
	d.fixture(rules.Wall, -wallThickness, height, width+2*wallThickness, wallThickness)
	d.fixture(rules.Wall, -wallThickness, 0, wallThickness, height)
	d.fixture(rules.Wall, width, 0, wallThickness, height)
	return d
}

func (d *design) fixture(kind rules.FixtureKind, x, y, width, height float64) {
	*d.Fixtures = append(*d.Fixtures, rules.Fixture{Kind: kind, X: x, Y: y, Width: width, Height: height})
}

// sign writes words centred on x,y.
func (d *design) sign(text string, x, y float64) {
	width := float64(len(text)) / 2
	*d.Fixtures = append(*d.Fixtures, rules.Fixture{Kind: rules.Label, X: x - width/2, Y: y - 0.5, Width: width, Height: 1, Text: &text})
}

// entrance opens the bottom wall around x.
func (d *design) entrance(x float64) {
	d.fixture(rules.Door, x-1.25, d.height, 2.5, wallThickness)
	d.sign("Entrance", x, d.height-0.9)
}

// sideWindows glazes both side walls.
func (d *design) sideWindows() {
	for y := 3.0; y+4 < d.height; y += 5 {
		d.fixture(rules.Window, -wallThickness, y, wallThickness, 3)
		d.fixture(rules.Window, d.width, y, wallThickness, 3)
	}
}

// zone starts an area, whose seats are labelled from prefix01 on.
func (d *design) zone(prefix, area string, features ...string) {
	d.prefix, d.area, d.features, d.numbered = prefix, area, features, 0
}

func (d *design) seatRow(x, y float64, seats int) {
	for i := range seats {
		d.numbered++
		d.Seats = append(d.Seats, floorplan.Seat{
			Label: fmt.Sprintf("%s%02d", d.prefix, d.numbered), At: &floorplan.Point{X: x + float64(i), Y: y},
			Area: new(d.area), Features: new(d.features),
		})
	}
}

// table has that many seats on each side. It is 3 deep with them.
func (d *design) table(x, y float64, side int) {
	d.fixture(rules.Table, x-0.5, y+0.5, float64(side), 1)
	d.seatRow(x, y, side)
	d.seatRow(x, y+2, side)
}

// carrels is a table with a screen down its middle, and one between neighbours.
func (d *design) carrels(x, y float64, side int) {
	const screen = 0.08
	d.table(x, y, side)
	d.fixture(rules.Wall, x-0.5, y+1-screen/2, float64(side), screen)
	for i := range side + 1 {
		d.fixture(rules.Wall, x+float64(i)-0.5-screen/2, y+0.4, screen, 1.2)
	}
}

// windowCounter is a row of seats that face a window in the top wall.
func (d *design) windowCounter(x float64, seats int) {
	d.fixture(rules.Window, x-0.5, -wallThickness, float64(seats), wallThickness)
	d.fixture(rules.Table, x-0.5, 0.2, float64(seats), 0.8)
	d.seatRow(x, 1.5, seats)
}

// steps returns count coordinates, a pitch apart.
func steps(first, pitch float64, count int) []float64 {
	coordinates := make([]float64, count)
	for i := range coordinates {
		coordinates[i] = first + pitch*float64(i)
	}
	return coordinates
}

// block repeats a piece of furniture at each of those columns and rows.
func block(piece func(x, y float64, side int), side int, columns, rows []float64) {
	for _, y := range rows {
		for _, x := range columns {
			piece(x, y, side)
		}
	}
}
