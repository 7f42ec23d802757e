package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
)

func pageFigures(library string) []figure {
	return []figure{
		{title: "The " + library + " library: the slowest call that a page makes, but for reports", unit: "ms", atMost: 50},
		{title: "The " + library + " library: the slowest page, until it is whole", unit: "ms"},
		{title: "The " + library + " library: the campus's reports, until they are whole", unit: "ms"},
	}
}

// pages has web/bench open each page in Chromium, as an admin of a library that is in use.
func pages(ctx context.Context, t *trial) ([]float64, error) {
	day, err := t.openForTheDay(ctx)
	if err != nil {
		return nil, err
	}
	link, linkErr := output(t.carrel(ctx, trialDatabase, "user", "reset", "admin", "--public-url", "http://"+day.server.address))
	person, err := ask[struct{ Viewer struct{ ID string } }](ctx, day.server, t.newcomer(), `{ viewer { id } }`, "{}")
	if err := errors.Join(linkErr, err); err != nil {
		return nil, err
	}
	_, link, _ = strings.Cut(strings.TrimSpace(link), "http")
	r := t.Rooms[t.random.IntN(len(t.Rooms))]
	browse := exec.CommandContext(ctx, "npm", "--prefix", "web", "run", "bench", "--", "pages")
	browse.Env = append(os.Environ(), fmt.Sprintf(`LIBRARY={"link":%q,"room":%q,"hall":%q,"seat":%q,"person":%q,"round":%q}`,
		"http"+link, r.ID, t.Hall.ID, r.Seats[0].ID, person.Viewer.ID, day.round))
	printed, err := output(browse)
	if err != nil {
		return nil, err
	}

	slowest := make([]float64, 3)
	for line := range strings.Lines(printed) {
		var page struct {
			Path, Call  string
			Took, Whole float64
		}
		if json.Unmarshal([]byte(line), &page) != nil {
			continue // Playwright says other things too.
		}
		log.Printf("%6.0f ms  %-32s %6.1f ms  %s", page.Whole, page.Path, page.Took, page.Call)
		if page.Path == "/staff/reports" {
			slowest[2] = page.Whole
		} else {
			slowest[0], slowest[1] = max(slowest[0], page.Took), max(slowest[1], page.Whole)
		}
	}
	if slowest[2] == 0 {
		return nil, fmt.Errorf("the browser timed no reports:\n%s", printed)
	}
	return slowest, nil
}
