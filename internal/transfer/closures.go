package transfer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/holiday"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

var closureLayout = slices.Concat(
	sheet.Layout{sheet.Optional("building", "楼宇", "馆舍"), sheet.Optional("room", "房间", "阅览室")},
	reservationLayout[4:6],
	sheet.Layout{sheet.Required("reason", "原因"), sheet.Optional("seats", "座位")},
)

// ClosureOptions go with a calendar of holidays, or a list of closures.
type ClosureOptions struct {
	// Building is the one that a calendar closes, or a row that names none.
	Building string
	// From is the first of a calendar's two years: today if nil. In a list it leaves out what ends before.
	From *calendar.Date
	// Match is a regular expression that a title or a reason must contain.
	Match string
	// Encoding is UTF-8 if empty.
	Encoding string
	DryRun   bool
}

// closing is a closure of a file, with the words for its place.
type closing struct {
	closure.Request
	place string
	zone  calendar.Zone
}

// ImportClosures closes places by an iCalendar file or a list, for an admin, and reports each closure. It fails with
// InvalidInput or Busy, and then changes nothing.
func (s *Service) ImportClosures(ctx context.Context, actor access.Actor, file io.Reader, options ClosureOptions) (none sheet.Report, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return none, err
	}
	closings, ignored, err := s.readClosures(ctx, file, options)
	if err != nil {
		return none, err
	}
	merged, err := s.closures.Merge(ctx, actor, store.Column(closings, func(c closing) closure.Request { return c.Request }), options.DryRun)
	if err != nil {
		return none, err
	}
	return sheet.Report{
		DryRun: options.DryRun, Items: store.Column(closings, closing.String), Ignored: ignored, Affected: merged.Affected,
		Tallies: []sheet.Tally{{Kind: "closures", Created: merged.Created, Updated: merged.Updated, Unchanged: merged.Unchanged}},
	}, nil
}

func (s *Service) readClosures(ctx context.Context, file io.Reader, options ClosureOptions) (_ []closing, ignored []string, err error) {
	match, err := regexp.Compile(options.Match)
	if err != nil {
		return nil, nil, fault.New(fault.InvalidInput, "%.60q is not a regular expression: %.200s", options.Match, err).On("match")
	}
	content, err := sheet.Load(file)
	if err != nil {
		return nil, nil, err
	}
	var known *places
	var now time.Time
	err = s.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
		if now, err = tx.Now(ctx); err == nil {
			known, err = loadPlaces(ctx, tx)
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	// A calendar folds its lines after so many bytes, even inside a character.
	if text, err := sheet.Decode(folds.ReplaceAll(content, nil), options.Encoding); err == nil && holiday.IsCalendar(text) {
		closings, err := options.readHolidays(text, known, match, now)
		return closings, nil, err
	}
	t, err := sheet.Read(bytes.NewReader(content), options.Encoding, closureLayout)
	if err != nil {
		return nil, nil, err
	}
	closings := options.readList(t, known, match)
	return closings, t.Unused(t.Others), t.Err()
}

var folds = regexp.MustCompile(`\r?\n[ \t]`)

func (o ClosureOptions) readHolidays(text string, known *places, match *regexp.Regexp, now time.Time) ([]closing, error) {
	b := known.buildings[sheet.Tidy(o.Building)]
	switch {
	case o.Building == "":
		return nil, fault.New(fault.InvalidInput, "Name the building that these holidays close (--building).").On("building")
	case b == nil:
		return nil, fault.New(fault.InvalidInput, "There is no building named %.60q. Import the seats first.", o.Building).On("building")
	}
	first := *cmp.Or(o.From, new(b.TimeZone.Date(now)))
	start := b.TimeZone.Instant(first, 0)
	period := calendar.Span{Start: start, End: b.TimeZone.Stamp(start).AddDate(2, 0, 0)}
	holidays, err := holiday.Read(text, b.TimeZone, period, match.MatchString)
	if err == nil && len(holidays) == 0 {
		err = sheet.BadFile("None of the events falls in the two years from %s and has a title that matches. Choose another first day (--from) or pattern (--match).", first)
	}
	return store.Column(holidays, func(h holiday.Holiday) closing {
		return closing{closure.Request{BuildingID: b.ID, Span: h.Span, Reason: h.Title}, b.Name, b.TimeZone}
	}), err
}

func (o ClosureOptions) readList(t *sheet.Table, known *places, match *regexp.Regexp) (closings []closing) {
	for _, r := range t.Rows {
		b := known.building(t, r, cmp.Or(t.Text(r, "building"), sheet.Tidy(o.Building)))
		if b == nil {
			continue
		}
		c := closing{closure.Request{BuildingID: b.ID, Span: readSpan(t, r, b.TimeZone, "start", "end", "end"), Reason: t.Text(r, "reason")}, b.Name, b.TimeZone}
		if err := fault.CheckWords("reason", c.Reason); err != nil {
			t.Reject(r.Number, "reason", "%s", err)
		}
		if t.Text(r, "room") != "" || t.Text(r, "seats") != "" {
			c.narrow(t, r, known, known.room(t, r, b))
		}
		past := o.From != nil && !c.Span.End.IsZero() && !c.Span.End.After(b.TimeZone.Instant(*o.From, 0))
		if !past && match.MatchString(c.Reason) {
			closings = append(closings, c)
		}
	}
	return closings
}

// narrow makes it a closure of a room, or of the seats in it that the row lists.
func (c *closing) narrow(t *sheet.Table, r sheet.Row, known *places, in *ent.Room) {
	if in == nil {
		return
	}
	c.BuildingID, c.RoomID, c.place = 0, in.ID, c.place+", "+in.Name
	for _, label := range *cmp.Or(t.List(r, "seats"), new([]string)) {
		c.RoomID, c.SeatIDs = 0, append(c.SeatIDs, known.seat(t, r, in, "seats", label))
	}
}

// String shows whole days by their dates, both included.
func (c closing) String() string {
	const layout = "2006-01-02 15:04"
	when := c.zone.Stamp(c.Span.Start).Format(layout) + " – "
	switch first, last := c.zone.Days(c.Span); {
	case c.Span.End.IsZero():
		when += "…"
	case !c.Span.Equal(calendar.Span{Start: c.zone.Instant(first, 0), End: c.zone.Instant(last+1, 0)}):
		when += c.zone.Stamp(c.Span.End).Format(layout)
	case first == last:
		when = first.String()
	default:
		when = first.String() + " – " + last.String()
	}
	return fmt.Sprintf("%s  %s  (%s)", when, strings.Join(strings.Fields(c.Reason), " "), c.place)
}
