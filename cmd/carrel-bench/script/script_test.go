package script

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/parser"
)

func TestEveryOperationOfTheSchemaIsTimed(t *testing.T) {
	// The rows first-start and occasions time these three.
	timed := strings.Fields("adminCreate noticeResend registrationComplete __schema __type")
	chapters, err := files.ReadDir(".")
	require.NoError(t, err)
	for _, chapter := range chapters {
		calls, err := Read(strings.TrimSuffix(chapter.Name(), ".calls"))
		require.NoError(t, err)
		for _, call := range calls {
			document, err := parser.ParseQuery(&ast.Source{Input: call.Document(func(string) string { return "0" })})
			require.NoError(t, err, call.Title())
			timed = append(timed, document.Operations[0].SelectionSet[0].(*ast.Field).Name)
		}
	}
	published, err := os.ReadFile("../../../graph/published.graphql")
	require.NoError(t, err)
	schema := gqlparser.MustLoadSchema(&ast.Source{Input: string(published)})
	for _, root := range []*ast.Definition{schema.Query, schema.Mutation, schema.Subscription} {
		for _, field := range root.Fields {
			assert.Contains(t, timed, field.Name)
		}
	}
}

func TestOnlyAWholeAnswerCounts(t *testing.T) {
	call := Call{Kind: "mutation", field: "add(input: {}) { made { _seat: id } }"}
	kept, err := call.Keep([]byte(`{"data":{"add":{"made":[{"_seat":"a"},{"_seat":"b"}],"userErrors":[]}}}`))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"seat": `"a"`}, kept)
	for _, answer := range []string{
		`{"data":{"add":{"made":[{"_seat":"a"}],"userErrors":[{"code":"BLOCKED"}]}}}`,
		`{"data":{"add":{"made":[{"_seat":"a"}]}},"errors":[{}]}`,
		`{"data":{"add":{"made":[]}}}`,
		`{"data":{"add":null}}`,
	} {
		_, err := call.Keep([]byte(answer))
		assert.Error(t, err, answer)
	}
}
