package translation

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/fault"
)

func TestAPhraseIsWordedInTheCallersLanguage(t *testing.T) {
	release := time.Date(2027, 3, 1, 8, 0, 0, 0, time.FixedZone("", 8*3600))
	early := fault.New(fault.NotReleased, "Reservations for %s open on %s.", "2027-03-08", release)
	nested := fault.Say("Line %d: %s", 3, fault.New(fault.TooShort, "A reservation here lasts at least %s. Choose a later end.", 90*time.Minute))

	for _, accepted := range []string{"", "en-GB", "fr", "de, en;q=0.8, zh;q=0.5", "not a header;;"} {
		ctx := fault.WithCatalogue(t.Context(), func() *fault.Catalogue { return For(accepted) })
		assert.Equal(t, "Reservations for 2027-03-08 open on Mon 1 Mar 08:00.", early.For(ctx), accepted)
		assert.Equal(t, "Line 3: A reservation here lasts at least 1 h 30 min. Choose a later end.", nested.For(ctx), accepted)
	}
	for _, accepted := range []string{"zh", "zh-CN,zh;q=0.9,en;q=0.8", "en;q=0.5, zh-Hans"} {
		ctx := fault.WithCatalogue(t.Context(), func() *fault.Catalogue { return For(accepted) })
		assert.Equal(t, "2027-03-08 的座位将于 3月1日 08:00 开放预约。", early.For(ctx), accepted)
		assert.Equal(t, "第 3 行：这里每次至少预约 1 小时 30 分钟，请选择更晚的结束时间。", nested.For(ctx), accepted)
	}
}

func TestEveryPhraseInTheSourceHasItsChinese(t *testing.T) {
	said := formatsInSource(t)
	require.Greater(t, len(said), 200)
	for format, where := range said {
		if translated, found := chinese.Formats[format]; !found {
			t.Errorf("%s: no Chinese for %q", where, format)
		} else {
			assert.Equal(t, verbs(format), verbs(translated), "%q must use the same arguments as %q", translated, format)
		}
	}
	for format := range chinese.Formats {
		if _, found := said[format]; !found {
			t.Errorf("nothing says %q", format)
		}
	}
}

// formatArgument gives, for each function that makes a phrase, which of its arguments is the format.
var formatArgument = map[string]int{"fault.New": 1, "New": 1, "fault.Say": 0, "Say": 0, "refuseAt": 1, "BadFile": 0, "sheet.BadFile": 0}

// forProgrammers are the codes of mistakes in a request's own text, which no reader can make or mend.
var forProgrammers = []string{"fault.BadInput", "fault.TooComplex"}

func formatsInSource(t *testing.T) map[string]token.Position {
	said, files := map[string]token.Position{}, token.NewFileSet()
	read := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "generated") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			if format, found := formatOf(node); found {
				said[format] = files.Position(node.Pos())
			}
		}
		return err
	}
	require.NoError(t, filepath.WalkDir("..", read))
	require.NoError(t, filepath.WalkDir("../../graph", read))
	return said
}

func formatOf(node ast.Node) (format string, found bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return "", false
	}
	at, ok := formatArgument[types.ExprString(call.Fun)]
	if method, is := call.Fun.(*ast.SelectorExpr); is && method.Sel.Name == "Reject" {
		at, ok = 2, true
	}
	if !ok || at >= len(call.Args) || slices.Contains(forProgrammers, types.ExprString(call.Args[0])) {
		return "", false
	}
	for part := range ast.Preorder(call.Args[at]) {
		if literal, ok := part.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			format += text
		}
	}
	return format, format != "" && format != "%s"
}

var verb = regexp.MustCompile(`%(\.\d+)?(?:\[(\d+)\])?([a-z])`)

// verbs says how a format uses each argument.
func verbs(format string) map[int]string {
	used, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] != "" {
			next, _ = strconv.Atoi(match[2])
		}
		used[next] = match[1] + match[3]
		next++
	}
	return used
}
