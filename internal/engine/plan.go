package engine

import (
	"maps"
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/fault"
)

// plan is what an operation's text alone says about it.
type plan struct {
	// refusal is why it may not run.
	refusal error
	bulky   bool
	// shared is its one root field, if that and all below it are marked @shared.
	shared *ast.Field
	// variables are those on which the answer depends, other than through the root field's arguments.
	variables []string
	// conditions are the variables of @skip and @include.
	conditions []string
}

// measure describes a selection.
type measure struct {
	depth int
	// cost counts the fields of an answer whose lists have their assumed lengths.
	cost    float64
	private bool
}

type planner struct {
	// fragments are measured once: spreads of spreads would otherwise take exponential time.
	fragments  map[string]measure
	variables  map[string]bool
	conditions []string
	deferred   bool
}

func newPlan(operation *ast.OperationDefinition) *plan {
	p := planner{fragments: map[string]measure{}, variables: map[string]bool{}}
	whole := p.selections(operation.SelectionSet, true)
	planned := &plan{variables: slices.Sorted(maps.Keys(p.variables)), conditions: p.conditions}
	planned.bulky = operation.Operation == ast.Query && whole.cost >= bulkyCost
	switch {
	case whole.depth > maxDepth:
		planned.refusal = fault.New(fault.TooComplex, "The operation is %d fields deep, and the limit is %d.", whole.depth, maxDepth)
	case whole.cost > maxCost:
		planned.refusal = fault.New(fault.TooComplex, "The operation costs %.0f, and the limit is %d. Nest fewer lists, or ask for smaller pages.", whole.cost, maxCost)
	case p.deferred:
		planned.refusal = fault.New(fault.BadInput, "@defer is not supported.")
	case !whole.private && len(operation.SelectionSet) == 1:
		planned.shared, _ = operation.SelectionSet[0].(*ast.Field)
	}
	return planned
}

// check refuses what validation lets through, and execution would take for a fault of the server.
func (p *plan) check(op *graphql.OperationContext) error {
	if p.refusal != nil {
		return p.refusal
	}
	for _, name := range p.conditions {
		// A variable with a default may still be given as null.
		if _, ok := op.Variables[name].(bool); !ok {
			return fault.New(fault.BadInput, "$%s must be true or false.", name)
		}
	}
	if op.Operation.Operation == ast.Subscription && len(graphql.CollectFields(op, op.Operation.SelectionSet, []string{"Subscription"})) != 1 {
		return fault.New(fault.BadInput, "A subscription has exactly one root field, which cannot be skipped.")
	}
	return nil
}

func (p *planner) selections(set ast.SelectionSet, atRoot bool) (sum measure) {
	for _, selection := range set {
		var m measure
		switch s := selection.(type) {
		case *ast.Field:
			p.directives(s.Directives)
			m = p.field(s, atRoot)
		case *ast.InlineFragment:
			p.directives(s.Directives)
			m = p.selections(s.SelectionSet, false)
		case *ast.FragmentSpread:
			p.directives(s.Directives)
			m = p.fragment(s.Definition)
		}
		sum = measure{max(sum.depth, m.depth), sum.cost + m.cost, sum.private || m.private}
	}
	return sum
}

func (p *planner) fragment(definition *ast.FragmentDefinition) measure {
	m, known := p.fragments[definition.Name]
	if !known {
		m = p.selections(definition.SelectionSet, false)
		p.fragments[definition.Name] = m
	}
	return m
}

func (p *planner) field(field *ast.Field, atRoot bool) measure {
	if !atRoot {
		p.arguments(field.Arguments)
	}
	below := p.selections(field.SelectionSet, false)
	shared := field.Name == "__typename" && !atRoot ||
		field.Definition.Directives.ForName("shared") != nil || field.ObjectDefinition.Directives.ForName("shared") != nil
	return measure{below.depth + 1, 1 + float64(assumedLength(field))*below.cost, below.private || !shared}
}

// assumedLength is how many times a field's selection is taken to be answered.
func assumedLength(field *ast.Field) int {
	if field.Definition.Arguments.ForName("first") != nil {
		first := field.Arguments.ForName("first")
		if first == nil {
			return model.DefaultPage
		}
		if size, err := strconv.Atoi(first.Value.Raw); err == nil {
			return min(max(size, 1), model.MaxPage)
		}
		return model.MaxPage
	}
	switch list := field.Definition.Type; {
	case list.Elem == nil || field.Name == "nodes" || field.Name == "edges":
		return 1
	case list.Name() == "Seat" && field.ObjectDefinition.Name == "Room":
		return 1_000
	case field.ObjectDefinition.Name == "Report" || field.ObjectDefinition.Name == "Heatmap":
		return 200
	case list.Name() == "Supervisor" || list.Name() == "Applicant":
		return 100
	case list.Name() == "Topic":
		return 10
	case list.Name() == "Room":
		return 5
	default:
		return 3
	}
}

func (p *planner) directives(directives ast.DirectiveList) {
	for _, directive := range directives {
		p.deferred = p.deferred || directive.Name == "defer"
		p.arguments(directive.Arguments)
		if condition := directive.Arguments.ForName("if"); condition != nil && condition.Value.Kind == ast.Variable {
			p.conditions = append(p.conditions, condition.Value.Raw)
		}
	}
}

func (p *planner) arguments(arguments ast.ArgumentList) {
	for _, argument := range arguments {
		p.value(argument.Value)
	}
}

func (p *planner) value(value *ast.Value) {
	if value.Kind == ast.Variable {
		p.variables[value.Raw] = true
	}
	for _, child := range value.Children {
		p.value(child.Value)
	}
}
