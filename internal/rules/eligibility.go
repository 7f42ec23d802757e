package rules

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"github.com/carrel-app/carrel/internal/fault"
)

// Eligibility is an expr rule that says who may take a seat or a topic. The empty rule admits anyone.
type Eligibility string

// Person is what a rule can ask about.
type Person struct {
	Username   string            `expr:"username"`
	Groups     []string          `expr:"groups"`
	Attributes map[string]string `expr:"attributes"`
}

// programs has the rules compiled lately, and compiled counts all that ever were.
var (
	programs sync.Map
	compiled atomic.Int64
)

// mostPrograms is enough for a round in which every topic has a rule of its own.
const mostPrograms = 12_000

func (e Eligibility) compile() (*vm.Program, error) {
	if known, ok := programs.Load(e); ok {
		return known.(*vm.Program), nil
	}
	program, err := expr.Compile(string(e), expr.Env(Person{}), expr.AsBool(), expr.MaxNodes(500))
	if err != nil {
		return nil, err
	}
	if compiled.Add(1)%mostPrograms == 0 {
		programs.Clear()
	}
	programs.Store(e, program)
	return program, nil
}

// plainFunctions make nothing much larger than they are given.
var plainFunctions = strings.Fields(`all any none one count len int float string abs min max keys values
	lower upper trim trimPrefix trimSuffix split hasPrefix hasSuffix indexOf`)

// costly finds what could make a short rule run for ever. Rules run under locks, and expr does not bound their time.
func costly(node ast.Node) bool {
	const longestRange = 100
	switch node := node.(type) {
	case *ast.VariableDeclaratorNode:
		return true
	case *ast.BuiltinNode:
		return !slices.Contains(plainFunctions, node.Name)
	case *ast.PredicateNode:
		return ast.Find(node.Node, func(inner ast.Node) bool {
			_, nested := inner.(*ast.PredicateNode)
			return nested
		}) != nil
	case *ast.BinaryNode:
		from, _ := node.Left.(*ast.IntegerNode)
		to, _ := node.Right.(*ast.IntegerNode)
		return node.Operator == ".." && (from == nil || to == nil || to.Value-from.Value > longestRange)
	default:
		return false
	}
}

// Validate fails with InvalidInput, and says where, unless the rule is a well-formed condition.
func (e Eligibility) Validate() error {
	const mostBytes = 4_000
	if e == "" {
		return nil
	}
	if len(e) > mostBytes || strings.ContainsRune(string(e), 0) {
		return fault.New(fault.InvalidInput, "A rule has at most %d bytes, and no NUL.", mostBytes).On("eligibility")
	}
	if tree, err := parser.Parse(string(e)); err == nil {
		if part := ast.Find(tree.Node, costly); part != nil {
			return fault.New(fault.InvalidInput, "A rule has no variables, nested loops, long ranges or functions that build values. It cannot have %.80q.",
				part.String()).On("eligibility")
		}
	}
	_, err := e.compile()
	if located, ok := errors.AsType[*file.Error](err); ok {
		return fault.New(fault.InvalidInput, "The rule has an error at line %d, column %d: %s.", located.Line, located.Column+1, located.Message).On("eligibility")
	} else if err != nil {
		return fault.New(fault.InvalidInput, "The rule must be a condition, which is true or false: %v.", err).On("eligibility")
	}
	return nil
}

// Admits reports whether the rule holds. One that fails for this person, as int("") does, does not admit them.
func (e Eligibility) Admits(person Person) bool {
	if e == "" {
		return true
	}
	program, err := e.compile()
	if err != nil {
		return false
	}
	result, _ := expr.Run(program, person)
	return result == true
}
