package store

import entsql "entgo.io/ent/dialect/sql"

// Page asks for part of a list that runs from the newest id to the oldest.
type Page struct {
	Size int
	// Before is the id at which the previous page ended, or 0 for the first page.
	Before int
}

// Paged is a page of rows.
type Paged[T any] struct {
	Rows []T
	More bool
}

// Select narrows a query to the page and one row more, which tells whether another page follows.
func (p Page) Select(query *entsql.Selector) {
	id := query.C("id")
	if p.Before != 0 {
		query.Where(entsql.LT(id, p.Before))
	}
	query.OrderBy(entsql.Desc(id)).Limit(p.Size + 1)
}

// Cut makes a page of the rows read with Select.
func Cut[T any](page Page, rows []T) Paged[T] {
	return Paged[T]{Rows: rows[:min(len(rows), page.Size)], More: len(rows) > page.Size}
}
