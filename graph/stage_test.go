package graph_test

import (
	"log/slog"
	"math/bits"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/server"
)

// viewers is a set of the kinds of viewer.
type viewers uint

const (
	anonymous viewers = 1 << iota
	// owner is the reader whose things a row names.
	owner
	otherReader
	staff
	admin
	// gate and kiosk serve the building of the scene's room, and door and doorKiosk that room.
	gate
	kiosk
	door
	doorKiosk

	nobody        viewers = 0
	allStaff              = staff | admin
	ownerAndStaff         = owner | allStaff
	people                = ownerAndStaff | otherReader
	kiosks                = kiosk | doorKiosk
	doors                 = door | doorKiosk
	seatViewers           = people | kiosks | doors
	anyone                = seatViewers | anonymous | gate
)

func (v viewers) each(yield func(viewers) bool) {
	for one := anonymous; one <= doorKiosk; one <<= 1 {
		if v&one != 0 && !yield(one) {
			return
		}
	}
}

func (v viewers) String() string {
	return []string{"anonymous", "the owner", "another reader", "staff", "an admin", "a gate", "a kiosk", "a door", "a door with a card reader"}[bits.TrailingZeros(uint(v))]
}

// stage is a library that answers requests and does no background work, so that only a request changes anything.
type stage struct {
	*apptest.Library
	t         *testing.T
	anonymous apptest.Client
	// manager is the admin who sets the scenes.
	manager apptest.Client
	// regulars serve in every scene where they change nothing.
	regulars  map[viewers]apptest.Client
	setupLink string
	names     int
}

func newStage(t *testing.T) *stage {
	web := httptest.NewUnstartedServer(nil)
	address := web.Listener.Addr().String()
	// Mail is queued, and never sent.
	l := apptest.New(t, func(c *app.Config) {
		c.SMTPURL, c.MailFrom, c.Registration.Open = "smtp://"+address, "carrel@example.edu", true
		c.WebhookNetworks = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	handler, err := server.New(&l.Services, server.Options{PublicURL: &url.URL{Scheme: "http", Host: address}, Log: log})
	require.NoError(t, err)
	web.Config.Handler = handler
	web.Start()
	t.Cleanup(func() {
		handler.Close()
		web.Close()
	})

	s := &stage{Library: l, t: t, anonymous: apptest.NewClient(t, web.URL), regulars: map[viewers]apptest.Client{}}
	s.setupLink, err = l.Accounts.SetupCode(t.Context())
	require.NoError(t, err)
	s.manager = s.anonymous.As(l.Token(l.AddPerson("manager", access.Admin)))
	first := s.scene(nil)
	for who := range (anyone &^ (owner | doors)).each {
		s.regulars[who] = first.client(who)
	}
	return s
}

// digest differs for each table in which a row has been added, removed or written to.
func (s *stage) digest() []string {
	rows, _ := s.DB.Pool.Query(s.t.Context(), `
		SELECT tablename || query_to_xml(format('SELECT count(*), sum(xmin::text::bigint) FROM %I', tablename), true, true, '')
		FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(s.t, err)
	require.NotEmpty(s.t, tables)
	return tables
}

// outcome is a response, sorted into what it gave and what it withheld.
type outcome struct {
	raw string
	// codes are those of its errors and its userErrors.
	codes  []string
	values []string
	// blanks counts what is null, false, zero or empty.
	blanks int
}

func outcomeOf(response gjson.Result) outcome {
	o := outcome{raw: response.Raw}
	for _, problem := range response.Get("errors").Array() {
		code := problem.Get("extensions.code").Str
		if code == "BAD_INPUT" && strings.HasPrefix(problem.Get("message").Str, "There is no such") {
			// A subscription's way of saying it.
			code = "NOT_FOUND"
		}
		o.codes = append(o.codes, code)
	}
	o.sort(response.Get("data"))
	return o
}

func (o *outcome) sort(value gjson.Result) {
	switch value.Raw {
	case "", "null", "false", "0", `""`, "[]", "{}":
		o.blanks++
		return
	}
	if value.Type != gjson.JSON {
		o.values = append(o.values, value.String())
		return
	}
	for key, each := range value.ForEach {
		if key.Str != "userErrors" {
			o.sort(each)
			continue
		}
		for _, refusal := range each.Array() {
			o.codes = append(o.codes, refusal.Get("code").Str)
		}
	}
}
