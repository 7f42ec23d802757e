package floorplan

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/datedpolicy"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/roompolicy"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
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

	var created *ent.RoomPolicy
	err := s.db.Write(ctx, func(tx *store.Tx) (err error) {
		if created, err = tx.RoomPolicy.Create().SetName(name).SetSettings(settings).Save(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "policy.create", To: describePolicy(created)})
	})
	if ent.IsConstraintError(err) {
		return nil, nameTaken(fault.Say("policy"), name)
	}
	if err != nil {
		return nil, err
	}
	return created, nil
}

// UpdatePolicy renames a policy or edits its settings, for an admin. Existing reservations stay valid. edit may
// be nil, and may run more than once. It fails with edit's error, NotFound, InvalidInput, AlreadyExists, or Busy
// if a room is given the policy just then.
func (s *Service) UpdatePolicy(ctx context.Context, actor access.Actor, id int, name *string, edit func(*rules.Policy) error) (*ent.RoomPolicy, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	locked, err := s.db.Room.Query().Where(using(id)).IDs(ctx)
	if err != nil {
		return nil, err
	}
	var policy *ent.RoomPolicy
	err = s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: locked, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		if policy, err = lockPolicy(ctx, tx, id); err != nil {
			return none, err
		}
		was := describePolicy(policy)
		if err := editPolicy(policy, name, edit); err != nil || describePolicy(policy) == was {
			return none, err
		}
		rooms, err := stillLocked(ctx, tx, using(id), locked)
		if err != nil {
			return none, err
		}
		if err := tx.RoomPolicy.UpdateOneID(id).SetName(policy.Name).SetSettings(policy.Settings).Exec(ctx); err != nil {
			return none, err
		}
		return booking.Edited{Revised: rooms}, audit.Record(ctx, tx, actor, &audit.Entry{Action: "policy.update", From: was, To: describePolicy(policy)})
	}})
	if ent.IsConstraintError(err) {
		return nil, nameTaken(fault.Say("policy"), policy.Name)
	}
	if err != nil {
		return nil, err
	}
	return policy, nil
}

func editPolicy(policy *ent.RoomPolicy, name *string, edit func(*rules.Policy) error) error {
	if name = trimmed(name); name != nil && *name != policy.Name {
		if policy.Name == rules.StandardPolicy {
			return fault.New(fault.InvalidInput, "The standard policy keeps its name: new rooms start with it.").On("name")
		}
		if err := checkName("name", *name); err != nil {
			return err
		}
		policy.Name = *name
	}
	if edit != nil {
		if err := edit(&policy.Settings); err != nil {
			return err
		}
	}
	return policy.Settings.Validate()
}

// DeletePolicy deletes a policy for an admin. It fails with NotFound, or with InvalidState for the standard one
// or one that a room uses.
func (s *Service) DeletePolicy(ctx context.Context, actor access.Actor, id int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.db.Write(ctx, func(tx *store.Tx) error {
		policy, err := lockPolicy(ctx, tx, id)
		if err != nil {
			return err
		}
		if policy.Name == rules.StandardPolicy {
			return fault.New(fault.InvalidState, "The standard policy cannot be deleted: new rooms start with it.").On("id")
		}
		user, err := store.Absent(tx.Room.Query().Where(using(id)).Order(room.ByID()).First(ctx))
		if err != nil {
			return err
		}
		if user != nil {
			return fault.New(fault.InvalidState, "Room %q uses this policy, usually or on some dates. Give it another first.", user.Name).On("id")
		}
		if err := tx.RoomPolicy.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "policy.delete", From: describePolicy(policy)})
	})
}

// lockPolicy also keeps any room from being given the policy, since the foreign key's check waits for the lock.
func lockPolicy(ctx context.Context, tx *store.Tx, id int) (*ent.RoomPolicy, error) {
	policy, err := tx.RoomPolicy.Query().Where(roompolicy.ID(id)).ForUpdate().Only(ctx)
	return policy, missing(err, fault.Say("policy"), "id")
}

func using(policyID int) predicate.Room {
	return room.Or(room.PolicyID(policyID), room.HasDatedPoliciesWith(datedpolicy.PolicyID(policyID)))
}

// describePolicy words a policy for the audit log. Equal policies get the same words.
func describePolicy(policy *ent.RoomPolicy) string {
	settings := policy.Settings
	if len(settings.MealWindows) == 0 {
		settings.MealWindows = nil
	}
	encoded, _ := json.Marshal(settings) // It holds nothing that can fail.
	return policy.Name + " " + string(encoded)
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
