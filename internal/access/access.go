// Package access says who is acting and what their role allows. Services check it; transports only
// carry it.
package access

import (
	"context"

	"github.com/carrel-app/carrel/internal/fault"
)

// Role is what an account may do. Each role includes the ones before it.
type Role string

// The roles, weakest first.
const (
	Reader Role = "READER"
	Staff  Role = "STAFF"
	Admin  Role = "ADMIN"
)

// Values lists the roles for the database schema.
func (Role) Values() []string { return []string{string(Reader), string(Staff), string(Admin)} }

// Includes reports whether r may do all that other may.
func (r Role) Includes(other Role) bool { return r.rank() >= other.rank() }

func (r Role) rank() int {
	switch r {
	case Admin:
		return 3
	case Staff:
		return 2
	case Reader:
		return 1
	default:
		return 0
	}
}

// Scope is what a token is for. Any but Full makes it a device's, which has none of its owner's rights.
type Scope string

// The scopes.
const (
	Full Scope = "FULL"
	// Gate reports who enters and leaves one building.
	Gate Scope = "GATE"
	// Kiosk sees the seats, and acts for the reader who stands before it, in one building.
	Kiosk Scope = "KIOSK"
	// Door sees the seats, and one room's door code.
	Door Scope = "DOOR"
	// DoorKiosk is one room's Door, and a Kiosk in that room's building.
	DoorKiosk Scope = "DOOR_KIOSK"
)

// Values lists the scopes for the database schema.
func (Scope) Values() []string {
	return []string{string(Full), string(Gate), string(Kiosk), string(Door), string(DoorKiosk)}
}

// ServesRoom reports whether the device is a room's screen.
func (s Scope) ServesRoom() bool { return s == Door || s == DoorKiosk }

// ServesBuilding reports whether the device belongs to a building, and to none of its rooms.
func (s Scope) ServesBuilding() bool { return s == Gate || s == Kiosk }

// Actor is whoever makes a request. The zero Actor is anonymous.
type Actor struct {
	// UserID is 0 when no account stands behind the actor. For a device it is the token's owner, for the audit log.
	UserID int
	// Role is empty for a device.
	Role Role
	// Device is empty for a person. Place is the building or the room that a device serves.
	Device Scope
	Place  int
}

// Operator is the person at the command line, who holds the database and so may do everything.
func Operator() Actor { return Actor{Role: Admin} }

// AnyReader may see what every signed-in person sees, and owns nothing.
func AnyReader() Actor { return Actor{Role: Reader} }

// Is reports whether the actor has at least that role.
func (a Actor) Is(role Role) bool { return a.Role.Includes(role) }

// Require fails with Unauthenticated or Forbidden unless the actor has at least that role.
func (a Actor) Require(role Role) error {
	switch {
	case a.Is(role):
		return nil
	case !a.Is(Reader):
		return a.refuse()
	case role == Staff:
		return fault.New(fault.Forbidden, "Only staff may do this.")
	default:
		return fault.New(fault.Forbidden, "Only admins may do this.")
	}
}

// RequireDevice fails with Unauthenticated or Forbidden unless the actor is that kind of device.
func (a Actor) RequireDevice(scope Scope) error {
	if a.Device != scope {
		return a.refuse()
	}
	return nil
}

// RequireSeats fails with Unauthenticated or Forbidden unless the actor may see seats.
func (a Actor) RequireSeats() error {
	if a.Device == Kiosk || a.Device.ServesRoom() {
		return nil
	}
	return a.Require(Reader)
}

func (a Actor) refuse() error {
	if a == (Actor{}) {
		return fault.New(fault.Unauthenticated, "Sign in first.")
	}
	return fault.New(fault.Forbidden, "This sign-in or token is not for that.")
}

// Self returns the id of the person who is acting: 0 for nobody, and for a device.
func (a Actor) Self() int {
	if a.Is(Reader) {
		return a.UserID
	}
	return 0
}

// Sees reports whether the actor may read that person's account and records.
func (a Actor) Sees(userID int) bool { return a.Is(Staff) || (userID != 0 && a.Self() == userID) }

type actorKey struct{}

// With carries the actor from a transport to the resolvers.
func With(ctx context.Context, actor Actor) context.Context {
	return context.WithValue(ctx, actorKey{}, &actor)
}

// From returns the actor that With stored, or an anonymous one.
func From(ctx context.Context) Actor {
	if actor, ok := ctx.Value(actorKey{}).(*Actor); ok {
		return *actor
	}
	return Actor{}
}

// Become replaces the actor that With stored, for the rest of a request that has just signed in or out.
// The fields of a mutation run one after another, so nothing reads it meanwhile.
func Become(ctx context.Context, actor Actor) { *ctx.Value(actorKey{}).(*Actor) = actor }
