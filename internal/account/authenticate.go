package account

import (
	"context"
	"crypto/sha256"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Identity is who a secret stands for.
type Identity struct {
	Actor        access.Actor
	CredentialID int
}

// Authenticate returns whose session or API token that is. It fails with Unauthenticated for any other
// secret, for a deactivated account, and for a device whose owner is not an admin. Nothing is cached, so a
// revocation holds at once on every node.
func (s *Service) Authenticate(ctx context.Context, secret string) (Identity, error) {
	who, err := s.identities.Get(ctx, sha256.Sum256([]byte(secret)))
	if err == nil && who.CredentialID == 0 {
		err = fault.New(fault.Unauthenticated, "The sign-in or token is unknown or has ended. Sign in again.")
	}
	return who, err
}

// Step is the step of being authenticated.
func (s *Service) Step() <-chan struct{} { return s.identities.Step() }

// The LIMITs leave the planner no choice but two index probes a secret.
const identitiesSQL = `
		SELECT wanted.place, c.id, ` + actorSQL + `
		FROM unnest($2::bytea[]) WITH ORDINALITY AS wanted (hash, place),
		     LATERAL (SELECT id, user_id, kind, scope, place_id, expires_at FROM credentials WHERE hash = wanted.hash LIMIT 1) c,
		     LATERAL (SELECT role, active FROM users WHERE id = c.user_id LIMIT 1) u
		WHERE ` + inForceSQL

// actorSQL is who acts with credential c of user u. A device has none of its owner's rights.
const actorSQL = `c.user_id, CASE c.scope WHEN 'FULL' THEN u.role ELSE '' END,
	CASE c.scope WHEN 'FULL' THEN '' ELSE c.scope END, coalesce(c.place_id, 0)`

// actorColumns says where to scan actorSQL.
func actorColumns(actor *access.Actor) []any {
	return []any{&actor.UserID, (*string)(&actor.Role), (*string)(&actor.Device), &actor.Place}
}

// inForceSQL holds while credential c lets user u act, given the pinned time as $1.
const inForceSQL = `u.active AND c.kind IN ('session', 'token') AND (c.scope = 'FULL' OR u.role = 'ADMIN')
	AND (c.expires_at IS NULL OR c.expires_at > coalesce($1::timestamptz, clock_timestamp()))`

func (s *Service) fetchIdentities(ctx context.Context, digests []digest) (map[digest]Identity, error) {
	hashes := make([][]byte, len(digests))
	for i := range digests {
		hashes[i] = digests[i][:]
	}
	found := make(map[digest]Identity, len(digests))
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	statements.Queue(identitiesSQL, s.db.Clock().Pinned(), hashes).Query(func(rows pgx.Rows) error {
		var place int
		var who Identity
		_, err := pgx.ForEachRow(rows, append([]any{&place, &who.CredentialID}, actorColumns(&who.Actor)...), func() error {
			found[digests[place-1]] = who
			return nil
		})
		return err
	})
	return found, s.db.Pool.SendBatch(ctx, &statements).Close()
}
