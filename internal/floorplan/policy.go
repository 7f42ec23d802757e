package floorplan

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/roompolicy"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Policies returns every policy, by name.
func (s *Service) Policies(ctx context.Context) ([]*ent.RoomPolicy, error) {
	policies, err := s.db.RoomPolicy.Query().Order(roompolicy.ByID()).All(ctx)
	order := naturalOrder()
	slices.SortStableFunc(policies, func(a, b *ent.RoomPolicy) int { return order(a.Name, b.Name) })
	return policies, err
}

// Policy returns one policy, or nil.
func (s *Service) Policy(ctx context.Context, id int) (*ent.RoomPolicy, error) {
	return store.Absent(s.db.RoomPolicy.Get(ctx, id))
}

// CreatePolicy adds a policy for an admin. It fails with InvalidInput or AlreadyExists.
func (s *Service) CreatePolicy(ctx context.Context, actor access.Actor, name string, settings rules.Policy) (*ent.RoomPolicy, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	name = strings.TrimSpace(name)
	if err := checkName("name", name); err != nil {
		return nil, err
	}
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}

	var created *ent.RoomPolicy
	err = s.db.Write(ctx, func(tx *store.Tx) (err error) {
		if created, err = tx.RoomPolicy.Create().SetName(name).SetSettings(settings).Save(ctx); err != nil {
			return err
		}
		return record(ctx, tx, actor, &audit.Entry{Action: "policy.create", To: name + " " + string(encoded)})
	})
	if ent.IsConstraintError(err) {
		return nil, fault.New(fault.AlreadyExists, "There is a policy named %q already. Choose another name.", name).On("name")
	}
	if err != nil {
		return nil, err
	}
	return created, nil
}

// policySet is every policy by id, and the standard one also as 0.
type policySet map[int]*ent.RoomPolicy

func loadPolicies(ctx context.Context, tx *store.Tx) (policySet, error) {
	all, err := tx.RoomPolicy.Query().All(ctx)
	policies := policySet{}
	for _, policy := range all {
		policies[policy.ID] = policy
		if policy.Name == rules.StandardPolicy {
			policies[0] = policy
		}
	}
	return policies, err
}

// record writes audit entries as the actor's, and as of now.
func record(ctx context.Context, tx *store.Tx, actor access.Actor, entries ...*audit.Entry) error {
	now, err := tx.Now(ctx)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		entry.At, entry.ActorID = now, actor.UserID
	}
	return audit.Write(ctx, tx, entries...)
}
