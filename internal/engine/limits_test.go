package engine

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"

	"github.com/carrel-app/carrel/graph"
)

var (
	// These are how the app, GraphiQL's examples and the docs write a document.
	quoted   = regexp.MustCompile("(?s)`(?:graphql\n)?\\s*((?:#[^\n]*\\s*)*(?:query|mutation|subscription|fragment) [^`]*\\})\\s*`")
	spread   = regexp.MustCompile(`\.\.\.(\w+)`)
	fragment = regexp.MustCompile(`^fragment (\w+)`)
)

func documentsIn(t *testing.T, folders ...string) (operations []string, fragments map[string]string) {
	fragments = map[string]string{}
	for _, folder := range folders {
		require.NoError(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains([]string{".ts", ".tsx", ".md"}, filepath.Ext(path)) {
				return err
			}
			source, err := os.ReadFile(path)
			for _, found := range quoted.FindAllStringSubmatch(string(source), -1) {
				if name := fragment.FindStringSubmatch(found[1]); name != nil {
					fragments[name[1]] = found[1]
				} else {
					operations = append(operations, found[1])
				}
			}
			return err
		}))
	}
	return operations, fragments
}

func TestAllThatTheAppAndTheDocsSendIsValidAndWithinTheLimits(t *testing.T) {
	operations, fragments := documentsIn(t, "../../web/src", "../../docs")
	require.Greater(t, len(operations), 100)
	schema := graph.NewSchema(nil).Schema()
	for _, text := range operations {
		for spreads := spread.FindAllStringSubmatch(text, -1); len(spreads) > 0; spreads = spreads[1:] {
			if name := spreads[0][1]; !strings.Contains(text, "fragment "+name+" ") {
				text += "\n" + fragments[name]
				spreads = append(spreads, spread.FindAllStringSubmatch(fragments[name], -1)...)
			}
		}
		document, problems := gqlparser.LoadQueryWithRules(schema, text, nil)
		require.Empty(t, problems, text)
		assert.NoError(t, newDocuments().screen(text), text)
		for _, operation := range document.Operations {
			assert.NoError(t, newPlan(operation).refusal, text)
		}
	}
}
