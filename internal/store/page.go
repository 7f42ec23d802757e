package store

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/internal/fault"
)

// Page asks for part of a list that is in order of id.
type Page struct {
	Size int
	// After is the id at which the previous page ended, or 0 for the first page.
	After       int
	OldestFirst bool
}

// Paged is a page of rows.
type Paged[T any] struct {
	Rows []T
	More bool
}

// Select narrows a query to the page and one row more, which tells whether another page follows.
func (p Page) Select(query *entsql.Selector) {
	id, beyond, order := query.C("id"), entsql.LT, entsql.Desc
	if p.OldestFirst {
		beyond, order = entsql.GT, entsql.Asc
	}
	if p.After != 0 {
		query.Where(beyond(id, p.After))
	}
	query.OrderBy(order(id)).Limit(p.Size + 1)
}

// SelectByTime is Select for a table with an index on "at", in that order. It finds a past period without reading all that came since.
func (p Page) SelectByTime(query *entsql.Selector) {
	beyond, order := "<", entsql.Desc
	if p.OldestFirst {
		beyond, order = ">", entsql.Asc
	}
	if p.After != 0 {
		Holds(`(at, id) `+beyond+` ((SELECT at FROM `+query.TableName()+` WHERE id = ?), ?)`, p.After, p.After)(query)
	}
	query.OrderBy(order(query.C("at")), order(query.C("id"))).Limit(p.Size + 1)
}

// Cut makes a page of the rows read with Select.
func Cut[T any](page Page, rows []T) Paged[T] {
	return Paged[T]{Rows: rows[:min(len(rows), page.Size)], More: len(rows) > page.Size}
}

// BadCursor is the failure of a list whose order needs the row at which the last page ended, if there is none.
func BadCursor() error {
	return fault.New(fault.BadInput, "That cursor is not one that this list returned.")
}

// Pages reads pages of the rows that belong to something, such as a person's notices. Those who wait for the
// same page of different parents share one statement.
type Pages[V any] struct{ lookup *Lookup[pageOf, []V] }

type pageOf struct {
	parent int
	Page
}

// NewPages returns pages of the rows that read finds. belongs is an SQL condition on a row and on `parent`.
func NewPages[V any](belongs string, parentOf func(V) int, read func(context.Context, func(*entsql.Selector)) ([]V, error)) *Pages[V] {
	return &Pages[V]{NewLookup(func(ctx context.Context, wanted []pageOf) (map[pageOf][]V, error) {
		parents := map[Page][]int{}
		for _, each := range wanted {
			parents[each.Page] = append(parents[each.Page], each.parent)
		}
		found := map[pageOf][]V{}
		for page, ids := range parents {
			rows, err := read(ctx, page.selectForEach(ids, belongs))
			if err != nil {
				return nil, err
			}
			for _, row := range rows {
				key := pageOf{parentOf(row), page}
				found[key] = append(found[key], row)
			}
		}
		return found, nil
	})}
}

// Get returns a page of one parent's rows.
func (p *Pages[V]) Get(ctx context.Context, parent int, page Page) (Paged[V], error) {
	rows, err := p.lookup.Get(ctx, pageOf{parent, page})
	return Cut(page, rows), err
}

func (p Page) selectForEach(parents []int, belongs string) func(*entsql.Selector) {
	return func(query *entsql.Selector) {
		one := entsql.Select("id").From(entsql.Table(query.TableName())).Where(entsql.ExprP(belongs))
		p.Select(one)
		order := entsql.Desc
		if p.OldestFirst {
			order = entsql.Asc
		}
		query.OrderBy(order(query.C("id"))).Where(entsql.P(func(b *entsql.Builder) {
			b.WriteString(`id = ANY(ARRAY(SELECT page.id FROM unnest(`).Arg(parents).WriteString(`::bigint[]) AS parent, LATERAL (`).
				Join(one).WriteString(`) page))`)
		}))
	}
}
