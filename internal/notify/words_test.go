package notify_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestEveryNoticeHasWordsOfItsOwnInEveryLanguage(t *testing.T) {
	var notices []*ent.Notice
	add := func(kind rules.NoticeKind, change func(*rules.Facts)) {
		n := &ent.Notice{Kind: kind, Facts: facts(t)}
		change(&n.Facts)
		notices = append(notices, n)
	}
	for _, kind := range rules.NoticeKind("").Values() {
		add(rules.NoticeKind(kind), func(*rules.Facts) {})
	}
	for _, violation := range rules.ViolationKind("").Values() {
		add(rules.ViolationRecorded, func(f *rules.Facts) { f.Violation = rules.ViolationKind(violation) })
	}
	for _, problem := range rules.Problem("").Values() {
		add(rules.ComplaintFiled, func(f *rules.Facts) { f.Problem = rules.Problem(problem) })
	}
	for _, action := range []rules.Action{
		rules.Reserve, rules.Assign, rules.SitDown, rules.Cancel, rules.CheckIn, rules.StepAway, rules.Return,
		rules.CheckOut, rules.Extend, rules.Move, rules.Complain, "user.accommodate", "standing.reset",
	} {
		add(rules.StaffActed, func(f *rules.Facts) { f.Action = action })
	}

	seen := map[string]bool{}
	for _, language := range rules.Language("").Values() {
		for _, n := range notices {
			subject, body := notify.Words(n, rules.Language(language))
			assert.NotEmpty(t, subject, "%s in %s", n.Kind, language)
			assert.NotRegexp(t, `(?m)[{}%]|[:：] ?$`, body, "something is not filled in")
			assert.False(t, seen[body], "%s in %s repeats %q", n.Kind, language, body)
			seen[body] = true
		}
	}
}

func TestWordsGiveTheBuildingsTimes(t *testing.T) {
	n := &ent.Notice{Kind: rules.CheckInDue, Facts: facts(t)}
	_, body := notify.Words(n, rules.English)
	assert.Equal(t, `Your reservation has started and you have not checked in. Check in by Mon 2027-03-01 09:15, or the seat will be released.

Seat: A1, North
Time: Mon 2027-03-01 09:00 to 11:00`, body)

	n.Facts.EndsAt = n.Facts.EndsAt.AddDate(0, 0, 1)
	_, body = notify.Words(n, rules.Chinese)
	assert.Equal(t, `您的预约已经开始，但您尚未签到。请在 2027-03-01（周一）09:15 前签到，否则座位将被释放。

座位：North A1
时间：2027-03-01（周一）09:00 至 2027-03-02（周二）11:00`, body)
}

func TestWhatHasNoEndLastsUntilFurtherNotice(t *testing.T) {
	block := &ent.Notice{Kind: rules.Blocked, Facts: rules.Facts{Zone: facts(t).Zone, Until: calendar.Forever()}}
	closure := &ent.Notice{Kind: rules.SeatSuspended, Facts: facts(t)}
	closure.Facts.EndsAt = calendar.Forever()
	for language, phrase := range map[rules.Language]string{rules.English: "until further notice", rules.Chinese: "另行通知"} {
		for _, n := range []*ent.Notice{block, closure} {
			_, body := notify.Words(n, language)
			assert.Contains(t, body, phrase)
			assert.NotRegexp(t, "9999|0001", body)
		}
	}
}
