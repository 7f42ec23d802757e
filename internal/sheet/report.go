package sheet

import (
	"fmt"
	"strings"
	"unicode"
)

// Report says what an import did, or in a dry run what it would do.
type Report struct {
	DryRun  bool    `json:"dryRun"`
	Tallies []Tally `json:"tallies"`
	// Items lists what the file held, where that is little and counts alone would not show a mistake.
	Items []string `json:"items,omitempty"`
	// Affected counts the reservations that a dry run finds would be cut or ended.
	Affected int `json:"affected,omitempty"`
	// Attributes names a roster's further columns, among which a misspelt header would otherwise go unnoticed.
	Attributes []string `json:"attributes,omitempty"`
	// Ignored names the file's columns that were not used.
	Ignored []string `json:"ignored,omitempty"`
}

// Tally counts the things of one kind, such as "seats".
type Tally struct {
	Kind        string `json:"kind"`
	Created     int    `json:"created"`
	Updated     int    `json:"updated"`
	Unchanged   int    `json:"unchanged"`
	Deactivated int    `json:"deactivated"`
}

// String gives a line to each item, and to each kind.
func (r Report) String() string {
	var lines []string
	for _, item := range r.Items {
		// A file's text must not steer the terminal.
		lines = append(lines, strings.Join(strings.FieldsFunc(item, unicode.IsControl), " "))
	}
	for _, t := range r.Tallies {
		line := fmt.Sprintf("%s: %d created, %d updated, %d unchanged", t.Kind, t.Created, t.Updated, t.Unchanged)
		if t.Deactivated > 0 {
			line += fmt.Sprintf(", %d deactivated", t.Deactivated)
		}
		lines = append(lines, line)
	}
	if r.Affected > 0 {
		lines = append(lines, fmt.Sprintf("Reservations that would be cut or ended: %d", r.Affected))
	}
	if len(r.Attributes) > 0 {
		lines = append(lines, "Columns kept as attributes: "+strings.Join(r.Attributes, ", "))
	}
	if len(r.Ignored) > 0 {
		lines = append(lines, "Columns that were not used: "+strings.Join(r.Ignored, ", "))
	}
	if r.DryRun {
		lines = append(lines, "This was a dry run: nothing was changed.")
	}
	return strings.Join(lines, "\n")
}
