package floorplan

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/roompolicy"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const maxPolicyBytes = 20_000

// policyFile is a policy as YAML. Its keys are the JSON names, so a new setting needs nothing here.
type policyFile struct {
	Name string `json:"name"`
	rules.Policy
}

// PolicyYAML writes a policy with all its settings, as ImportPolicy reads it.
func PolicyYAML(policy *ent.RoomPolicy) (string, error) {
	text, err := yaml.MarshalWithOptions(toYAML(reflect.ValueOf(policyFile{policy.Name, policy.Settings})), yaml.IndentSequence(true))
	return string(text), err
}

// ImportPolicy creates the policy that a file names, or replaces its settings, for an admin. A setting that is
// left out has the standard preset's value. It fails with InvalidInput, which gives the line, or as UpdatePolicy does.
func (s *Service) ImportPolicy(ctx context.Context, actor access.Actor, text string) (*ent.RoomPolicy, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	file, flaw := readPolicy(text)
	if flaw != nil {
		return nil, flaw.On("yaml")
	}
	stored, err := store.Absent(s.db.RoomPolicy.Query().Where(roompolicy.Name(file.Name)).Only(ctx))
	if err != nil {
		return nil, err
	}
	if stored == nil {
		return s.CreatePolicy(ctx, actor, file.Name, file.Policy)
	}
	return s.UpdatePolicy(ctx, actor, stored.ID, nil, func(settings *rules.Policy) error {
		*settings = file.Policy
		return nil
	})
}

func readPolicy(text string) (policyFile, *fault.Error) {
	file := policyFile{Policy: rules.Standard()}
	if len(text) > maxPolicyBytes || !utf8.ValidString(text) {
		return file, fault.New(fault.InvalidInput, "A policy is a text in UTF-8, of at most %d bytes.", maxPolicyBytes)
	}
	parsed, err := parser.ParseBytes([]byte(strings.TrimPrefix(text, "\ufeff")), 0)
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		return file, fault.New(fault.InvalidInput, "Line %d: %s.", located.GetToken().Position.Line, located.GetMessage())
	}
	if err != nil || len(parsed.Docs) != 1 || parsed.Docs[0].Body == nil {
		return file, fault.New(fault.InvalidInput, "The file must hold one policy in YAML, starting like name: exams.")
	}
	body := parsed.Docs[0].Body
	if flaw := fromYAML(body, "A policy", reflect.ValueOf(&file).Elem()); flaw != nil {
		return file, flaw
	}

	file.Name = strings.TrimSpace(file.Name)
	flaw := checkName("name", file.Name)
	if flaw == nil {
		flaw, _ = errors.AsType[*fault.Error](file.Validate())
	}
	if flaw == nil {
		return file, nil
	}
	for _, entry := range body.(*ast.MappingNode).Values {
		if entry.Key.GetToken().Value == flaw.Field {
			return file, refuseAt(entry.Key, "%s", flaw)
		}
	}
	return file, fault.New(fault.InvalidInput, "The file leaves out %s. %s", flaw.Field, flaw)
}
