package people

import (
	"context"
	"slices"
	"time"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/topic"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// requireUnnamed fails with InvalidState if the eligibility rule of a policy, a seat, or a round that has not closed names the group.
func requireUnnamed(ctx context.Context, db *ent.Client, group string, now time.Time) error {
	policies, err := db.RoomPolicy.Query().All(ctx)
	if err != nil {
		return err
	}
	for _, policy := range policies {
		if names(policy.Settings.Eligibility, group) {
			return fault.New(fault.InvalidState, "The eligibility rule of the policy %s names this group. Change the rule first.", policy.Name).On("name")
		}
	}
	seats, err := db.Seat.Query().Where(seat.EligibilityNEQ(""), seat.Retired(false)).WithRoom().All(ctx)
	if err != nil {
		return err
	}
	for _, s := range seats {
		if names(s.Eligibility, group) {
			return fault.New(fault.InvalidState, "The eligibility rule of seat %s in %s names this group. Change the rule first.",
				s.Label, s.Edges.Room.Name).On("name")
		}
	}
	return requireUnnamedInRounds(ctx, db, group, now)
}

func requireUnnamedInRounds(ctx context.Context, db *ent.Client, group string, now time.Time) error {
	rounds, err := db.Round.Query().Where(round.ClosesAtGT(now)).All(ctx)
	if err != nil {
		return err
	}
	for _, r := range rounds {
		topics, err := db.Topic.Query().Where(topic.RoundID(r.ID), topic.EligibilityNEQ("")).All(ctx)
		if err != nil {
			return err
		}
		if names(r.Eligibility, group) || slices.ContainsFunc(topics, func(t *ent.Topic) bool { return names(t.Eligibility, group) }) {
			return fault.New(fault.InvalidState, "An eligibility rule in the round %q names this group. Change the rule first.", r.Name).On("name")
		}
	}
	return nil
}

// names reports whether a rule asks about groups, and has that name as one of its strings.
func names(rule rules.Eligibility, group string) bool {
	tree, err := parser.Parse(string(rule))
	if err != nil {
		return false
	}
	has := func(word string) bool {
		return ast.Find(tree.Node, func(node ast.Node) bool {
			text, ok := node.(*ast.StringNode)
			return ok && text.Value == word
		}) != nil
	}
	asks := ast.Find(tree.Node, func(node ast.Node) bool {
		variable, ok := node.(*ast.IdentifierNode)
		return ok && variable.Value == "groups"
	}) != nil
	// In $env.groups the name is a string.
	return (asks || has("groups")) && has(group)
}
