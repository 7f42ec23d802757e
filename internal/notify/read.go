package notify

import (
	"context"
	"slices"
	"strings"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// libraryOnly is an SQL condition that leaves out the notices about thesis rounds.
var libraryOnly = `kind NOT IN ('` + strings.Join(store.Column(rules.RoundNotices(), func(k rules.NoticeKind) string { return string(k) }), `', '`) + `')`

// seesRounds reports whether the actor may read what that person was told about a thesis round.
func seesRounds(actor access.Actor, userID int) bool {
	return actor.Is(access.Admin) || actor.Self() == userID
}

// inbox is a part of a person's notices.
type inbox struct{ unreadOnly, withRounds bool }

// holds returns an SQL condition on a notice and on `parent`, its person.
func (i inbox) holds() string {
	condition := `user_id = parent`
	if i.unreadOnly {
		condition += ` AND read_at IS NULL`
	}
	if !i.withRounds {
		condition += ` AND ` + libraryOnly
	}
	return condition
}

// lists lets the people or reservations of a list share the statements for their notices.
type lists struct {
	pages  map[inbox]*store.Pages[*ent.Notice]
	unread map[inbox]*store.Lookup[int, int]
	about  *store.Lookup[[2]int, []*ent.Notice]
}

func newLists(db *store.DB) lists {
	l := lists{pages: map[inbox]*store.Pages[*ent.Notice]{}, unread: map[inbox]*store.Lookup[int, int]{}}
	for _, part := range []inbox{{false, false}, {false, true}, {true, false}, {true, true}} {
		l.pages[part] = store.NewPages(part.holds(), func(n *ent.Notice) int { return n.UserID }, func(ctx context.Context, page func(*entsql.Selector)) ([]*ent.Notice, error) {
			return db.Notice.Query().Where(page).All(ctx)
		})
	}
	for _, part := range []inbox{{true, false}, {true, true}} {
		l.unread[part] = store.NewLookup(func(ctx context.Context, people []int) (map[int]int, error) {
			rows, _ := db.Pool.Query(ctx, `SELECT parent, (SELECT count(*) FROM notices WHERE `+part.holds()+`) FROM unnest($1::bigint[]) AS parent`, people)
			counts := map[int]int{}
			var person, count int
			_, err := pgx.ForEachRow(rows, []any{&person, &count}, func() error {
				counts[person] = count
				return nil
			})
			return counts, err
		})
	}
	l.about = store.NewLookup(func(ctx context.Context, holdings [][2]int) (map[[2]int][]*ent.Notice, error) {
		people, reservations := store.Column(holdings, func(h [2]int) int { return h[0] }), store.Column(holdings, func(h [2]int) int { return h[1] })
		found, err := db.Notice.Query().Where(notice.UserIDIn(people...), notice.ReservationIDIn(reservations...)).Order(notice.ByID()).All(ctx)
		return store.Grouped(found, func(n *ent.Notice) [2]int { return [2]int{n.UserID, n.ReservationID} }), err
	})
	return l
}

// Notice returns a notice to its person and to staff, who must be admins if it is about a round, and nil to anyone else.
func (s *Service) Notice(ctx context.Context, actor access.Actor, id int) (*ent.Notice, error) {
	n, err := store.Absent(s.db.Notice.Get(ctx, id))
	if n == nil || !actor.Sees(n.UserID) || !seesRounds(actor, n.UserID) && slices.Contains(rules.RoundNotices(), n.Kind) {
		return nil, err
	}
	return n, nil
}

// Notices lists those of a person's notices that the actor may see, newest first.
func (s *Service) Notices(ctx context.Context, actor access.Actor, userID int, unreadOnly bool, page store.Page) (store.Paged[*ent.Notice], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Notice]{}, nil
	}
	return s.lists.pages[inbox{unreadOnly, seesRounds(actor, userID)}].Get(ctx, userID, page)
}

// About lists what its holder was told about a reservation, oldest first, to them and to staff. To anyone else
// there is nothing.
func (s *Service) About(ctx context.Context, actor access.Actor, r *ent.Reservation) ([]*ent.Notice, error) {
	if !actor.Sees(r.UserID) {
		return nil, nil
	}
	return s.lists.about.Get(ctx, [2]int{r.UserID, r.ID})
}

// Since lists the actor's own notices after that one, oldest first. Anyone signed in may call it.
func (s *Service) Since(ctx context.Context, actor access.Actor, afterID int) ([]*ent.Notice, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	return s.db.Notice.Query().Where(notice.UserID(actor.Self()), notice.IDGT(afterID)).Order(notice.ByID()).All(ctx)
}

// Unread counts the notices that a person has not read, among those that the actor may see.
func (s *Service) Unread(ctx context.Context, actor access.Actor, userID int) (int, error) {
	if !actor.Sees(userID) {
		return 0, nil
	}
	return s.lists.unread[inbox{true, seesRounds(actor, userID)}].Get(ctx, userID)
}

// MarkRead records when the actor first read those of the notices that are their own, or all of theirs if ids
// is nil. Anyone signed in may call it.
func (s *Service) MarkRead(ctx context.Context, actor access.Actor, ids []int) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return err
	}
	update := s.db.Notice.Update().Where(notice.UserID(actor.Self()), notice.ReadAtIsNil())
	if ids != nil {
		update.Where(notice.IDIn(ids...))
	}
	return update.SetReadAt(now).Exec(ctx)
}
