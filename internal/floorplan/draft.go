package floorplan

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/datedpolicy"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// draft is the difference between a plan and what is stored. A new row has the id 0 until it is written.
type draft struct {
	policies  policySet
	buildings []*ent.Building // The new ones.
	rooms     []*roomDraft    // Those with something to write.
	outcome   Outcome
	flaws     Flaws
}

type roomDraft struct {
	*ent.Room
	building *ent.Building
	// log has an entry for each value of the room itself that changes.
	log []*audit.Entry
	// seats are those that are new or change.
	seats []seatDraft
	// oldFixtures are as stored, where one room is edited.
	oldFixtures []rules.Fixture
}

type roomName struct{ building, room string }

// stored is what the database holds of the places that a plan names.
type stored struct {
	buildings map[string]*ent.Building
	rooms     map[roomName]*ent.Room
	seats     map[int][]*place
}

func newDraft(ctx context.Context, tx *store.Tx) (*draft, error) {
	policies, err := loadPolicies(ctx, tx)
	return &draft{policies: policies}, err
}

// compare works out what saving a plan takes, or all that is wrong with it.
func compare(ctx context.Context, tx *store.Tx, plan Plan) (*draft, error) {
	var zone calendar.Zone
	var err error
	if plan.TimeZone != "" {
		if zone, err = calendar.LoadZone(plan.TimeZone); err != nil {
			return nil, err
		}
	}
	d, err := newDraft(ctx, tx)
	if err != nil {
		return nil, err
	}
	old, err := loadStored(ctx, tx, plan)
	if err != nil {
		return nil, err
	}

	buildings, named := map[string]*ent.Building{}, map[roomName]bool{}
	for _, room := range plan.Rooms {
		if buildings[room.Building] == nil {
			buildings[room.Building] = d.addBuilding(room, zone, old)
		}
		name := roomName{room.Building, room.Name}
		if named[name] {
			d.flag(room.Origin, fault.New(fault.InvalidInput, "Room %q is given twice.", room.Name).On("room"))
		}
		named[name] = true
		d.addRoom(room, buildings[room.Building], old)
	}
	if d.flaws != nil {
		return nil, d.flaws
	}
	return d, nil
}

func loadStored(ctx context.Context, tx *store.Tx, plan Plan) (*stored, error) {
	buildings, err := tx.Building.Query().WithRooms(func(q *ent.RoomQuery) { q.WithDatedPolicies(inOrder) }).All(ctx)
	if err != nil {
		return nil, err
	}
	old := &stored{buildings: map[string]*ent.Building{}, rooms: map[roomName]*ent.Room{}}
	for _, building := range buildings {
		old.buildings[building.Name] = building
		for _, room := range building.Edges.Rooms {
			old.rooms[roomName{building.Name, room.Name}] = room
		}
	}
	var ids []int
	for _, room := range plan.Rooms {
		if found := old.rooms[roomName{room.Building, room.Name}]; found != nil {
			ids = append(ids, found.ID)
		}
	}
	old.seats, err = loadSeats(ctx, tx, ids...)
	return old, err
}

func inOrder(q *ent.DatedPolicyQuery) { q.Order(datedpolicy.ByFirstDay()) }

// flag notes a flaw, if there is one, and reports whether there was.
func (d *draft) flag(origin int, flaw *fault.Error) bool {
	if flaw != nil {
		d.flaws = append(d.flaws, Flaw{origin, flaw})
	}
	return flaw != nil
}

func (d *draft) addBuilding(of *Room, zone calendar.Zone, old *stored) *ent.Building {
	zoned := zone != calendar.Zone{}
	if building := old.buildings[of.Building]; building != nil {
		if zoned && zone.String() != building.TimeZone.String() {
			d.flag(of.Origin, fault.New(fault.InvalidInput, "Building %q is in the time zone %s, not %s. Give its own zone, or none.",
				building.Name, building.TimeZone, zone).On("building"))
		}
		d.outcome.Buildings.Unchanged++
		return building
	}
	if !d.flag(of.Origin, checkName("building", of.Building)) && !zoned {
		d.flag(of.Origin, fault.New(fault.InvalidInput,
			"Building %q is new, and needs a time zone such as Europe/Berlin (on the command line, with --time-zone).", of.Building).On("building"))
	}
	building := &ent.Building{Name: of.Building, TimeZone: zone}
	d.buildings = append(d.buildings, building)
	d.outcome.Buildings.Created++
	return building
}

func (d *draft) addRoom(planned *Room, building *ent.Building, old *stored) {
	d.flag(planned.Origin, checkName("room", planned.Name))
	r := &roomDraft{Room: old.rooms[roomName{planned.Building, planned.Name}], building: building}
	if r.Room == nil {
		r.Room = d.newRoom(planned.Name)
	}
	if !d.flag(planned.Origin, planned.check(d.policies)) {
		r.Room, r.log = planned.applyTo(*r.Room, d.policies)
	}
	d.outcome.Rooms.count(r.ID == 0, r.log != nil)
	d.addSeats(r, planned.Seats, old.seats[r.ID], keepOthers)
	if r.ID == 0 || r.log != nil || r.seats != nil {
		d.rooms = append(d.rooms, r)
	}
}

func (d *draft) newRoom(name string) *ent.Room {
	return &ent.Room{Name: name, PolicyID: d.policies[0].ID, Hours: calendar.Daily(calendar.At(8, 0), calendar.At(22, 0))}
}

func (c *Counts) count(created, updated bool) {
	switch {
	case created:
		c.Created++
	case updated:
		c.Updated++
	default:
		c.Unchanged++
	}
}

// storedRooms returns the existing rooms that the draft changes, in order of id.
func (d *draft) storedRooms() []int {
	var ids []int
	for _, r := range d.rooms {
		if r.ID != 0 {
			ids = append(ids, r.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
