package model

import (
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// The sizes of a page.
const (
	DefaultPage = 20
	MaxPage     = 200
)

// The connections of the schema.
type (
	ReservationConnection = Connection[*Reservation]
	ReservationEdge       = Edge[*Reservation]
	ViolationConnection   = Connection[*Violation]
	ViolationEdge         = Edge[*Violation]
	SeatConnection        = Connection[*Seat]
	SeatEdge              = Edge[*Seat]
	UserConnection        = Connection[*User]
	UserEdge              = Edge[*User]
	ClosureConnection     = Connection[*Closure]
	ClosureEdge           = Edge[*Closure]
	ComplaintConnection   = Connection[*Complaint]
	ComplaintEdge         = Edge[*Complaint]
	NoticeConnection      = Connection[*Notice]
	NoticeEdge            = Edge[*Notice]
	TokenConnection       = Connection[*Token]
	TokenEdge             = Edge[*Token]
	AuditEntryConnection  = Connection[*AuditEntry]
	AuditEntryEdge        = Edge[*AuditEntry]
)

// Connection is a page of a list.
type Connection[T Node] struct {
	Nodes        []T
	resumed, cut bool
}

// Edge is a node in a page.
type Edge[T Node] struct{ Node T }

// Paginate reads the page that first and after ask for. It fails with BadInput if they make no sense.
func Paginate[Row any, T Node](first *int, after *string, wrap func(Row) T, read func(store.Page) (store.Paged[Row], error)) (*Connection[T], error) {
	page := store.Page{Size: DefaultPage}
	override(&page.Size, first)
	if page.Size < 0 || page.Size > MaxPage {
		return nil, fault.New(fault.BadInput, "first must be from 0 to %d.", MaxPage)
	}
	if after != nil {
		var cursor ID
		if cursor.UnmarshalGQL(*after) != nil || cursor.Kind != cursorKind {
			return nil, fault.New(fault.BadInput, "%.60q is not a cursor. Use one that this list returned.", *after)
		}
		page.After = cursor.Key
	}
	paged, err := read(page)
	if err != nil {
		return nil, err
	}
	return &Connection[T]{Nodes: store.Column(paged.Rows, wrap), resumed: after != nil, cut: paged.More}, nil
}

func (c *Connection[T]) Edges() []*Edge[T] {
	return store.Column(c.Nodes, func(node T) *Edge[T] { return &Edge[T]{node} })
}

func (c *Connection[T]) PageInfo() *PageInfo {
	info := &PageInfo{HasNextPage: c.cut, HasPreviousPage: c.resumed}
	if edges := c.Edges(); len(edges) > 0 {
		info.StartCursor, info.EndCursor = new(edges[0].Cursor()), new(edges[len(edges)-1].Cursor())
	}
	return info
}

func (e *Edge[T]) Cursor() string { return ID{cursorKind, e.Node.ID().Key}.String() }

// PageInfo says where a page lies in its list.
type PageInfo struct {
	HasNextPage, HasPreviousPage bool
	StartCursor, EndCursor       *string
}
