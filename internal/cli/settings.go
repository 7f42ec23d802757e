package cli

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"

	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/limit"
)

// settings are shared by all commands. One tagged secret can also be read from the file that its variable,
// with _FILE added, names.
type settings struct {
	Listen        string     `env:"CARREL_LISTEN" default:"127.0.0.1:8080" help:"Where to serve."`
	PublicURL     string     `env:"CARREL_PUBLIC_URL" placeholder:"URL" help:"The address that people use, if not the one listened on."`
	DataDir       string     `env:"CARREL_DATA_DIR" default:"${data_dir}" help:"Where the private PostgreSQL keeps its data."`
	DatabaseURL   string     `env:"CARREL_DATABASE_URL" secret:"" placeholder:"URL" help:"A PostgreSQL to use instead of the private one. CARREL_DATABASE_URL_FILE may name a file that holds it."`
	RedisURL      string     `env:"CARREL_REDIS_URL" secret:"" placeholder:"URL" help:"The Redis that several nodes share. CARREL_REDIS_URL_FILE may name a file that holds it."`
	SMTPURL       string     `env:"CARREL_SMTP_URL" name:"smtp-url" secret:"" placeholder:"URL" help:"The mail server that notices go through, like smtp://USER:PASSWORD@HOST:587. CARREL_SMTP_URL_FILE may name a file that holds it."`
	MailFrom      string     `env:"CARREL_MAIL_FROM" placeholder:"ADDRESS" help:"Whom mail comes from, if not carrel@ the public URL's host."`
	ReserveRate   limit.Rate `env:"CARREL_RESERVE_RATE" default:"${reserve_rate}" help:"Attempts to take a seat, per account."`
	MetricsListen string     `env:"CARREL_METRICS_LISTEN" placeholder:"HOST:PORT" help:"Where to serve the profiler, for operators only. Off by default."`
	LogLevel      slog.Level `env:"CARREL_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`
}

func defaults() kong.Vars {
	dataDir := filepath.Join(xdg.DataHome, "carrel")
	if os.Geteuid() == 0 {
		dataDir = "/var/lib/carrel"
	}
	rate := booking.DefaultRate()
	return kong.Vars{"data_dir": dataDir, "reserve_rate": fmt.Sprintf("%d/%s", rate.Attempts, rate.Period)}
}

func (s settings) config(log *slog.Logger) app.Config {
	return app.Config{
		Listen:        s.Listen,
		MetricsListen: s.MetricsListen,
		DataDir:       s.DataDir,
		DatabaseURL:   s.DatabaseURL,
		RedisURL:      s.RedisURL,
		SMTPURL:       s.SMTPURL,
		MailFrom:      s.MailFrom,
		PublicURL:     s.PublicURL,
		ReserveRate:   s.ReserveRate,
		Log:           log,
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
