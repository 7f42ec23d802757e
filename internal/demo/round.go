package demo

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/transfer"
)

// theses has a line for each supervisor's name, and under it one for each of their topics: a title, tags and a description.
//
//go:embed theses.txt
var theses string

const (
	// finalists are the first of the simulated readers, and have made their lists.
	finalists  = 36
	listLength = 4
	// professor is the visitor who supervises.
	professor = "prof"
)

// addRound opens a ranked round of thesis topics, in which everyone else has chosen and the visitors still can.
func (l *Library) addRound(ctx context.Context) error {
	now, err := l.app.DB.Now(ctx)
	if err != nil {
		return err
	}
	zone := l.crowd.zone
	morning := func(days calendar.Date) *time.Time { return new(zone.Instant(zone.Date(now)+days, 9*60)) }
	id, err := l.app.Selection.CreateRound(ctx, access.Operator(), round.KindRanked, selection.RoundChange{
		Name: new("Computer science theses"), TimeZone: new(zone.String()), MaxChoices: new(5),
		ProposeAt: morning(-21), ChooseAt: morning(-3), ReviewAt: morning(7), PublishAt: morning(14), ClosesAt: morning(21),
	})
	if err != nil {
		return err
	}
	roster, lists := roundFiles()
	if _, err := l.app.Transfer.ImportUsers(ctx, access.Operator(), roster, transfer.UserOptions{}); err != nil {
		return err
	}
	for _, list := range []selection.List{selection.Supervisors, selection.Topics, selection.Preferences} {
		if _, err := l.app.Selection.Import(ctx, access.Operator(), id, list, lists[list], selection.ImportOptions{}); err != nil {
			return err
		}
	}
	return nil
}

func roundFiles() (roster *bytes.Buffer, lists map[selection.List]*bytes.Buffer) {
	roster = bytes.NewBufferString("username\tname\n")
	supervisors, preferences := bytes.NewBufferString("supervisor\tquota\n"), bytes.NewBufferString("student\trank\ttopic\n")
	topics := bytes.NewBufferString("supervisor\tcapacity\ttopic\ttags\tdescription\n")
	var titles []string
	username := ""
	for line := range strings.Lines(theses) {
		title, _, isTopic := strings.Cut(line, "\t")
		if isTopic {
			titles = append(titles, title)
			fmt.Fprintf(topics, "%s\t%d\t%s", username, 1+len(titles)%3, line)
			continue
		}
		if username = fmt.Sprint("t", 1_000+len(titles)); titles == nil {
			username = professor
		}
		fmt.Fprintf(roster, "%s\t%s", username, line)
		fmt.Fprintf(supervisors, "%s\t7\n", username)
	}
	// Topics that stand together are alike. Each student likes one stretch of them, and the early ones are in fashion.
	random := rand.New(rand.NewPCG(1, 1))
	for student := range finalists {
		first := min(random.IntN(len(titles)), random.IntN(len(titles)))
		for rank, offset := range random.Perm(listLength + 2)[:listLength] {
			fmt.Fprintf(preferences, "%s\t%d\t%s\n", readerName(student), rank+1, titles[(first+offset)%len(titles)])
		}
	}
	return roster, map[selection.List]*bytes.Buffer{selection.Supervisors: supervisors, selection.Topics: topics, selection.Preferences: preferences}
}
