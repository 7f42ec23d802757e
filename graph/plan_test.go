package graph_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/floorplan"
)

func (a *api) planVersion() string {
	return a.read(a.room, model.RoomKind, `planVersion`).Get("planVersion").Str
}

func TestAPlanDoesNotUndoWhatChangedMeanwhile(t *testing.T) {
	a := newAPI(t)
	seats := []vars{{"label": "1"}, {"label": "2"}, {"label": "3"}}
	wall := []vars{{"kind": "WALL", "x": 0, "y": 0, "width": 5, "height": 0.25}}

	opened := a.planVersion()
	a.reserve(a.ada, a.seat)
	a.must("roomUpdate", vars{"id": a.room, "floor": "2"}, "")
	a.must("seatLabelReissue", vars{"id": a.seat}, "")
	a.must("roomPlanSave", vars{"roomId": a.room, "seats": seats, "fixtures": wall, "planVersion": opened}, "")

	for name, meanwhile := range map[string]func(){
		"an import": func() {
			_, err := a.Floorplan.Save(t.Context(), access.Operator(),
				floorplan.Plan{Rooms: []*floorplan.Room{{Building: "Main", Name: "Hall", Seats: []floorplan.Seat{{Label: "4"}}}}})
			require.NoError(t, err)
		},
		"a seat's rule": func() { a.must("seatUpdate", vars{"id": a.seat, "eligibility": `"law" in groups`, "area": "Law"}, "") },
		"a retirement":  func() { a.must("seatUpdate", vars{"id": id(model.SeatKind, a.hall.Seats[2]), "retired": true}, "") },
		"the fixtures":  func() { a.must("roomPlanSave", vars{"roomId": a.room, "seats": seats, "fixtures": []vars{}}, "") },
	} {
		opened := a.planVersion()
		meanwhile()
		changed := a.planVersion()
		refused := a.try(a.admin, "roomPlanSave", vars{"roomId": a.room, "seats": seats[:1], "planVersion": opened}, "")
		assert.Equal(t, "INVALID_STATE", refused.Get("userErrors.0.code").Str, name)
		assert.Equal(t, changed, a.planVersion(), name)
		a.must("roomPlanSave", vars{"roomId": a.room, "seats": seats, "fixtures": wall, "planVersion": changed}, "")
	}
}

func TestTheLargestPlanFitsInOneRequest(t *testing.T) {
	a := newAPI(t)
	seats := make([]vars, 5_000)
	for i := range seats {
		seats[i] = vars{
			"label": fmt.Sprintf("East-%04d", i), "kind": "RESERVABLE", "x": float64(i%100) + 100.25, "y": float64(i/100) + 100.25,
			"area": "Quiet study area", "features": []string{"power", "window", "lamp"}, "eligibility": `"postgraduates" in groups`,
		}
	}
	saved := a.must("roomPlanSave", vars{"roomId": a.room, "seats": seats, "planVersion": a.planVersion()}, "room { seatCount }")
	assert.EqualValues(t, 5_000, saved.Get("room.seatCount").Int())
}
