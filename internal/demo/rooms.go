package demo

import "github.com/carrel-app/carrel/internal/rules"

func designs() []*design {
	return []*design{commons(), computerLab(), readingRoom(), scienceLibrary(), silentStudy(), loft()}
}

// commons has small tables for talking, around a help desk.
func commons() *design {
	d := newDesign("Learning Commons", "1", 41, 27, 1.2)
	d.sideWindows()
	d.entrance(20.5)
	d.zone("W", "Garden windows", "window", "power")
	for _, x := range steps(2.5, 10, 4) {
		d.windowCounter(x, 7)
	}
	d.zone("C", "Café tables")
	block(d.table, 2, steps(2.5, 4, 4), steps(4.5, 4.5, 5))
	d.zone("G", "Group tables", "power", "whiteboard")
	block(d.table, 4, steps(24.5, 5.5, 3), steps(4.5, 4.5, 5))
	d.zone("M", "Middle tables", "power", "step-free")
	block(d.table, 4, []float64{18.5}, steps(4.5, 4.5, 3))
	d.fixture(rules.Table, 17.75, 19.5, 4.5, 1.5)
	d.sign("Help desk", 20, 21.7)
	return d
}

func computerLab() *design {
	d := newDesign("Computer Lab", "1", 28, 21, 0.9)
	d.entrance(14)
	d.zone("P", "Workstations", "computer", "power")
	block(d.table, 10, []float64{2.5}, steps(2, 4, 4))
	d.zone("D", "Docking desks", "monitor", "power")
	block(d.table, 10, []float64{16.5}, steps(2, 4, 4))
	d.fixture(rules.Table, 2, 19.6, 5, 1)
	d.sign("Printers", 4.5, 18.9)
	return d
}

// readingRoom has long tables on both sides of a nave, and shelves along its walls.
func readingRoom() *design {
	d := newDesign("Great Reading Room", "2", 46, 39, 1)
	d.entrance(23)
	d.zone("W", "North windows", "window", "lamp")
	for _, x := range []float64{3.5, 13.5, 25.5, 35.5} {
		d.windowCounter(x, 8)
	}
	rows := steps(4.5, 4, 8)
	d.zone("A", "West tables", "lamp", "power")
	block(d.table, 8, []float64{3.5, 13.5}, rows)
	d.zone("B", "East tables", "lamp")
	block(d.table, 8, []float64{25.5, 35.5}, rows)
	for _, y := range steps(4, 8, 4) {
		d.fixture(rules.Shelf, 0.2, y, 0.8, 7)
		d.fixture(rules.Shelf, 45, y, 0.8, 7)
	}
	d.fixture(rules.Shelf, 3, 38, 15, 0.8)
	d.fixture(rules.Shelf, 28, 38, 15, 0.8)
	d.sign("Reference", 10.5, 37.2)
	d.sign("Periodicals", 35.5, 37.2)
	return d
}

// scienceLibrary has a bay of tables for each subject, between the stacks.
func scienceLibrary() *design {
	d := newDesign("Science Library", "2", 49, 35, 0.7)
	d.sideWindows()
	d.entrance(24.5)
	for i, subject := range []string{"Mathematics", "Physics", "Chemistry", "Biology", "Engineering"} {
		x := 2.5 + 10*float64(i)
		d.zone("W"+subject[:1], subject, "window", "power")
		d.windowCounter(x, 5)
		d.sign(subject, x+2, 3.3)
		d.zone(subject[:1], subject, "power")
		block(d.table, 5, []float64{x}, steps(5, 4, 7))
		if i > 0 {
			for _, y := range []float64{4.5, 18.5} {
				d.fixture(rules.Shelf, x-4.3, y, 0.8, 13)
				d.fixture(rules.Shelf, x-2.5, y, 0.8, 13)
			}
		}
	}
	return d
}

// silentStudy is all carrels, with a walled part where nobody types.
func silentStudy() *design {
	d := newDesign("Silent Study", "3", 44, 37, 1.1)
	d.sideWindows()
	d.entrance(14.5)
	rows := steps(3.5, 4, 8)
	d.sign("Silence, please", 14.5, 1.4)
	d.zone("S", "Carrels", "carrel", "lamp", "power")
	block(d.carrels, 11, []float64{2.5, 16.5}, rows)
	d.fixture(rules.Wall, 28.85, 0, wallThickness, 34)
	d.fixture(rules.Door, 28.85, 34, wallThickness, 3)
	d.sign("No laptops", 36.5, 1.4)
	d.zone("N", "No laptops", "carrel", "lamp")
	block(d.carrels, 12, []float64{31}, rows)
	return d
}

// loft is small and sought after.
func loft() *design {
	d := newDesign("Rooftop Loft", "4", 30, 20, 2)
	d.sideWindows()
	d.entrance(15)
	d.zone("V", "City view", "window", "power")
	for _, x := range steps(2.5, 9, 3) {
		d.windowCounter(x, 8)
	}
	d.zone("L", "Lounge tables", "power")
	block(d.table, 3, []float64{2.5, 7.5, 20.5, 25.5}, steps(4.5, 4.5, 2))
	d.fixture(rules.Window, 12.5, 5, 5, 5)
	d.sign("Light well", 15, 10.8)
	d.zone("T", "Thesis carrels", "carrel", "lamp", "power")
	block(d.carrels, 10, []float64{2.5, 18.5}, []float64{14})
	return d
}
