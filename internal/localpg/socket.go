package localpg

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	userName     = "carrel"
	databaseName = "carrel"
	port         = "5432" // only names the socket
	socketName   = ".s.PGSQL." + port
	// maxSocketPath is macOS's limit; Linux allows four bytes more.
	maxSocketPath = 103
)

// socket is the way by which clients reach the server.
type socket struct {
	dir      string
	shortcut *flock.Flock // a temporary folder with a link to the data, if one is needed
}

// openSocket addresses the socket in dir: directly if a client can spell the
// path, or else through a link in a private temporary folder.
func openSocket(dir string) (*socket, error) {
	// In a connection URL, a comma separates hosts.
	if len(filepath.Join(dir, socketName)) <= maxSocketPath && !strings.Contains(dir, ",") {
		return &socket{dir: dir}, nil
	}
	temp, err := os.MkdirTemp("/tmp", "carrel-socket-") // $TMPDIR may itself be deep
	if err != nil {
		return nil, err
	}
	s := &socket{dir: filepath.Join(temp, "data"), shortcut: flock.New(temp, flock.SetFlag(os.O_RDONLY))}
	// systemd's cleaning of old temporary files spares a locked folder.
	if err := errors.Join(s.shortcut.RLock(), os.Symlink(dir, s.dir)); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *socket) close() error {
	if s.shortcut == nil {
		return nil
	}
	return errors.Join(s.shortcut.Close(), os.RemoveAll(s.shortcut.Path()))
}

func (s *socket) url(database string) string {
	query := url.Values{"host": {s.dir}, "port": {port}, "user": {userName}, "sslmode": {"disable"}}
	// PostgreSQL's URLs do not read "+" as a space.
	return "postgres:///" + database + "?" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

// ensureDatabase connects and creates Carrel's database if it is missing.
func (s *socket) ensureDatabase(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)

	var exists bool
	err = conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", databaseName).Scan(&exists)
	if err == nil && !exists {
		_, err = conn.Exec(ctx, "CREATE DATABASE "+databaseName)
	}
	return err
}

// isUnavailable reports whether err comes from a server that is absent,
// starting or stopping, as opposed to one that answered and said no.
func isUnavailable(err error) bool {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok {
		const operatorIntervention = "57"
		return strings.HasPrefix(answer.Code, operatorIntervention)
	}
	_, misconfigured := errors.AsType[*pgconn.ParseConfigError](err)
	return err != nil && !misconfigured
}
