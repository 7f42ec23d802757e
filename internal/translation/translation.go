// Package translation holds the other languages' wording of faults, and picks the one that a caller reads.
package translation

import (
	"embed"
	"encoding/json"
	"io/fs"

	"golang.org/x/text/language"

	"github.com/carrel-app/carrel/internal/fault"
)

// Each file maps the English formats of one topic to their translations.
//
//go:embed chinese/*.json
var files embed.FS

var (
	chinese = &fault.Catalogue{Instant: "1月2日 15:04", Formats: readFormats("chinese/*.json")}

	catalogues = []*fault.Catalogue{fault.English, chinese}
	languages  = language.NewMatcher([]language.Tag{language.English, language.SimplifiedChinese})
)

// For returns the catalogue that best fits an Accept-Language header.
func For(accepted string) *fault.Catalogue {
	_, best := language.MatchStrings(languages, accepted)
	return catalogues[best]
}

func readFormats(pattern string) map[string]string {
	formats := map[string]string{}
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		content, _ := files.ReadFile(name)
		if err := json.Unmarshal(content, &formats); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return formats
}
