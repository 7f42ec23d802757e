package graph_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph"
)

var schema = sync.OnceValue(func() *ast.Schema { return graph.NewSchema(nil).Schema() })

func root(kind ast.Operation) *ast.Definition {
	return map[ast.Operation]*ast.Definition{ast.Query: schema().Query, ast.Mutation: schema().Mutation, ast.Subscription: schema().Subscription}[kind]
}

func TestTheSchemaDescribesItself(t *testing.T) {
	plain := []string{"Weekday", "FixtureKind", "KioskAction", "LedgerEntryKind"}
	for name, definition := range schema().Types {
		if definition.BuiltIn {
			continue
		}
		assert.NotEmpty(t, definition.Description, name)
		// An input may leave its fields to the type that it names: "`Seat` describes each."
		if definition.Kind == ast.InputObject && strings.Contains(definition.Description, "` describes ") {
			continue
		}
		for _, field := range definition.Fields {
			assert.True(t, field.Description != "" || strings.HasPrefix(field.Name, "__"), "%s.%s", name, field.Name)
		}
		for _, value := range definition.EnumValues {
			assert.True(t, value.Description != "" || slices.Contains(plain, name), "%s.%s", name, value.Name)
		}
	}
}
