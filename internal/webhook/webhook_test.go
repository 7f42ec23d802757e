package webhook_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/webhookdelivery"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/testenv"
	"github.com/carrel-app/carrel/internal/webhook"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var admin = access.Operator()

func TestOnlyPublicAddressesAreAllowedByDefault(t *testing.T) {
	allowed := func(networks webhook.Networks, address string) bool {
		return networks.Allow(netip.MustParseAddr(address))
	}
	for address := range strings.FieldsSeq(`127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1
		224.0.0.1 255.255.255.255 :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1`) {
		assert.False(t, allowed(nil, address), address)
	}
	for address := range strings.FieldsSeq(`1.2.3.4 172.32.0.1 100.128.0.1 ::ffff:1.2.3.4 2600::1 2001:200::1`) {
		assert.True(t, allowed(nil, address), address)
	}
	campus := webhook.Networks{netip.MustParsePrefix("10.1.0.0/16")}
	assert.Equal(t, []bool{true, true, false}, []bool{allowed(campus, "10.1.2.3"), allowed(campus, "::ffff:10.1.2.3"), allowed(campus, "10.2.0.1")})
}

// receiver answers with its status, and keeps what it was sent.
type receiver struct {
	*httptest.Server
	status atomic.Int64
	got    chan received
}

type received struct {
	http.Header
	body []byte
}

func newReceiver(t *testing.T) *receiver {
	r := &receiver{got: make(chan received, 1_000)}
	r.status.Store(http.StatusNoContent)
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		r.got <- received{request.Header, body}
		w.Header().Set("Location", r.URL+"/elsewhere")
		w.WriteHeader(int(r.status.Load()))
	}))
	t.Cleanup(r.Close)
	return r
}

func open(t *testing.T, events ...string) (*apptest.Library, *receiver, *ent.Webhook) {
	t.Parallel()
	l := apptest.New(t, func(c *app.Config) { c.WebhookNetworks = webhook.Networks{netip.MustParsePrefix("127.0.0.1/32")} })
	r := newReceiver(t)
	hook, err := l.Webhooks.Create(t.Context(), admin, r.URL+"/hook", events)
	require.NoError(t, err)
	return l, r, hook
}

func TestAChangeIsSignedAndSent(t *testing.T) {
	l, r, hook := open(t, "reservation.*")
	hall, ada := l.AddRoom("Hall", 1), l.AddPerson("ada", access.Reader)
	request := booking.Request{SeatID: hall.Seats[0], EndsAt: apptest.At("10:00")}
	_, err := l.Booking.Reserve(t.Context(), ada, request)
	require.NoError(t, err)
	_, err = l.Booking.Reserve(t.Context(), l.AddPerson("ben", access.Reader), request)
	require.Equal(t, fault.SeatTaken, fault.CodeOf(err))
	assert.Equal(t, 1, l.DB.WebhookDelivery.Query().CountX(t.Context()), "only what happened, and what it listens to")

	client := l.Serve().As(l.Token(ada))
	got := <-r.got
	verifier, err := standardwebhooks.NewWebhook(hook.Secret)
	require.NoError(t, err)
	require.NoError(t, verifier.Verify(got.body, got.Header))
	message := gjson.ParseBytes(got.body)
	assert.JSONEq(t, `["reservation.reserve", "2027-03-01T07:00:00Z", "PENDING", "Hall", "1", "ada"]`,
		message.Get(`[type,timestamp,data.to,data.room.name,data.seat.label,data.user.username]`).Raw)
	seen := client.Data(`query($id: ID!) { node(id: $id) { ... on Reservation { status } } }`, apptest.Vars{"id": message.Get("data.reservation.id").Str})
	assert.Equal(t, "PENDING", seen.Get("node.status").Str)
}

func TestAFailureIsTriedAgainAndThenGivenUp(t *testing.T) {
	l, r, hook := open(t, "user.create")
	ctx := t.Context()
	l.AddPerson("ada", access.Reader)
	send := func() *ent.WebhookDelivery {
		require.NoError(t, l.Webhooks.SendDue(ctx, hook.ID))
		return l.DB.WebhookDelivery.Query().OnlyX(ctx)
	}
	r.status.Store(http.StatusTemporaryRedirect)
	delivery := send()
	assert.Equal(t, "HTTP 307", *delivery.Failure)
	assert.Equal(t, 1, send().Attempts, "it is not due yet")
	for delivery.DueAt != nil {
		l.Jump(*delivery.DueAt)
		delivery = send()
	}
	require.Len(t, r.got, 10, "and no redirect was followed")
	assert.Equal(t, (<-r.got).Get("webhook-id"), (<-r.got).Get("webhook-id"))

	r.status.Store(http.StatusOK)
	_, err := l.Webhooks.Retry(ctx, admin, delivery.ID)
	require.NoError(t, err)
	delivery = send()
	assert.True(t, delivery.Delivered && delivery.DueAt == nil && delivery.Failure == nil, delivery)

	l.Jump(l.Now().AddDate(0, 0, 30))
	require.NoError(t, l.Webhooks.Tidy(ctx))
	assert.Zero(t, l.DB.WebhookDelivery.Query().CountX(ctx))
}

func TestAReceiverThatIsGoneHearsNoMore(t *testing.T) {
	l, r, hook := open(t, "user.*")
	r.status.Store(http.StatusGone)
	l.AddPerson("ada", access.Reader)
	require.NoError(t, l.Webhooks.SendDue(t.Context(), hook.ID))
	l.AddPerson("ben", access.Reader)
	assert.False(t, l.DB.Webhook.GetX(t.Context(), hook.ID).Active)
	assert.Equal(t, 1, l.DB.WebhookDelivery.Query().CountX(t.Context()))
}

func TestNodesShareTheQueue(t *testing.T) {
	l, r, hook := open(t, "seat.create")
	l.AddRoom("Hall", 300)
	var nodes errgroup.Group
	for _, node := range []*apptest.Library{l, l.Peer()} {
		nodes.Go(func() error { return node.Webhooks.SendDue(t.Context(), hook.ID) })
	}
	require.NoError(t, nodes.Wait())
	assert.Len(t, r.got, 300)
	assert.Equal(t, 300, l.DB.WebhookDelivery.Query().Where(webhookdelivery.Delivered(true)).CountX(t.Context()))
}

func TestLoopbackIsRefusedWhenSavedAndWhenConnecting(t *testing.T) {
	l, r, hook := open(t, "user.*")
	strict := webhook.New(l.DB, nil, func(string, int) string { return "" }, slog.Default())
	for _, target := range []string{r.URL, strings.Replace(r.URL, "127.0.0.1", "localhost", 1), strings.Replace(r.URL, "http", "ftp", 1), "not a URL"} {
		_, err := strict.Create(t.Context(), admin, target, []string{"*"})
		assert.Equal(t, fault.InvalidInput, fault.CodeOf(err), target)
	}
	_, err := l.Webhooks.Create(t.Context(), admin, r.URL, []string{"Reservation Created"})
	assert.ErrorContains(t, err, "events like")

	l.AddPerson("ada", access.Reader)
	require.NoError(t, strict.SendDue(t.Context(), hook.ID))
	assert.Contains(t, *l.DB.WebhookDelivery.Query().OnlyX(t.Context()).Failure, "127.0.0.1 is not a public address")
	assert.Empty(t, r.got)
}
