package transfer

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
)

var seatLayout = sheet.Layout{
	sheet.Required("building", "楼宇", "楼栋", "建筑", "馆舍", "场馆"),
	sheet.Required("room", "房间", "阅览室", "自习室"),
	sheet.Required("seat", "座位", "座位号", "座号"),
	sheet.Optional("floor", "楼层"),
	sheet.Optional("row", "行", "排", "行号"),
	sheet.Optional("column", "列", "列号"),
	sheet.Optional("kind", "类型", "座位类型"),
	sheet.Optional("area", "区域"),
	sheet.Optional("features", "设施", "特征", "特性"),
}

var seatKinds = map[string]rules.SeatKind{
	"reservable": rules.Reservable, "可预约": rules.Reservable,
	"walkin": rules.WalkIn, "免预约": rules.WalkIn, "即到即用": rules.WalkIn,
	"assigned": rules.Assigned, "固定": rules.Assigned,
}

// SeatOptions go with a file of seats.
type SeatOptions struct {
	// TimeZone is needed for a new building. If given, every building of the file must be in it.
	TimeZone string
	// Encoding is UTF-8 if empty.
	Encoding string
	DryRun   bool
}

// ImportSeats creates or updates buildings, rooms and seats by name, for an admin. It removes none. It fails
// with InvalidInput, naming each bad row and column, or with Busy; and then changes nothing.
func (s *Service) ImportSeats(ctx context.Context, actor access.Actor, file io.Reader, options SeatOptions) (sheet.Report, error) {
	if err := actor.Require(access.Admin); err != nil {
		return sheet.Report{}, err
	}
	t, err := sheet.Read(file, options.Encoding, seatLayout)
	if err != nil {
		return sheet.Report{}, err
	}
	plan := floorplan.Plan{TimeZone: options.TimeZone, Rooms: readRooms(t)}

	// A file with problems is still previewed, so that its owner learns of all of them at once.
	save := s.floorplan.Save
	if options.DryRun || t.Rejected() > 0 {
		save = s.floorplan.Preview
	}
	outcome, err := save(ctx, actor, plan)
	if flaws, ok := errors.AsType[floorplan.Flaws](err); ok {
		rejectFlaws(t, flaws)
	} else if err != nil {
		return sheet.Report{}, err
	}
	if err := t.Err(); err != nil {
		return sheet.Report{}, err
	}
	return sheet.Report{
		DryRun:  options.DryRun,
		Tallies: []sheet.Tally{tally("buildings", outcome.Buildings), tally("rooms", outcome.Rooms), tally("seats", outcome.Seats)},
		Ignored: t.Unused(t.Others),
	}, nil
}

func tally(kind string, counts floorplan.Counts) sheet.Tally {
	return sheet.Tally{Kind: kind, Created: counts.Created, Updated: counts.Updated, Unchanged: counts.Unchanged}
}

func rejectFlaws(t *sheet.Table, flaws floorplan.Flaws) {
	for _, flaw := range flaws {
		column := flaw.Fault.Field
		if column == "position" {
			column = "column"
		}
		t.Reject(flaw.Origin, column, "%s", flaw.Fault)
	}
}

func readRooms(t *sheet.Table) []*floorplan.Room {
	var rooms []*floorplan.Room
	byName := map[[2]string]*floorplan.Room{}
	for _, r := range t.Rows {
		name := [2]string{t.Text(r, "building"), t.Text(r, "room")}
		if name[0] == "" || name[1] == "" {
			t.RequireCells(r, "building", "room")
			continue
		}
		room := byName[name]
		if room == nil {
			room = &floorplan.Room{Building: name[0], Name: name[1], Origin: r.Number}
			byName[name], rooms = room, append(rooms, room)
		}
		readFloor(t, r, room)
		room.Seats = append(room.Seats, floorplan.Seat{
			Label:    t.Text(r, "seat"),
			Kind:     sheet.Choose(t, r, "kind", seatKinds, fault.Say("a kind of seat. Write reservable, walk-in or assigned")),
			At:       readPosition(t, r),
			Area:     t.Given(r, "area"),
			Features: t.List(r, "features"),
			Origin:   r.Number,
		})
	}
	return rooms
}

// readFloor lets any one row of a room give its floor.
func readFloor(t *sheet.Table, r sheet.Row, room *floorplan.Room) {
	switch floor := t.Given(r, "floor"); {
	case room.Floor == nil || *room.Floor == "":
		room.Floor = floor
	case *floor != "" && *floor != *room.Floor:
		t.Reject(r.Number, "floor", "An earlier row puts room %.60q on floor %.60q, not %.60q.", room.Name, *room.Floor, *floor)
	}
}

func readPosition(t *sheet.Table, r sheet.Row) *floorplan.Point {
	if t.Text(r, "row") == "" && t.Text(r, "column") == "" {
		return nil
	}
	y, hasY := readCoordinate(t, r, "row")
	x, hasX := readCoordinate(t, r, "column")
	if !hasX || !hasY {
		return nil
	}
	return &floorplan.Point{X: x, Y: y}
}

// coordinate takes a decimal comma too, but not where it could mark thousands.
var coordinate = regexp.MustCompile(`^[-+]?\d+(\.\d+|,\d\d?)?([eE][-+]?\d+)?$`)

func readCoordinate(t *sheet.Table, r sheet.Row, column string) (float64, bool) {
	text := norm.NFKC.String(t.Text(r, column))
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	switch {
	case text == "":
		t.Reject(r.Number, column, "A position needs both a row and a column.")
	case err != nil || !coordinate.MatchString(text):
		t.Reject(r.Number, column, "%.60q is not a number like 3 or 3.5.", text)
	default:
		return value, true
	}
	return 0, false
}
