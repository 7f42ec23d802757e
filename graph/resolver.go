// Package graph is the GraphQL API: the schema, and resolvers that translate between it and the services.
// They hold no rules, and leave authorisation to the services.
package graph

import (
	"context"
	"errors"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/graph/generated"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
)

//go:generate go tool gqlgen generate --config ../gqlgen.yml

// Services is what the resolvers call.
type Services struct {
	Accounts  *account.Service
	Booking   *booking.Service
	Floorplan *floorplan.Service
	Hub       *live.Hub
}

// NewSchema returns the executable schema.
func NewSchema(services *Services) graphql.ExecutableSchema {
	return generated.NewExecutableSchema(generated.Config{Resolvers: root{services}})
}

type (
	root                struct{ *Services }
	query               root
	mutation            root
	subscription        root
	buildingResolver    root
	roomResolver        root
	seatResolver        root
	userResolver        root
	reservationResolver root
	violationResolver   root
)

func (r root) Query() generated.QueryResolver               { return query(r) }
func (r root) Mutation() generated.MutationResolver         { return mutation(r) }
func (r root) Subscription() generated.SubscriptionResolver { return subscription(r) }
func (r root) Building() generated.BuildingResolver         { return buildingResolver(r) }
func (r root) Room() generated.RoomResolver                 { return roomResolver(r) }
func (r root) Seat() generated.SeatResolver                 { return seatResolver(r) }
func (r root) User() generated.UserResolver                 { return userResolver(r) }
func (r root) Reservation() generated.ReservationResolver   { return reservationResolver(r) }
func (r root) Violation() generated.ViolationResolver       { return violationResolver(r) }

// refusals sorts a mutation's failure: a broken rule goes in the payload, anything else stays an error.
func refusals(err error) ([]*model.UserError, error) {
	refused, ok := errors.AsType[*fault.Error](err)
	if !ok || !refused.Code.Refusal() {
		return nil, err
	}
	userError := &model.UserError{Code: refused.Code, Message: refused.Message}
	if refused.Field != "" {
		userError.Field = []string{"input", refused.Field}
	}
	if !refused.RetryAt.IsZero() {
		userError.RetryAt = &refused.RetryAt
	}
	return []*model.UserError{userError}, nil
}

// optional wraps a row that may be absent.
func optional[Row, Model any](row *Row, wrap func(*Row) *Model) *Model {
	if row == nil {
		return nil
	}
	return wrap(row)
}

func (q query) Node(ctx context.Context, id model.ID) (model.Node, error) {
	actor := access.From(ctx)
	switch id.Kind {
	case model.BuildingKind:
		row, err := q.Floorplan.Building(ctx, id.Key)
		return node(optional(row, model.NewBuilding), err)
	case model.RoomKind:
		return node(q.room(ctx, id.Key))
	case model.SeatKind:
		return node(q.seat(ctx, id.Key))
	case model.PolicyKind:
		row, err := q.Floorplan.Policy(ctx, id.Key)
		return node(optional(row, model.NewPolicy), err)
	case model.UserKind:
		return node(q.user(ctx, id.Key))
	case model.ReservationKind:
		return node(q.reservation(ctx, id.Key))
	case model.ViolationKind:
		row, err := q.Booking.Violation(ctx, actor, id.Key)
		return node(optional(row, model.NewViolation), err)
	default:
		return nil, fault.New(fault.BadInput, "%.60q is not an id. Use one that this API returned.", id.String())
	}
}

// node keeps a nil pointer from becoming an interface that is not nil.
func node[T any, P interface {
	*T
	model.Node
}](found P, err error) (model.Node, error) {
	if found == nil {
		return nil, err
	}
	return found, err
}
