package cli

import (
	"strings"

	"github.com/vektah/gqlparser/v2/formatter"

	"github.com/carrel-app/carrel/graph"
)

type schemaCommand struct{}

func (schemaCommand) Run(in invocation) error {
	var text strings.Builder
	formatter.NewFormatter(&text, formatter.WithIndent("  ")).FormatSchema(graph.NewSchema(nil).Schema())
	return in.print(strings.TrimSpace(text.String()))
}
