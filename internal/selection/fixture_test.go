package selection_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// department has one round, in its choose window. The review begins at 10:00, publishing at 12:00, and it closes at 14:00.
// Of its supervisors, turing takes two students and noether one.
type department struct {
	*apptest.Library
	t                      *testing.T
	ctx                    context.Context
	round                  int
	admin, turing, noether access.Actor
	students               []access.Actor
	// Turing offers machines, for two, and codes, for one. Noether offers rings, for one.
	machines, codes, rings int
}

func newDepartment(t *testing.T, kind round.Kind, students int) *department {
	t.Parallel()
	l := apptest.New(t)
	d := &department{Library: l, t: t, ctx: t.Context(), students: l.AddReaders(students)}
	d.admin, d.turing, d.noether = l.AddPerson("root", access.Admin), l.AddPerson("turing", access.Reader), l.AddPerson("noether", access.Reader)
	d.open(kind)
	return d
}

// open begins another round.
func (d *department) open(kind round.Kind) {
	var err error
	d.round, err = d.Selection.CreateRound(d.ctx, d.admin, kind, selection.RoundChange{
		Name: new("Theses"), TimeZone: new(apptest.Zone),
		ProposeAt: at("07:00"), ChooseAt: at("08:00"), ReviewAt: at("10:00"), PublishAt: at("12:00"), ClosesAt: at("14:00"),
	})
	require.NoError(d.t, err)
	d.load(selection.Supervisors, "supervisor,quota", "turing,2", "noether,1")
	d.load(selection.Topics, "topic,supervisor,capacity,description",
		"Machines,turing,2,What a machine can compute", "Codes,turing,1,机器学习与密码分析", "Rings,noether,1,Ideals in commutative algebra")
	topics := d.topics(d.admin, selection.TopicFilter{})
	d.machines, d.codes, d.rings = topics[0].ID, topics[1].ID, topics[2].ID
}

func at(clock string) *time.Time { return new(apptest.At(clock)) }

func (d *department) try(list selection.List, dryRun bool, lines ...string) (sheet.Report, error) {
	return d.Selection.Import(d.ctx, d.admin, d.round, list, strings.NewReader(strings.Join(lines, "\n")), selection.ImportOptions{DryRun: dryRun})
}

func (d *department) load(list selection.List, lines ...string) sheet.Tally {
	d.t.Helper()
	report, err := d.try(list, false, lines...)
	require.NoError(d.t, err)
	return report.Tallies[0]
}

func (d *department) export(list selection.List) string {
	var file strings.Builder
	require.NoError(d.t, d.Selection.Export(d.ctx, d.admin, d.round, list, &file, selection.ExportOptions{Format: sheet.CSV}))
	return strings.TrimPrefix(file.String(), "\ufeff")
}

func (d *department) view(who access.Actor) *selection.View {
	v, err := d.Selection.Round(d.ctx, who, d.round)
	require.NoError(d.t, err)
	return v
}

func (d *department) topics(who access.Actor, filter selection.TopicFilter) []*selection.Topic {
	page, err := d.Selection.Topics(d.ctx, d.view(who), filter, store.Page{Size: 200})
	require.NoError(d.t, err)
	return page.Rows
}

func titles(topics []*selection.Topic) []string {
	return store.Column(topics, func(t *selection.Topic) string { return t.Title })
}

func (d *department) left(topicID int) int { return d.view(d.admin).FindTopic(topicID).PlacesLeft() }

func (d *department) pick(student, topicID int) *ent.Pick {
	d.t.Helper()
	p, err := d.Selection.Pick(d.ctx, d.students[student], topicID, "")
	require.NoError(d.t, err)
	return p
}

func (d *department) refusal(student, topicID int) fault.Code {
	return codeOf(d.Selection.Pick(d.ctx, d.students[student], topicID, ""))
}

func codeOf[T any](_ T, err error) fault.Code { return fault.CodeOf(err) }

func (d *department) status(p *ent.Pick) pick.Status { return d.DB.Pick.GetX(d.ctx, p.ID).Status }

func (d *department) choose(student int, topicIDs ...int) {
	d.t.Helper()
	require.NoError(d.t, d.Selection.SetChoices(d.ctx, d.students[student], d.round, topicIDs))
}

func (d *department) change(change selection.RoundChange) {
	d.t.Helper()
	require.NoError(d.t, d.Selection.UpdateRound(d.ctx, d.admin, d.round, change))
}

func (d *department) sweepAt(clock string) {
	d.Jump(*at(clock))
	require.NoError(d.t, d.Selection.Sweep(d.ctx))
}

func (d *department) told(who access.Actor) []rules.NoticeKind {
	rows := d.DB.Notice.Query().Where(notice.UserID(who.UserID)).Order(notice.ByID()).AllX(d.ctx)
	return store.Column(rows, func(n *ent.Notice) rules.NoticeKind { return n.Kind })
}

func (d *department) logged(prefix string) []string {
	rows := d.DB.AuditEntry.Query().Where(auditentry.ActionHasPrefix(prefix)).Order(auditentry.ByID()).AllX(d.ctx)
	return store.Column(rows, func(e *ent.AuditEntry) string { return e.Action + " " + e.From + ">" + e.To })
}
