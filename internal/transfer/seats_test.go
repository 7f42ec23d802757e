package transfer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

const twoRooms = `building,floor,room,seat,row,column,kind,area,features,notes
Main,,Hall,007,3,4,Walk-in,Quiet,"power, lamp;power",wobbles
Main,2,Hall,7,3,5,,,,
Main,1,Lab,L1,,,固定,,电源、台灯,
`

func TestImportSeats(t *testing.T) {
	l := newLibrary(t)
	assert.Equal(t, `buildings: 1 created, 0 updated, 0 unchanged
rooms: 2 created, 0 updated, 0 unchanged
seats: 3 created, 0 updated, 0 unchanged
Columns that were not used: notes`, l.importSeats(twoRooms, berlin).String())

	s := l.seat("007")
	assert.Equal(t, []any{4.0, 3.0, rules.WalkIn, "Quiet", []string{"power", "lamp"}, "2"},
		[]any{s.X, s.Y, s.Kind, *s.Area, s.Features, *s.Edges.Room.Floor})
	assert.Equal(t, rules.Reservable, l.seat("7").Kind)
	assert.Equal(t, []any{rules.Assigned, []string{"电源", "台灯"}}, []any{l.seat("L1").Kind, l.seat("L1").Features})
}

func TestAMissingColumnKeepsAndAnEmptyCellClears(t *testing.T) {
	l := newLibrary(t)
	l.importSeats(twoRooms, berlin)
	report := l.importSeats("building,room,seat,features,kind,row,column\nMain,Hall,007,,,,\nMain,Hall,7,,,,\n", transfer.SeatOptions{})
	assert.Equal(t, sheet.Tally{Kind: "seats", Updated: 1, Unchanged: 1}, report.Tallies[2])
	s := l.seat("007")
	assert.Empty(t, s.Features)
	assert.Equal(t, []any{4.0, rules.WalkIn, "Quiet", "2"}, []any{s.X, s.Kind, *s.Area, *s.Edges.Room.Floor})
}

func TestSeatsDryRun(t *testing.T) {
	l := newLibrary(t)
	foreseen := l.importSeats(twoRooms, transfer.SeatOptions{TimeZone: "UTC", DryRun: true})
	assert.Contains(t, foreseen.String(), "dry run")
	assert.Zero(t, l.db.Building.Query().CountX(t.Context()))
	assert.Equal(t, foreseen.Tallies, l.importSeats(twoRooms, berlin).Tallies)
}

func TestEveryBadSeatRowIsNamed(t *testing.T) {
	l := newLibrary(t)
	_, err := l.ImportSeats(t.Context(), admin, strings.NewReader(`Seats for spring

Building,Floor,Room,座位,Row,Column,Kind
Main,1,Hall,1,1,1,
Main,1,Hall,1,1,2,
Main,1,Hall,2,1,1,
Main,2,Hall,3,NaN,"1,000",sofa
Main,1,,4,,,
Main,1,Hall,5,7,,
`), berlin)
	assert.Equal(t, []string{
		`row 5, column "座位": Seat "1" is given twice for this room.`,
		`row 6, column "Column": Seat "2" has the same position as seat "1".`,
		`row 7, column "Floor": An earlier row puts room "Hall" on floor "1", not "2".`,
		`row 7, column "Kind": "sofa" is not a kind of seat. Write reservable, walk-in or assigned.`,
		`row 7, column "Row": "NaN" is not a number like 3 or 3.5.`,
		`row 7, column "Column": "1,000" is not a number like 3 or 3.5.`,
		`row 8, column "Room": A name is needed here.`,
		`row 9, column "Column": A position needs both a row and a column.`,
	}, problems(t, err))
	assert.Zero(t, l.db.Building.Query().CountX(t.Context()))
}

func TestOneBadCellStopsAnOtherwiseSoundPlan(t *testing.T) {
	l := newLibrary(t)
	_, err := l.ImportSeats(t.Context(), admin, strings.NewReader("building,room,seat,kind\nMain,Hall,1,\nMain,Hall,2,sofa\n"), berlin)
	assert.Len(t, problems(t, err), 1)
	assert.Zero(t, l.db.Seat.Query().CountX(t.Context()))
}

func TestOnlyAdminsImport(t *testing.T) {
	l := newLibrary(t)
	staff := access.Actor{UserID: 1, Role: access.Staff}
	_, err := l.ImportSeats(t.Context(), staff, strings.NewReader(twoRooms), berlin)
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
	_, err = l.ImportUsers(t.Context(), staff, strings.NewReader("username\nada\n"), transfer.UserOptions{})
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
}
