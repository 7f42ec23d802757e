// Package localpg runs the private PostgreSQL that Carrel uses when it is given
// no database URL.
//
// Processes that name the same folder share one server: the first to arrive
// starts it and the last to leave stops it. They agree through file locks,
// which the kernel releases however a process ends, so a crash leaves nothing
// to repair. The server listens only on a Unix socket in a folder that is
// closed to other users.
package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	pollInterval = 10 * time.Millisecond
	// patience bounds starting and stopping. Either may have to replay or
	// flush gigabytes of log.
	patience = 10 * time.Minute
)

// Config says where and how to run the server.
type Config struct {
	// Dir is Carrel's data folder. It is created if missing, and the server
	// keeps everything in its subfolder "postgres".
	Dir string
	// Log may be nil.
	Log *slog.Logger
	// Settings override PostgreSQL parameters. They have no effect on a server
	// that is already running.
	Settings map[string]string
}

// Server is one user's share in a running PostgreSQL.
type Server struct {
	cluster *cluster
	socket  *socket
	share   *flock.Flock
	stop    func() error
}

// Start attaches to the server of cfg.Dir, creating and starting it if need be,
// and returns once it accepts connections. The context bounds only the start.
func Start(ctx context.Context, cfg Config) (*Server, error) {
	return start(ctx, cfg, systemSource())
}

func start(ctx context.Context, cfg Config, src source) (*Server, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	c, err := openCluster(cfg, src)
	if err != nil {
		return nil, fmt.Errorf("start the private PostgreSQL: %w", err)
	}
	s := &Server{cluster: c, share: flock.New(c.path(usersLock))}
	s.stop = sync.OnceValue(func() error { return s.inTurn(context.Background(), s.leave) })
	if err := s.inTurn(ctx, func() error { return s.join(ctx) }); err != nil {
		return nil, fmt.Errorf("start the private PostgreSQL: %w", err)
	}
	return s, nil
}

// URL is the pgx connection URL of the database "carrel". It is valid until Stop.
func (s *Server) URL() string {
	return s.socket.url(databaseName)
}

// Stop gives up this share. If it was the last, the server shuts down cleanly
// before Stop returns. Further calls do nothing.
func (s *Server) Stop() error {
	if err := s.stop(); err != nil {
		return fmt.Errorf("stop the private PostgreSQL: %w", err)
	}
	return nil
}

// inTurn runs step while nobody else joins or leaves.
func (s *Server) inTurn(ctx context.Context, step func() error) error {
	turn := flock.New(s.cluster.path(turnLock))
	if _, err := turn.TryLockContext(ctx, pollInterval); err != nil {
		return err
	}
	return errors.Join(step(), turn.Close())
}

func (s *Server) join(ctx context.Context) (err error) {
	if s.socket, err = openSocket(s.cluster.path(dataDir)); err != nil {
		return err
	}
	if err = s.share.RLock(); err == nil {
		err = s.cluster.ensureRunning(ctx, s.socket)
	}
	if err != nil {
		return errors.Join(err, s.leave())
	}
	return nil
}

func (s *Server) leave() error {
	err := errors.Join(s.socket.close(), s.share.Close())
	inUse, lockErr := isLocked(s.cluster.path(usersLock))
	if inUse || lockErr != nil {
		return errors.Join(err, lockErr)
	}
	return errors.Join(err, s.cluster.shutDown())
}

func isLocked(path string) (bool, error) {
	probe := flock.New(path)
	free, err := probe.TryLock()
	return !free, errors.Join(err, probe.Close())
}
