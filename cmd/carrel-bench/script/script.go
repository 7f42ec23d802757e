// Package script holds the benchmark's calls: every query, mutation and subscription, in an order in which each succeeds.
//
// A line of a chapter names a caller, a kind of operation and one field with its selection. An alias on that field is its
// title. A field whose alias starts with an underscore keeps its value, as _seat does for $seat, and must not be missing.
// A subscription is timed from the next call until its event. One that fires at once is a "feed", and is timed until then.
package script

import (
	"embed"
	"fmt"
	"os"
	"strings"

	"github.com/tidwall/gjson"
)

//go:embed *.calls
var files embed.FS

// Call is a line of a chapter.
type Call struct{ Caller, Kind, field string }

// Read returns a chapter's calls.
func Read(chapter string) (calls []Call, err error) {
	text, err := files.ReadFile(chapter + ".calls")
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) > 2 && words[0] != "#" {
			calls = append(calls, Call{words[0], words[1], strings.Join(words[2:], " ")})
		}
	}
	return calls, err
}

// Title is the field's alias or name.
func (c Call) Title() string { return c.field[:strings.IndexAny(c.field+" ", ":( ")] }

// Document writes the call out, with the literal that value gives for each $name.
func (c Call) Document(value func(name string) string) string {
	kind, field := strings.Replace(c.Kind, "feed", "subscription", 1), os.Expand(c.field, value)
	if kind == "mutation" {
		if !strings.HasSuffix(field, "}") {
			field += " { }"
		}
		field = strings.TrimSuffix(field, "}") + "userErrors { code message } }"
	}
	return kind + " { " + field + " }"
}

// Keep checks an answer, and returns the literals of the values to keep. Of several, the first counts.
func (c Call) Keep(answer []byte) (map[string]string, error) {
	whole := gjson.ParseBytes(answer)
	result := whole.Get("data." + c.Title())
	if whole.Get("errors").Exists() || result.Type == gjson.Null || result.Get("userErrors.0").Exists() {
		return nil, fmt.Errorf("%s was answered with %.400s", c.Title(), answer)
	}
	kept := map[string]string{}
	for word := range strings.FieldsSeq(c.field) {
		if alias, ok := strings.CutSuffix(word, ":"); ok && alias[0] == '_' {
			found := result.Get("@dig:" + alias + "|0")
			if found.Type == gjson.Null {
				return nil, fmt.Errorf("%s has no %s in %.400s", c.Title(), alias, answer)
			}
			kept[alias[1:]] = found.Raw
		}
	}
	return kept, nil
}
