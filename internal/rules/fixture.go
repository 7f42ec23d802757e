package rules

// FixtureKind is what a fixture is.
type FixtureKind string

// The kinds of fixture.
const (
	Table  FixtureKind = "TABLE"
	Wall   FixtureKind = "WALL"
	Window FixtureKind = "WINDOW"
	Door   FixtureKind = "DOOR"
	Shelf  FixtureKind = "SHELF"
	Label  FixtureKind = "LABEL"
)

// Values lists the kinds.
func (FixtureKind) Values() []string { return names(Table, Wall, Window, Door, Shelf, Label) }

// Fixture is a rectangle on a room's plan, in units of the distance between two neighbouring seats.
type Fixture struct {
	Kind   FixtureKind `json:"kind"`
	X      float64     `json:"x"`
	Y      float64     `json:"y"`
	Width  float64     `json:"width"`
	Height float64     `json:"height"`
	Text   *string     `json:"text,omitempty"`
}
