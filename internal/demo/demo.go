// Package demo furnishes a library of its own, and keeps it busy with simulated readers. They use the same
// services as real ones, and are refused by the same rules.
package demo

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"strings"

	"github.com/carrel-app/carrel/ent"
	entroom "github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/transfer"
)

// Library is a furnished demo.
type Library struct {
	// SignIns are for visitors. The simulation leaves these accounts alone.
	SignIns []SignIn
	// DoorToken is that of a door screen with a card reader.
	DoorToken string

	app   *app.App
	crowd *crowd
	// days is how far its history goes back.
	days int
}

// SignIn is an account to try the demo with.
type SignIn struct {
	Role               access.Role
	Username, Password string
	// Note says what the account is for, where its role does not.
	Note string
}

// Furnish fills an empty Carrel with rooms, people and that many days of history, and leaves it about half full.
// It fails with InvalidState if there are buildings or accounts already.
func Furnish(ctx context.Context, a *app.App, days int) (*Library, error) {
	if err := requireEmpty(ctx, a); err != nil {
		return nil, err
	}
	zone, err := localZone()
	if err != nil {
		return nil, err
	}
	l := &Library{app: a, days: days, crowd: &crowd{booking: a.Booking, zone: zone}}
	for _, step := range []func(context.Context) error{l.build, l.enrol, l.addVisitors, l.addDoorScreen, l.addRound, l.importHistory, l.replayHistory, l.open, a.Analytics.Refresh} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func requireEmpty(ctx context.Context, a *app.App) error {
	for _, exist := range []func(context.Context) (bool, error){a.DB.Building.Query().Exist, a.DB.User.Query().Exist} {
		if used, err := exist(ctx); err != nil {
			return err
		} else if used {
			return fault.New(fault.InvalidState, "The demo needs an empty database, and this one is in use.")
		}
	}
	return nil
}

// localZone is the machine's, where a link names it.
func localZone() (calendar.Zone, error) {
	target, _ := os.Readlink("/etc/localtime")
	if _, name, named := strings.Cut(target, "zoneinfo/"); named {
		if zone, err := calendar.LoadZone(name); err == nil {
			return zone, nil
		}
	}
	return calendar.LoadZone("Europe/Berlin")
}

func (l *Library) build(ctx context.Context) error {
	plan := floorplan.Plan{TimeZone: l.crowd.zone.String()}
	popularity := map[string]float64{}
	for _, d := range designs() {
		plan.Rooms, popularity[d.Name] = append(plan.Rooms, &d.Room), d.popularity
	}
	if _, err := l.app.Floorplan.Save(ctx, access.Operator(), plan); err != nil {
		return err
	}
	rooms, err := l.app.DB.Room.Query().WithSeats().All(ctx)
	for _, stored := range rooms {
		l.crowd.rooms = append(l.crowd.rooms, newRoom(stored.Edges.Seats, popularity[stored.Name]))
	}
	return err
}

// There are four readers to each seat that is taken, so each is idle for long enough to stay within the daily quota.
const readers = 4_000

func readerName(i int) string { return fmt.Sprint("s", 240_001+i) }

// enrol imports the simulated readers.
func (l *Library) enrol(ctx context.Context) error {
	given := strings.Fields("Amara Bruno Chen Dilan Elif Farid Greta Hana Ivo Jia Kofi Lena Mateo Noor Oskar Priya Quinn Rosa Sami Tomoko")
	family := strings.Fields("Abara Berg Costa Demir Eriksen Fischer Gupta Haddad Ito Jansen Kowalski Li Moreau Novak Okafor Park Rossi Silva Tran")
	var roster strings.Builder
	roster.WriteString("username,name\n")
	for i := range readers {
		fmt.Fprintf(&roster, "%s,%s %s\n", readerName(i), given[i%len(given)], family[i%len(family)])
	}
	if _, err := l.app.Transfer.ImportUsers(ctx, access.Operator(), strings.NewReader(roster.String()), transfer.UserOptions{}); err != nil {
		return err
	}
	ids, err := l.app.DB.User.Query().Order(ent.Asc(user.FieldID)).IDs(ctx)
	l.crowd.idle = make(chan access.Actor, len(ids))
	for _, id := range ids {
		l.crowd.idle <- access.Actor{UserID: id, Role: access.Reader}
	}
	return err
}

func (l *Library) addVisitors(ctx context.Context) error {
	for _, visitor := range []account.NewUser{
		{Username: "ada", Name: "Ada Lindqvist", Role: access.Reader},
		{Username: "ben", Name: "Ben Adeyemi", Role: access.Reader},
		{Username: professor, Role: access.Reader},
		{Username: "staff", Name: "Sofia Marin", Role: access.Staff},
		{Username: "admin", Name: "Arun Mehta", Role: access.Admin},
	} {
		visitor.Password = strings.ToLower(rand.Text()[:16])
		if _, err := l.app.Accounts.Add(ctx, access.Operator(), visitor); err != nil {
			return err
		}
		signIn := SignIn{Role: visitor.Role, Username: visitor.Username, Password: visitor.Password}
		if visitor.Username == professor {
			signIn.Note = "(supervises thesis topics)"
		}
		l.SignIns = append(l.SignIns, signIn)
	}
	return nil
}

func (l *Library) addDoorScreen(ctx context.Context) error {
	name := loft().Name
	id, err := l.app.DB.Room.Query().Where(entroom.Name(name)).OnlyID(ctx)
	if err != nil {
		return err
	}
	screen := account.NewToken{Name: name + " door", Scope: access.DoorKiosk, RoomID: id}
	tokens, err := l.app.Accounts.CreateTokensLike(ctx, access.Operator(), screen, []string{"admin"})
	if err == nil {
		l.DoorToken = tokens[0]
	}
	return err
}
