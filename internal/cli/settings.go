package cli

import (
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/sso"
	"github.com/carrel-app/carrel/internal/store"
)

// settings are shared by all commands. One tagged secret can also be read from the file that its variable,
// with _FILE added, names.
type settings struct {
	Listen          string               `env:"CARREL_LISTEN" default:"127.0.0.1:8080" help:"Where to serve. Other devices cannot reach 127.0.0.1; :8080 is open to the network."`
	PublicURL       string               `env:"CARREL_PUBLIC_URL" placeholder:"URL" help:"The address that people use, if not the one listened on. It goes into links and desk labels."`
	DataDir         string               `env:"CARREL_DATA_DIR" default:"${data_dir}" help:"Where the private PostgreSQL keeps its data."`
	DatabaseURL     string               `env:"CARREL_DATABASE_URL" secret:"" placeholder:"URL" help:"A PostgreSQL to use instead of the private one. CARREL_DATABASE_URL_FILE may name a file that holds it."`
	RedisURL        string               `env:"CARREL_REDIS_URL" secret:"" placeholder:"URL" help:"The Redis that several nodes share. CARREL_REDIS_URL_FILE may name a file that holds it."`
	SMTPURL         string               `env:"CARREL_SMTP_URL" name:"smtp-url" secret:"" placeholder:"URL" help:"The mail server that notices go through, like smtp://USER:PASSWORD@HOST:587. CARREL_SMTP_URL_FILE may name a file that holds it."`
	MailFrom        string               `env:"CARREL_MAIL_FROM" placeholder:"ADDRESS" help:"Whom mail comes from, if not carrel@ the public URL's host."`
	ReserveRate     limit.Rate           `env:"CARREL_RESERVE_RATE" default:"${reserve_rate}" help:"Attempts to take a seat, per account."`
	Registration    account.Registration `env:"CARREL_REGISTRATION" default:"off" help:"Who may make their own account: off, open, or the domains of their addresses."`
	SessionLife     time.Duration        `env:"CARREL_SESSION_LIFE" default:"${session_life}" help:"How long a sign-in lasts."`
	AllowedOrigins  []string             `env:"CARREL_ALLOWED_ORIGINS" placeholder:"ORIGIN" help:"Other sites whose pages may call the API, or * for any that has a token."`
	TrustedProxies  []network            `env:"CARREL_TRUSTED_PROXIES" placeholder:"NETWORK" help:"The reverse proxies whose X-Forwarded-For is believed."`
	WebhookNetworks []network            `env:"CARREL_WEBHOOK_NETWORKS" placeholder:"NETWORK" help:"The private networks that webhooks may reach, such as 10.0.0.0/8."`
	MetricsListen   string               `env:"CARREL_METRICS_LISTEN" placeholder:"HOST:PORT" help:"Where to serve metrics and the profiler, for operators only. Off by default."`
	DrainDelay      time.Duration        `env:"CARREL_DRAIN_DELAY" default:"0s" help:"How long to go on serving after a stop signal, while /readyz fails."`
	LogFormat       string               `env:"CARREL_LOG_FORMAT" enum:"text,json" default:"text" help:"How logs are written: text or json."`
	LogLevel        slog.Level           `env:"CARREL_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`

	OIDC oidcSettings `embed:"" prefix:"oidc-" envprefix:"CARREL_OIDC_"`
}

type oidcSettings struct {
	Issuer        string   `env:"ISSUER" placeholder:"URL" help:"The OpenID Connect provider. Register the public URL with /auth/oidc/callback there."`
	ClientID      string   `env:"CLIENT_ID" placeholder:"ID" help:"Carrel's id at the provider."`
	ClientSecret  string   `env:"CLIENT_SECRET" secret:"" placeholder:"SECRET" help:"Its secret. CARREL_OIDC_CLIENT_SECRET_FILE may name a file that holds it."`
	Name          string   `env:"NAME" placeholder:"NAME" help:"What people call the provider."`
	Scopes        string   `env:"SCOPES" default:"openid profile email" help:"What to ask for."`
	UsernameClaim string   `env:"USERNAME_CLAIM" default:"preferred_username" help:"The claim that matches the roster's usernames."`
	GroupsClaim   string   `env:"GROUPS_CLAIM" default:"groups" help:"The claim that lists groups."`
	RoleClaim     string   `env:"ROLE_CLAIM" placeholder:"CLAIM" help:"The claim that gives roles, if not the groups claim."`
	Staff         []string `env:"STAFF" sep:";" placeholder:"VALUE" help:"Its values that make someone staff."`
	Admins        []string `env:"ADMINS" sep:";" placeholder:"VALUE" help:"Its values that make someone an admin."`
	RosterOnly    bool     `env:"ROSTER_ONLY" help:"Refuse those who have no account yet."`
}

