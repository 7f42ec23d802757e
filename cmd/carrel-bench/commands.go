package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func commandFigures(library string, rowsASecond float64) []figure {
	return []figure{
		{title: "The " + library + " library: the slowest command that takes no list", unit: "ms"},
		{title: "The " + library + " library: the slowest import or export", unit: "rows a second", atLeast: rowsASecond},
	}
}

// command is a line to run, the rows that it handles, if any, and something that it must print.
type command struct {
	line string
	rows int
	says string
}

// timeCommand runs a whole command. An argument that starts with @ is a file in the lab's folder.
func (t *trial) timeCommand(ctx context.Context, c command) (time.Duration, error) {
	args := strings.Fields(c.line)
	for i, arg := range args {
		if name, ok := strings.CutPrefix(arg, "@"); ok {
			args[i] = filepath.Join(t.dir, name)
		}
	}
	start := time.Now()
	said, err := output(t.carrel(ctx, trialDatabase, args...))
	took := time.Since(start)
	if err == nil && !strings.Contains(said, c.says) {
		err = fmt.Errorf("carrel %s printed %.200q", c.line, said)
	}
	log.Printf("%8.0f ms %8.0f rows a second  carrel %s", milliseconds(took), float64(c.rows)/took.Seconds(), c.line)
	return took, err
}

// commands times each command, start-up included.
func commands(ctx context.Context, t *trial) ([]float64, error) {
	all, err := t.prepareCommands()
	if err != nil {
		return nil, err
	}
	slowest, leastRate := 0.0, math.Inf(1)
	for _, c := range all {
		took, err := t.timeCommand(ctx, c)
		if err != nil {
			return nil, err
		}
		if c.rows == 0 {
			slowest = max(slowest, milliseconds(took))
		} else {
			leastRate = min(leastRate, float64(c.rows)/took.Seconds())
		}
	}
	return []float64{slowest, leastRate}, nil
}

// prepareCommands writes the files that the commands read.
func (t *trial) prepareCommands() (all []command, err error) {
	write := func(name string, lines ...string) {
		_, failure := t.writeLines(name, lines)
		err = errors.Join(err, failure)
	}
	perDay := (t.History + historyDays - 1) / historyDays
	seats, people, week := t.seatCount(), t.People+2, 7*perDay // The admin, and the newcomer.
	unchanged := func(rows int) string { return fmt.Sprintf(": 0 created, 0 updated, %d unchanged", rows) }
	annex, stays := []string{"building,room,seat"}, []string{"username,building,room,seat,start,end,status"}
	for i := range seats {
		annex = append(annex, fmt.Sprintf("Annex,Room %d,%d", i/t.RoomSeats, i))
	}
	for i := range t.People {
		date := t.date(-historyDays - 1 - i/seats)
		stays = append(stays, fmt.Sprintf("%s,Annex,Room %d,%d,%s 09:00,%[4]s 12:00,completed", username(i), i%seats/t.RoomSeats, i%seats, date))
	}
	write("annex.csv", annex...)
	write("stays.csv", stays...)
	write("policy.yaml", "name: exams", "maxLength: PT3H")
	write("holidays.ics", "BEGIN:VCALENDAR", "VERSION:2.0", "BEGIN:VEVENT", "UID:1", "SUMMARY:Founders' Day",
		"DTSTART;VALUE=DATE:"+strings.ReplaceAll(t.date(3), "-", ""), "RRULE:FREQ=MONTHLY;COUNT=12", "END:VEVENT", "END:VCALENDAR", "")
	for _, list := range t.roundLists() {
		write(list.name+".csv", list.lines...)
	}
	return []command{
		{"schema", 0, "type Query"},
		{"user add newcomer --role reader", 0, "/password#"},
		{"user reset newcomer", 0, "/password#"},
		{"token create newcomer", 0, "\n"},
		{"token list", 0, "newcomer"},
		{"policy import @policy.yaml", 0, "exams"},
		{"policy export exams", 0, "PT3H"},
		{"export seats -o @seats.xlsx", seats, ""},
		{"import seats @seats.xlsx", seats, unchanged(seats)},
		{"import seats @annex.csv --time-zone " + morningZone(t.Nine), seats, fmt.Sprintf("%d created", seats)},
		{"export users -o @users.csv", people, ""},
		{"import users @users.csv --deactivate-missing", people, unchanged(people)},
		{"export reservations -o @week.csv --from " + t.date(-14) + " --to " + t.date(-8), week, ""},
		{"import reservations @week.csv", week, unchanged(week)},
		{"import reservations @stays.csv", t.People, fmt.Sprintf("%d created", t.People)},
		{"import closures @holidays.ics --building Annex", 0, "12 created"},
		{"export closures", 0, "Founders"},
		{"allocate @. --method optimal", 10 * t.students(), username(0)},
		{"user erase " + username(t.random.IntN(t.People)), 0, ""},
	}, err
}

func backupFigures(library string) (figures []figure) {
	for _, work := range []string{"a backup", "restoring it", "rebuilding its reports"} {
		figures = append(figures, figure{title: "The " + library + " library: " + work, unit: "s"})
	}
	return figures
}

// backUp restores the backup over the trial's database, so that the closing check is of what came back.
func backUp(ctx context.Context, t *trial) (seconds []float64, err error) {
	for _, line := range []string{"backup @backup", "restore @backup", "reports rebuild"} {
		if strings.HasPrefix(line, "restore") {
			if err := t.emptyDatabase(ctx); err != nil {
				return nil, err
			}
		}
		took, err := t.timeCommand(ctx, command{line: line})
		if err != nil {
			return nil, err
		}
		seconds = append(seconds, took.Seconds())
	}
	return seconds, os.Remove(filepath.Join(t.dir, "backup"))
}
