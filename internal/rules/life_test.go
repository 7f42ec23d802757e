package rules_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestEveryStatusAndActionPair(t *testing.T) {
	type from = map[rules.Status]string
	allowed := map[rules.Action]from{
		rules.Reserve:      {rules.None: "PENDING"},
		rules.Assign:       {rules.None: "PENDING"},
		rules.SitDown:      {rules.None: "CHECKED_IN"},
		rules.Win:          {rules.None: "PENDING"},
		rules.Offer:        {rules.None: "OFFERED"},
		rules.Accept:       {rules.Offered: "PENDING"},
		rules.Cancel:       {rules.Offered: "CANCELLED", rules.Pending: "CANCELLED"},
		rules.CheckIn:      {rules.Pending: "CHECKED_IN"},
		rules.StepAway:     {rules.CheckedIn: "AWAY"},
		rules.Return:       {rules.Away: "CHECKED_IN"},
		rules.CheckOut:     {rules.CheckedIn: "COMPLETED", rules.Away: "COMPLETED"},
		rules.Withdraw:     {rules.Offered: "CANCELLED", rules.Pending: "CANCELLED", rules.CheckedIn: "RELEASED", rules.Away: "RELEASED"},
		rules.MissDeadline: {rules.Offered: "CANCELLED", rules.CheckedIn: "RELEASED+UNATTENDED", rules.Pending: "NO_SHOW+NO_SHOW", rules.Away: "RELEASED+AWAY_TIMEOUT"},
		rules.ReachEnd:     {rules.Offered: "CANCELLED", rules.Pending: "CANCELLED", rules.CheckedIn: "COMPLETED", rules.Away: "COMPLETED"},
	}
	for action, steps := range allowed {
		for _, name := range append(rules.None.Values(), "") {
			edge, err := rules.Next(rules.Status(name), action)
			got := string(edge.To)
			if edge.Violation != "" {
				got += "+" + string(edge.Violation)
			}
			assert.Equal(t, steps[rules.Status(name)], got, "%s from %q", action, name)
			assert.Equal(t, got == "", fault.CodeOf(err) == fault.InvalidState, "%s from %q", action, name)
		}
	}
}

func TestWhatTheClockHasDone(t *testing.T) {
	start := time.Date(2027, 3, 1, 10, 0, 0, 0, time.UTC)
	minute := func(n int) time.Time { return start.Add(time.Duration(n) * time.Minute) }
	for name, c := range map[string]struct {
		status        rules.Status
		deadline, now int
		restarted     bool
		want          rules.Action
	}{
		"before the deadline":               {rules.Pending, 15, 14, false, ""},
		"at the deadline":                   {rules.Pending, 15, 15, false, rules.MissDeadline},
		"two minutes late":                  {rules.Pending, 15, 17, false, rules.MissDeadline},
		"after an outage":                   {rules.Pending, 15, 18, false, rules.RestartDeadline},
		"after a second outage":             {rules.Pending, 15, 18, true, rules.MissDeadline},
		"after an outage past the end":      {rules.Pending, 15, 61, false, rules.ReachEnd},
		"check-in owed by the end":          {rules.Pending, 60, 60, false, rules.MissDeadline},
		"a restart that the end cuts short": {rules.Pending, 60, 60, true, rules.ReachEnd},
		"a break overstayed":                {rules.Away, 30, 30, false, rules.MissDeadline},
		"a break that reaches the end":      {rules.Away, 60, 60, false, rules.ReachEnd},
		"a break that outlasts the stay":    {rules.Away, 70, 60, false, rules.ReachEnd},
		"a break missed just before that":   {rules.Away, 59, 60, false, rules.MissDeadline},
	} {
		timer := rules.Timer{Status: c.status, Hold: calendar.Span{Start: start, End: minute(60)}, Deadline: minute(c.deadline), Restarted: c.restarted}
		got, _ := timer.Overdue(minute(c.now))
		assert.Equal(t, c.want, got, name)
	}
}
