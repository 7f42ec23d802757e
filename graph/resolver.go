// Package graph is the GraphQL API: the schema, and resolvers that translate between it and the services.
// They hold no rules, and leave authorisation to the services.
package graph

import (
	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/graph/generated"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/desk"
	"github.com/carrel-app/carrel/internal/feed"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sso"
	"github.com/carrel-app/carrel/internal/standing"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/transfer"
	"github.com/carrel-app/carrel/internal/webhook"
)

//go:generate go -C .. tool gqlgen generate
//go:generate gofmt -w -r "graphql.MarshalSliceConcurrently -> marshalList" generated
//go:generate gofmt -w -r "graphql.NewDeferredGroup(ctx) -> noDeferrals" generated

// Services is what the resolvers and the HTTP handlers call.
type Services struct {
	DB        *store.DB
	Accounts  *account.Service
	Analytics *analytics.Service
	Booking   *booking.Service
	Closures  *closure.Service
	Desk      *desk.Service
	Feeds     *feed.Service
	Floorplan *floorplan.Service
	Hub       *live.Hub
	Notices   *notify.Service
	People    *people.Service
	Selection *selection.Service
	Standings *standing.Service
	Trails    *audit.Trails
	Transfer  *transfer.Service
	Webhooks  *webhook.Service
	// Provider is nil without an identity provider.
	Provider *sso.Provider
	// Address is the public URL.
	Address string
}

// NewSchema returns the executable schema.
func NewSchema(services *Services) graphql.ExecutableSchema {
	return generated.NewExecutableSchema(generated.Config{Resolvers: root{services}})
}

type (
	root         struct{ *Services }
	query        root
	mutation     root
	subscription root

	auditEntryResolver    root
	buildingResolver      root
	closureResolver       root
	complaintResolver     root
	ledgerEntryResolver   root
	noticeResolver        root
	policyResolver        root
	reportResolver        root
	reservationResolver   root
	roomResolver          root
	roundResolver         root
	supervisorResolver    root
	pickResolver          root
	seatResolver          root
	seatAlertResolver     root
	tokenResolver         root
	userResolver          root
	drawResolver          root
	drawEntryResolver     root
	userErrorResolver     root
	waitlistEntryResolver root
	violationResolver     root
	webhookResolver       root
)

func (r root) Query() generated.QueryResolver                 { return query(r) }
func (r root) Mutation() generated.MutationResolver           { return mutation(r) }
func (r root) Subscription() generated.SubscriptionResolver   { return subscription(r) }
func (r root) AuditEntry() generated.AuditEntryResolver       { return auditEntryResolver(r) }
func (r root) Building() generated.BuildingResolver           { return buildingResolver(r) }
func (r root) Closure() generated.ClosureResolver             { return closureResolver(r) }
func (r root) Complaint() generated.ComplaintResolver         { return complaintResolver(r) }
func (r root) LedgerEntry() generated.LedgerEntryResolver     { return ledgerEntryResolver(r) }
func (r root) Notice() generated.NoticeResolver               { return noticeResolver(r) }
func (r root) Policy() generated.PolicyResolver               { return policyResolver(r) }
func (r root) Report() generated.ReportResolver               { return reportResolver(r) }
func (r root) Reservation() generated.ReservationResolver     { return reservationResolver(r) }
func (r root) Room() generated.RoomResolver                   { return roomResolver(r) }
func (r root) Round() generated.RoundResolver                 { return roundResolver(r) }
func (r root) Supervisor() generated.SupervisorResolver       { return supervisorResolver(r) }
func (r root) Pick() generated.PickResolver                   { return pickResolver(r) }
func (r root) Seat() generated.SeatResolver                   { return seatResolver(r) }
func (r root) SeatAlert() generated.SeatAlertResolver         { return seatAlertResolver(r) }
func (r root) Token() generated.TokenResolver                 { return tokenResolver(r) }
func (r root) User() generated.UserResolver                   { return userResolver(r) }
func (r root) Draw() generated.DrawResolver                   { return drawResolver(r) }
func (r root) DrawEntry() generated.DrawEntryResolver         { return drawEntryResolver(r) }
func (r root) UserError() generated.UserErrorResolver         { return userErrorResolver(r) }
func (r root) WaitlistEntry() generated.WaitlistEntryResolver { return waitlistEntryResolver(r) }
func (r root) Violation() generated.ViolationResolver         { return violationResolver(r) }
func (r root) Webhook() generated.WebhookResolver             { return webhookResolver(r) }
