package notify

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// lists lets the people or reservations of a list share the statements for their notices.
type lists struct {
	// pages has all notices under false, and the unread ones under true.
	pages  map[bool]*store.Pages[*ent.Notice]
	about  *store.Lookup[[2]int, []*ent.Notice]
	unread *store.Lookup[int, int]
}

func newLists(db *store.DB) lists {
	pages := func(belongs string) *store.Pages[*ent.Notice] {
		return store.NewPages(belongs, func(n *ent.Notice) int { return n.UserID }, func(ctx context.Context, page func(*entsql.Selector)) ([]*ent.Notice, error) {
			return db.Notice.Query().Where(page).All(ctx)
		})
	}
	return lists{
		pages: map[bool]*store.Pages[*ent.Notice]{false: pages(`user_id = parent`), true: pages(`user_id = parent AND read_at IS NULL`)},
		about: store.NewLookup(func(ctx context.Context, holdings [][2]int) (map[[2]int][]*ent.Notice, error) {
			people, reservations := store.Column(holdings, func(h [2]int) int { return h[0] }), store.Column(holdings, func(h [2]int) int { return h[1] })
			found, err := db.Notice.Query().Where(notice.UserIDIn(people...), notice.ReservationIDIn(reservations...)).Order(notice.ByID()).All(ctx)
			return store.Grouped(found, func(n *ent.Notice) [2]int { return [2]int{n.UserID, n.ReservationID} }), err
		}),
		unread: store.NewLookup(func(ctx context.Context, people []int) (map[int]int, error) {
			rows, _ := db.Pool.Query(ctx, `SELECT parent, (SELECT count(*) FROM notices WHERE user_id = parent AND read_at IS NULL) FROM unnest($1::bigint[]) AS parent`, people)
			counts := map[int]int{}
			var person, count int
			_, err := pgx.ForEachRow(rows, []any{&person, &count}, func() error {
				counts[person] = count
				return nil
			})
			return counts, err
		}),
	}
}

// Notice returns a notice to its person and to staff, and nil to anyone else.
func (s *Service) Notice(ctx context.Context, actor access.Actor, id int) (*ent.Notice, error) {
	n, err := store.Absent(s.db.Notice.Get(ctx, id))
	if n == nil || !actor.Sees(n.UserID) {
		return nil, err
	}
	return n, nil
}

// Notices lists a person's notices, newest first, to them and to staff. To anyone else there are none.
func (s *Service) Notices(ctx context.Context, actor access.Actor, userID int, unreadOnly bool, page store.Page) (store.Paged[*ent.Notice], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Notice]{}, nil
	}
	return s.lists.pages[unreadOnly].Get(ctx, userID, page)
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

// Unread counts the notices that a person has not read, for them and for staff. For anyone else there are none.
func (s *Service) Unread(ctx context.Context, actor access.Actor, userID int) (int, error) {
	if !actor.Sees(userID) {
		return 0, nil
	}
	return s.lists.unread.Get(ctx, userID)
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
