package transfer

import (
	"fmt"
	"strings"
)

// Report says what an import did, or in a dry run what it would do.
type Report struct {
	DryRun  bool
	Tallies []Tally
	// Ignored names the file's columns that were not used.
	Ignored []string
}

// Tally counts the things of one kind, such as "seats".
type Tally struct {
	Kind                                     string
	Created, Updated, Unchanged, Deactivated int
}

// String gives a line to each kind.
func (r Report) String() string {
	var lines []string
	for _, t := range r.Tallies {
		line := fmt.Sprintf("%s: %d created, %d updated, %d unchanged", t.Kind, t.Created, t.Updated, t.Unchanged)
		if t.Deactivated > 0 {
			line += fmt.Sprintf(", %d deactivated", t.Deactivated)
		}
		lines = append(lines, line)
	}
	if len(r.Ignored) > 0 {
		lines = append(lines, "Columns that were not used: "+strings.Join(r.Ignored, ", "))
	}
	if r.DryRun {
		lines = append(lines, "This was a dry run: nothing was changed.")
	}
	return strings.Join(lines, "\n")
}
