package analytics

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// A block has one day, or fanOut blocks of the next size down, so that a year is about twenty of them.
const (
	fanOut       = 8
	longestBlock = fanOut * fanOut
)

// earliestDay is 2000-01-01. A mistyped year must not give the job centuries to work out.
const earliestDay calendar.Date = 10_957

// block names the stored sheet of a room's days. Its first day is a multiple of its length.
type block struct {
	roomID      int
	days, first calendar.Date
}

func (b block) last() calendar.Date { return b.first + b.days - 1 }

func (b block) parent() block {
	days := b.days * fanOut
	return block{b.roomID, days, b.first - b.first%days}
}

// stored reports whether a block is kept yet. The long ones wait until they are over, or each refresh would rewrite them.
func (b block) stored(today calendar.Date) bool {
	return b.days == 1 && b.first <= today || b.days <= longestBlock && b.last() < today
}

// cover returns the fewest stored blocks that make up the days from one to another.
func cover(roomID int, from, to, today calendar.Date) (blocks []block) {
	for from = max(from, earliestDay); from <= min(to, today); {
		b := block{roomID, 1, from}
		for up := b.parent(); up.first == from && up.last() <= to && up.stored(today); up = up.parent() {
			b = up
		}
		blocks, from = append(blocks, b), b.last()+1
	}
	return blocks
}

// The three sheets of a block. Its seats and its people are most of it, and few reports need them.
const (
	figuresColumn = "figures"
	seatsColumn   = "seats"
	peopleColumn  = "people"
)

// fetch reads some of the sheets of those blocks, for each room that has any.
func fetch(ctx context.Context, tx *store.Tx, blocks []block, columns ...string) (map[int]pile, error) {
	piles := map[int]pile{}
	var statements pgx.Batch
	for _, column := range columns {
		statements.Queue(`
			SELECT room_id, `+column+` FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS wanted (room_id, days, first_day)
			JOIN report_sheets USING (room_id, days, first_day)`,
			store.Column(blocks, func(b block) int { return b.roomID }),
			store.Column(blocks, func(b block) int { return int(b.days) }),
			store.Column(blocks, func(b block) int { return int(b.first) }),
		).Query(func(rows pgx.Rows) error {
			var roomID int
			var data []byte
			_, err := pgx.ForEachRow(rows, []any{&roomID, &data}, func() error {
				if piles[roomID] == nil {
					piles[roomID] = pile{}
				}
				return piles[roomID].add(data)
			})
			return err
		})
	}
	return piles, tx.Send(ctx, &statements)
}

// contents is what is stored for a block.
type contents struct {
	figures, seats, people sheet
	// Only a single day has these.
	reservationIDs, namedIDs []int64
}

// save writes nothing if nothing has changed.
func (b block) save(ctx context.Context, tx *store.Tx, c contents) error {
	return execute(ctx, tx, `
		INSERT INTO report_sheets AS old VALUES ($1, $2, $3, $4, $5, $6, coalesce($7::bigint[], '{}'), coalesce($8::bigint[], '{}'))
		ON CONFLICT (room_id, days, first_day) DO UPDATE
		SET (figures, seats, people, reservation_ids, named_ids) =
		    (excluded.figures, excluded.seats, excluded.people, excluded.reservation_ids, excluded.named_ids)
		WHERE old IS DISTINCT FROM excluded`,
		b.roomID, int(b.days), int(b.first), c.figures.encode(), c.seats.encode(), c.people.encode(), c.reservationIDs, c.namedIDs)
}

// rollUp works out again the stored blocks that hold those.
func rollUp(ctx context.Context, tx *store.Tx, changed []block, today func(roomID int) calendar.Date) error {
	for len(changed) > 0 {
		var parents []block
		for _, b := range changed {
			if up := b.parent(); up.stored(today(b.roomID)) && !slices.Contains(parents, up) {
				parents = append(parents, up)
			}
		}
		for _, b := range parents {
			if err := b.rollUp(ctx, tx); err != nil {
				return err
			}
		}
		changed = parents
	}
	return nil
}

func (b block) rollUp(ctx context.Context, tx *store.Tx) error {
	var children []block
	for first := b.first; first <= b.last(); first += b.days / fanOut {
		children = append(children, block{b.roomID, b.days / fanOut, first})
	}
	added := map[string]sheet{}
	for _, column := range []string{figuresColumn, seatsColumn, peopleColumn} {
		piles, err := fetch(ctx, tx, children, column)
		if err != nil {
			return err
		}
		added[column] = piles[b.roomID].sum()
	}
	return b.save(ctx, tx, contents{figures: added[figuresColumn], seats: added[seatsColumn], people: added[peopleColumn]})
}
