package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Complaints(ctx context.Context, openOnly bool, first *int, after *string) (*model.ComplaintConnection, error) {
	return model.Paginate(first, after, model.NewComplaint, func(page store.Page) (store.Paged[*ent.Complaint], error) {
		return q.Booking.Complaints(ctx, access.From(ctx), openOnly, page)
	})
}

func (r complaintResolver) Reservation(ctx context.Context, complaint *model.Complaint) (*model.Reservation, error) {
	return r.reservation(ctx, complaint.ReservationID)
}

func (r complaintResolver) Seat(ctx context.Context, complaint *model.Complaint) (*model.Seat, error) {
	return r.seat(ctx, complaint.SeatID)
}

func (m mutation) ReservationComplain(ctx context.Context, input model.ReservationComplainInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, func(ctx context.Context, actor access.Actor, a booking.Act) (*ent.Reservation, error) {
		return m.Booking.Complain(ctx, actor, a, input.Problem, model.OrZero(input.Note))
	})
}

func (m mutation) SeatReportEmpty(ctx context.Context, input model.SeatReportInput) (*model.DonePayload, error) {
	return done(input.SeatID, model.SeatKind, func(id int) error { return m.Booking.ReportEmpty(ctx, access.From(ctx), id, input.Code) })
}

func (m mutation) ReservationAnswerReport(ctx context.Context, input model.PresenceInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, input.Code, input.Reason, m.Booking.AnswerReport)
}

func (m mutation) ComplaintResolve(ctx context.Context, input model.ReasonInput) (*model.ComplaintPayload, error) {
	return change(input.ID, model.ComplaintKind, model.NewComplaint, func(id int) (*ent.Complaint, error) {
		return m.Booking.ResolveComplaint(ctx, access.From(ctx), id, input.Reason)
	})
}
