package notify

import (
	"fmt"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// What staff can do to a person rather than to a reservation.
const (
	accommodate   rules.Action = "user.accommodate"
	resetStanding rules.Action = "standing.reset"
)

// wording is a subject, and a text that says what happened and what to do. In the text, {until} stands for
// Facts.Until.
type wording struct{ subject, text string }

// phrasebook is all that Carrel can say in one language.
type phrasebook struct {
	kinds map[rules.NoticeKind]wording
	// actions say more than the wording of StaffActed does.
	actions    map[rules.Action]wording
	violations map[rules.ViolationKind]string
	problems   map[rules.Problem]string
	weekdays   [7]string
	// blockedForever replaces the text of Blocked when no end is set.
	blockedForever string
	// The rest are formats. A stamp is made of a date, a weekday and a time.
	stamp, seat, period, openPeriod, violation, problem, round, topic, reason string
}

// Words returns a notice in that language, as plain text with its building's times. Only the body holds
// anything that a user wrote.
func Words(n *ent.Notice, language rules.Language) (subject, body string) {
	book := &english
	if language == rules.Chinese {
		book = &chinese
	}
	w := book.wording(n)
	text := strings.ReplaceAll(w.text, "{until}", book.when(n.Facts.Zone, n.Facts.Until))
	return w.subject, strings.TrimSpace(text + "\n\n" + strings.Join(book.details(n.Facts), "\n"))
}

func (b *phrasebook) wording(n *ent.Notice) wording {
	if action, known := b.actions[n.Facts.Action]; known && n.Kind == rules.StaffActed {
		return action
	}
	w := b.kinds[n.Kind]
	if n.Kind == rules.Blocked && endless(n.Facts.Until) {
		w.text = b.blockedForever
	}
	return w
}

// details has a line for each fact that is known.
func (b *phrasebook) details(f rules.Facts) (lines []string) {
	add := func(known bool, format string, values ...any) {
		if known {
			lines = append(lines, fmt.Sprintf(format, values...))
		}
	}
	start, end := b.when(f.Zone, f.StartsAt), b.when(f.Zone, f.EndsAt)
	if f.Zone.Date(f.StartsAt) == f.Zone.Date(f.EndsAt) {
		end = f.Zone.Clock(f.EndsAt)
	}
	add(f.Seat != "", b.seat, f.Seat, f.Room)
	add(!f.StartsAt.IsZero() && !endless(f.EndsAt), b.period, start, end)
	add(!f.StartsAt.IsZero() && endless(f.EndsAt), b.openPeriod, start)
	add(f.Violation != "", b.violation, b.violations[f.Violation])
	add(f.Problem != "", b.problem, b.problems[f.Problem])
	add(f.Round != "", b.round, f.Round)
	add(f.Topic != "", b.topic, f.Topic)
	add(f.Reason != "", b.reason, f.Reason)
	return lines
}

func (b *phrasebook) when(zone calendar.Zone, t time.Time) string {
	day := zone.Date(t)
	return fmt.Sprintf(b.stamp, day, b.weekdays[day.Weekday()], zone.Clock(t))
}

func endless(end time.Time) bool { return !end.Before(calendar.Forever()) }
