package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"strconv"
	"strings"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/script"
	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

// settle is how long a subscription that says nothing at first gets to start.
const settle = 20 * time.Millisecond

// lap is once through the script, with people, a room and seats of its own.
type lap struct {
	*day
	values  map[string]string // As GraphQL literals.
	browser *http.Client
	sockets map[string]*wire.Socket // By caller. Nil in a lap over HTTP.
	times   timings
}

func (d *day) lap(ctx context.Context, chapters []chapter, overSockets bool, times timings) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	jar, _ := cookiejar.New(nil) // It fails only on options.
	l := &lap{day: d, values: d.cast(), browser: &http.Client{Jar: jar}, times: times}
	if overSockets {
		l.sockets = map[string]*wire.Socket{}
	}
	for _, chapter := range chapters {
		if overSockets && chapter.httpOnly {
			continue
		}
		lines, err := script.Read(chapter.name)
		for i := 0; i < len(lines) && err == nil; i++ {
			switch lines[i].Kind {
			case "feed":
				err = l.follow(ctx, lines[i], nil)
			case "subscription":
				err = l.follow(ctx, lines[i], &lines[i+1])
				i++
			default:
				err = l.call(ctx, lines[i])
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cast chooses what the script's first calls refer to.
func (d *day) cast() map[string]string {
	r := d.Rooms[d.random.IntN(len(d.Rooms))]
	seats := d.vacant[r.ID]
	d.vacant[r.ID] = append(seats[2:], seats[:2]...)
	week := 7 * (1 + d.random.IntN(historyDays/7))
	values := map[string]string{
		"admin": d.Admin, "reader": d.newcomer(), "other": d.newcomer(), "student": d.Readers[d.random.IntN(d.students())], "cookie": "",
		"room": r.ID, "hall": d.Hall.ID, "seat": seats[0].ID, "spare": seats[1].ID, "round": d.round,
		"hours":     fmt.Sprintf("PT%dM", 3000+d.random.IntN(3000)),
		"weekStart": d.at(-week, 0).Format(time.RFC3339), "weekEnd": d.at(7-week, 0).Format(time.RFC3339),
		"stranger": fmt.Sprintf("stranger%d@example.edu", d.random.Uint32()),
		"zone":     morningZone(d.Nine), "receiver": "http://" + d.server.metrics + "/metrics",
	}
	for name, value := range values {
		values[name] = strconv.Quote(value)
	}
	var plan strings.Builder
	for i := range d.RoomSeats {
		fmt.Fprintf(&plan, `{label: "%d"}`, i)
	}
	values["plan"] = "[" + plan.String() + "]"
	return values
}

// value gives the script its literals. Beside those that it keeps, there are ${at DAYS HOUR}, ${date DAYS}, ${steps N} for the
// Nth half hour after this one's start, and $unique.
func (l *lap) value(name string) string {
	var a, b int
	_, _ = fmt.Sscan(name, &name, &a, &b) // Not all have numbers.
	switch name {
	case "at":
		return strconv.Quote(l.at(a, b).Format(time.RFC3339))
	case "date":
		return strconv.Quote(l.date(a))
	case "steps":
		const step = 30 * time.Minute
		return strconv.Quote(time.Now().Truncate(step).Add(time.Duration(a) * step).Format(time.RFC3339))
	case "unique":
		return fmt.Sprintf(`"x%d"`, rand.Uint32())
	}
	return l.values[name]
}

func (l *lap) token(call script.Call) string { return strings.Trim(l.values[call.Caller], `"`) }

func (l *lap) call(ctx context.Context, call script.Call) (err error) {
	socket, document := l.sockets[call.Caller], call.Document(l.value)
	if socket == nil && l.sockets != nil {
		if socket, err = wire.Connect(ctx, l.server.address, l.token(call)); err != nil {
			return err
		}
		l.sockets[call.Caller] = socket
	}
	var answer []byte
	start := time.Now()
	if socket == nil {
		answer, err = l.server.send(ctx, l.browser, l.token(call), "/graphql", "application/json", `{"query":`+strconv.Quote(document)+`}`)
	} else if err = socket.Start(document, "{}"); err == nil {
		answer, err = socket.Next()
	}
	return l.record(call, start, answer, err)
}

// follow times a subscription until its first event: from the call that causes one, if it takes one.
func (l *lap) follow(ctx context.Context, call script.Call, cause *script.Call) error {
	following, hangUp := context.WithCancel(ctx)
	defer hangUp()
	socket, err := wire.Connect(following, l.server.address, l.token(call))
	if err != nil {
		return err
	}
	start := time.Now()
	if err := socket.Start(call.Document(l.value), "{}"); err != nil {
		return err
	}
	if cause != nil {
		time.Sleep(settle)
		start = time.Now()
		if err := l.call(ctx, *cause); err != nil {
			return err
		}
	}
	event, err := socket.Next()
	return l.record(call, start, event, err)
}

func (l *lap) record(call script.Call, start time.Time, answer []byte, err error) error {
	l.times[call.Title()] = append(l.times[call.Title()], time.Since(start))
	if err != nil {
		return fmt.Errorf("%s: %w", call.Title(), err)
	}
	kept, err := call.Keep(answer)
	maps.Copy(l.values, kept)
	return err
}