func (s oidcSettings) config() sso.Settings {
	return sso.Settings{
		Issuer: s.Issuer, ClientID: s.ClientID, ClientSecret: s.ClientSecret, Name: s.Name, Scopes: strings.Fields(strings.ReplaceAll(s.Scopes, ",", " ")),
		UsernameClaim: s.UsernameClaim, GroupsClaim: s.GroupsClaim, RoleClaim: s.RoleClaim,
		Staff: store.Column(s.Staff, strings.TrimSpace), Admins: store.Column(s.Admins, strings.TrimSpace), RosterOnly: s.RosterOnly,
	}
}

// network is a range of addresses, or a single one.
type network struct{ prefix netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	trimmed := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(trimmed); err == nil {
		n.prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	if n.prefix, err = netip.ParsePrefix(trimmed); err != nil {
		return fmt.Errorf("%q is not an address, or a network like 10.0.0.0/8", text)
	}
	return nil
}

func prefixes(networks []network) []netip.Prefix {
	return store.Column(networks, func(n network) netip.Prefix { return n.prefix })
}

func defaults() kong.Vars {
	dataDir := filepath.Join(xdg.DataHome, "carrel")
	if os.Geteuid() == 0 {
		dataDir = "/var/lib/carrel"
	}
	rate := booking.DefaultRate()
	return kong.Vars{"data_dir": dataDir, "session_life": account.DefaultSessionLife.String(), "reserve_rate": fmt.Sprintf("%d/%s", rate.Attempts, rate.Period)}
}

func (s settings) logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}

func (s settings) config(log *slog.Logger) app.Config {
	return app.Config{
		Listen:          s.Listen,
		MetricsListen:   s.MetricsListen,
		DrainDelay:      s.DrainDelay,
		DataDir:         s.DataDir,
		DatabaseURL:     s.DatabaseURL,
		RedisURL:        s.RedisURL,
		SMTPURL:         s.SMTPURL,
		MailFrom:        s.MailFrom,
		PublicURL:       s.PublicURL,
		ReserveRate:     s.ReserveRate,
		OIDC:            s.OIDC.config(),
		Registration:    s.Registration,
		SessionLife:     s.SessionLife,
		AllowedOrigins:  store.Column(s.AllowedOrigins, func(origin string) string { return strings.ToLower(strings.TrimSuffix(strings.TrimSpace(origin), "/")) }),
		TrustedProxies:  prefixes(s.TrustedProxies),
		WebhookNetworks: prefixes(s.WebhookNetworks),
		Log:             log,
	}
}

// resolveEnvironment adds two things to kong's reading of the environment: secrets in files, and that an
// empty variable counts as unset (an empty CARREL_LISTEN would otherwise mean every interface).
func resolveEnvironment(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	for _, name := range flag.Envs {
		value, path := os.Getenv(name), os.Getenv(name+"_FILE")
		switch inFile := path != "" && flag.Tag.Has("secret"); {
		case inFile && value != "":
			return nil, fmt.Errorf("set %[1]s or %[1]s_FILE, not both", name)
		case inFile:
			return readSecret(name+"_FILE", path)
		case value == "" && flag.HasDefault:
			return flag.Default, nil
		}
	}
	return nil, nil
}

func readSecret(variable, path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", variable, err)
	}
	secret := strings.TrimSpace(string(content))
	if secret == "" {
		return "", fmt.Errorf("%s: %s is empty", variable, path)
	}
	return secret, nil
}
