package transfer

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// ExportOptions say how a list is written.
type ExportOptions struct {
	// Format is CSV if empty.
	Format  sheet.Format
	Chinese bool
	// Template leaves out every row but the header.
	Template bool
	// From and To, both included, narrow reservations to those that start on these days.
	From, To *calendar.Date
}

// export is one list on its way out.
type export struct {
	ExportOptions
	db *store.DB
	to io.Writer
}

// Export writes seats, users, reservations or closures, for an admin, as a file that imports again unchanged. Retired
// seats and deactivated people are left out, since importing them would bring them back. It fails with InvalidInput.
func (s *Service) Export(ctx context.Context, actor access.Actor, list string, to io.Writer, options ExportOptions) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	e := export{options, s.db, to}
	write := map[string]func(context.Context) error{"seats": e.seats, "users": e.users, "reservations": e.reservations, "closures": e.closures}[list]
	if write == nil {
		return fault.New(fault.InvalidInput, "%.60q is not seats, users, reservations or closures.", list)
	}
	return write(ctx)
}

func (e export) write(header []string, fill func(sheet.AddRow) error) error {
	if e.Template {
		fill = func(sheet.AddRow) error { return nil }
	}
	return sheet.Write(e.to, cmp.Or(e.Format, sheet.CSV), header, fill)
}

var chineseWords = map[string]string{
	"RESERVABLE": "可预约", "WALK_IN": "免预约", "ASSIGNED": "固定", "READER": "读者", "STAFF": "馆员", "ADMIN": "管理员",
	"OFFERED": "待接受", "PENDING": "待签到", "CHECKED_IN": "使用中", "AWAY": "暂离",
	"COMPLETED": "已完成", "CANCELLED": "已取消", "NO_SHOW": "未签到", "RELEASED": "已释放",
}

// word writes a kind, a role or a status.
func (e export) word(value string) string {
	if e.Chinese {
		return chineseWords[value]
	}
	return strings.ReplaceAll(strings.ToLower(value), "_", "-")
}

// stamp has an offset, so that no clock change makes it ambiguous.
func stamp(zone calendar.Zone, at time.Time) string { return zone.Stamp(at).Format(time.RFC3339) }

func text(optional *string) string { return *cmp.Or(optional, new("")) }

// seatsByID returns every seat, with its room and building.
func (e export) seatsByID(ctx context.Context) (map[int]*ent.Seat, error) {
	rooms, err := e.db.Room.Query().WithBuilding().WithSeats().All(ctx)
	seats := map[int]*ent.Seat{}
	for _, r := range rooms {
		for _, s := range r.Edges.Seats {
			s.Edges.Room, seats[s.ID] = r, s
		}
	}
	return seats, err
}

func (e export) seats(ctx context.Context) error {
	seats, err := e.seatsByID(ctx)
	if err != nil {
		return err
	}
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	return e.write(seatLayout.Header(e.Chinese), func(add sheet.AddRow) (err error) {
		for _, s := range slices.SortedFunc(maps.Values(seats), func(a, b *ent.Seat) int { return cmp.Or(a.RoomID-b.RoomID, a.ID-b.ID) }) {
			if r := s.Edges.Room; !s.Retired && err == nil {
				err = add(r.Edges.Building.Name, r.Name, s.Label, text(r.Floor), number(s.Y), number(s.X), e.word(string(s.Kind)), text(s.Area), sheet.JoinList(s.Features))
			}
		}
		return err
	})
}

func (e export) users(ctx context.Context) error {
	people, err := e.db.User.Query().Where(user.Active(true)).Order(user.ByID()).
		Select(user.FieldUsername, user.FieldName, user.FieldEmail, user.FieldRole, user.FieldGroups, user.FieldAttributes).All(ctx)
	if err != nil {
		return err
	}
	used := map[string]string{}
	for _, person := range people {
		maps.Copy(used, person.Attributes)
	}
	attributes := slices.Sorted(maps.Keys(used))
	header := append(userLayout[:len(userLayout)-1].Header(e.Chinese), store.Column(attributes, attributeHeader)...)
	return e.write(header, func(add sheet.AddRow) error {
		for _, p := range people {
			values := store.Column(attributes, func(name string) string { return p.Attributes[name] })
			if err := add(append([]string{p.Username, text(p.Name), text(p.Email), e.word(string(p.Role)), sheet.JoinList(p.Groups)}, values...)...); err != nil {
				return err
			}
		}
		return nil
	})
}
