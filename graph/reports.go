package graph

import (
	"context"
	"maps"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// maxReports bounds a response's work, which the length of a report's answer says nothing about.
const maxReports = 50

func affordReport(ctx context.Context) error {
	if responseOf(ctx).reports.Add(1) > maxReports {
		return fault.New(fault.TooComplex, "Ask for at most %d reports, heatmaps, rankings and lists of areas at a time.", maxReports)
	}
	return nil
}

// timeless are the fields of a report or a heatmap that do without its figures by day and by hour.
var timeless = map[string]bool{"seats": true, "people": true, "asOf": true, "complete": true, "__typename": true}

func (q query) Report(ctx context.Context, buildingID, roomID *model.ID, area *string, from, to calendar.Date) (*analytics.Report, error) {
	var keys model.Keys
	scope := analytics.Scope{
		BuildingID: keys.Optional(buildingID, model.BuildingKind), RoomID: keys.Optional(roomID, model.RoomKind), Area: area, From: from, To: to,
		WithoutSeats: !graphql.AnyFieldRequested(ctx, "seats", "areas"),
		WithoutTimes: !slices.ContainsFunc(graphql.CollectAllFields(ctx), func(field string) bool { return !timeless[field] }),
	}
	if keys.Fail(affordReport(ctx)); keys.Err != nil {
		return nil, keys.Err
	}
	return q.Analytics.Report(ctx, access.From(ctx), scope)
}

func (q query) Heatmap(ctx context.Context, roomID model.ID, from, to calendar.Date) (*model.Heatmap, error) {
	report, err := q.Report(ctx, nil, &roomID, nil, from, to)
	if report == nil {
		return nil, err
	}
	room, err := q.room(ctx, report.RoomID)
	if room == nil {
		return nil, err
	}
	onPlan, err := room.Seats(access.From(ctx))
	if err != nil {
		return nil, err
	}
	figures := report.BySeat()
	for _, seat := range onPlan {
		if figures[seat.ID] == nil {
			figures[seat.ID] = new(analytics.Figures)
		}
	}
	seats, err := withPlaces(ctx, slices.Sorted(maps.Keys(figures)), func(id int) int { return id }, q.seat, func(id int, seat *model.Seat) *model.SeatHeat {
		return &model.SeatHeat{Heat: model.NewHeat(figures[id]), Seat: seat}
	})
	return &model.Heatmap{Seats: seats, Hours: store.Column(report.Hours(), func(h analytics.Hour) *model.HourHeat {
		return &model.HourHeat{Heat: model.NewHeat(h.Figures), Weekday: h.Weekday, Hour: h.Hour}
	})}, err
}

// withPlaces pairs each row with its seat or room, unless that has just been deleted.
func withPlaces[Row, Place, Out any](ctx context.Context, rows []Row, id func(Row) int, find func(context.Context, int) (*Place, error), pair func(Row, *Place) Out) ([]Out, error) {
	paired := make([]Out, 0, len(rows))
	for _, row := range rows {
		place, err := find(ctx, id(row))
		if err != nil {
			return nil, err
		}
		if place != nil {
			paired = append(paired, pair(row, place))
		}
	}
	return afford(ctx, paired)
}

func (r reportResolver) Rooms(ctx context.Context, report *analytics.Report) ([]*model.RoomFigures, error) {
	return withPlaces(ctx, report.ByRoom(), func(row analytics.Room) int { return row.ID }, r.room, func(row analytics.Room, room *model.Room) *model.RoomFigures {
		return &model.RoomFigures{Room: room, Figures: row.Figures, Demand: row.Demand}
	})
}

func (r reportResolver) Areas(ctx context.Context, report *analytics.Report) ([]*model.AreaFigures, error) {
	if err := affordReport(ctx); err != nil {
		return nil, err
	}
	return withPlaces(ctx, report.ByArea(), func(row analytics.Area) int { return row.RoomID }, r.room, func(row analytics.Area, room *model.Room) *model.AreaFigures {
		area := &model.AreaFigures{Room: room, SeatCount: row.SeatCount, Figures: row.Figures, PeakHeld: row.PeakHeld, PeakOccupied: row.PeakOccupied}
		if row.Name != "" {
			area.Area = &row.Name
		}
		return area
	})
}

func (r reportResolver) Seats(ctx context.Context, report *analytics.Report, orderBy analytics.Ranking, limit *int) ([]*model.SeatFigures, error) {
	if err := affordReport(ctx); err != nil {
		return nil, err
	}
	rows, err := report.RankSeats(orderBy, limit)
	if err != nil {
		return nil, err
	}
	return withPlaces(ctx, rows, func(row analytics.Ranked) int { return row.ID }, r.seat, func(row analytics.Ranked, seat *model.Seat) *model.SeatFigures {
		return &model.SeatFigures{Seat: seat, Figures: row.Figures}
	})
}

func (r reportResolver) People(ctx context.Context, report *analytics.Report, orderBy analytics.Ranking, limit int) ([]*model.PersonFigures, error) {
	if err := affordReport(ctx); err != nil {
		return nil, err
	}
	rows, err := r.Analytics.People(ctx, access.From(ctx), report, orderBy, limit)
	if err != nil {
		return nil, err
	}
	byID := store.ByKey(rows, func(row analytics.Ranked) int { return row.ID })
	return gather(ctx, store.Column(rows, func(row analytics.Ranked) int { return row.ID }), func(ctx context.Context, id int) (*model.PersonFigures, error) {
		user, err := r.user(ctx, id)
		if user == nil {
			return nil, err
		}
		return &model.PersonFigures{Figures: byID[id].Figures, User: user}, nil
	})
}

func (r roomResolver) UsualBusyness(ctx context.Context, room *model.Room) ([]*analytics.UsualHour, error) {
	hours, err := responseOf(ctx).usual.get(room.Room.ID, func() ([]analytics.UsualHour, error) { return r.Analytics.Usual(ctx, room.Room) })
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(hours, func(h analytics.UsualHour) *analytics.UsualHour { return &h }))
}
