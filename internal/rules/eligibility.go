package rules

import (
	"errors"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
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

// programs has each rule compiled. Only admins and supervisors write rules, so there are few.
var programs sync.Map

func (e Eligibility) compile() (*vm.Program, error) {
	if known, ok := programs.Load(e); ok {
		return known.(*vm.Program), nil
	}
	program, err := expr.Compile(string(e), expr.Env(Person{}), expr.AsBool(), expr.MaxNodes(500))
	if err == nil {
		programs.Store(e, program)
	}
	return program, err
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
