package engine

import (
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	// maxPairs allows one name some 300 times.
	maxPairs   = 50_000
	maxNesting = 3 * maxDepth
)

// screen refuses a new document that is too long, or that would take long to validate: validation compares
// every two fields of one name, and every two fragments, once for each level of nesting.
func (d documents) screen(text string) error {
	if _, known := d.cache.GetIfPresent(text); known {
		return nil
	}
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: text}, maxTokens)
	if err != nil && strings.Contains(err.Error(), "exceeded token limit") {
		return fault.New(fault.TooComplex, "The document is past the token limit of %d.", maxTokens)
	} else if err != nil {
		// The executor words the syntax error, with its position.
		return nil
	}
	c := census{names: map[string]int{}}
	for _, operation := range parsed.Operations {
		c.count(operation.SelectionSet, 1)
	}
	for _, fragment := range parsed.Fragments {
		c.count(fragment.SelectionSet, 1)
	}
	if c.pairs > maxPairs || c.nesting > maxNesting {
		return fault.New(fault.TooComplex, "The document repeats a field or nests too often.")
	}
	return nil
}

type census struct {
	names          map[string]int
	pairs, nesting int
}

func (c *census) count(set ast.SelectionSet, level int) {
	for _, selection := range set {
		c.nesting = max(c.nesting, level)
		name := "..."
		switch s := selection.(type) {
		case *ast.Field:
			name = s.Alias
			c.count(s.SelectionSet, level+1)
		case *ast.InlineFragment:
			c.count(s.SelectionSet, level+1)
		}
		c.pairs += c.names[name]
		c.names[name]++
	}
}
