package fault

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
)

// Phrase is a message, or a part of one, that can be worded in any of Carrel's languages.
type Phrase struct {
	format string
	args   []any
}

// Say makes a phrase. The English format is its key in each catalogue, so it must be a literal. Among the
// arguments, phrases, faults and durations are translated too, and an instant is worded on the clock that it carries.
func Say(format string, args ...any) Phrase { return Phrase{format, args} }

// String words the phrase in English.
func (p Phrase) String() string { return p.in(English) }

// For words the phrase in the language of whoever made the request.
func (p Phrase) For(ctx context.Context) string {
	if pick, found := ctx.Value(catalogueKey{}).(func() *Catalogue); found {
		return p.in(pick())
	}
	return p.String()
}

// Lines is an argument of a phrase: a list, with each item indented on a line of its own.
type Lines []Phrase

func (l Lines) in(c *Catalogue) string {
	var text strings.Builder
	for _, line := range l {
		text.WriteString("\n  " + line.in(c))
	}
	return text.String()
}

// Catalogue is one language's wording.
type Catalogue struct {
	// Formats has the translation of each English format.
	Formats map[string]string
	// Instant is a layout for time.Time.Format.
	Instant string
}

// English is the language of the source.
var English = &Catalogue{Instant: "Mon 2 Jan 15:04"}

type catalogueKey struct{}

// WithCatalogue sets a request's language. Most requests succeed, and never call pick.
func WithCatalogue(ctx context.Context, pick func() *Catalogue) context.Context {
	return context.WithValue(ctx, catalogueKey{}, pick)
}

func (p Phrase) in(c *Catalogue) string {
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case interface{ in(*Catalogue) string }:
			args[i] = arg.in(c)
		case time.Time:
			args[i] = arg.Format(c.Instant)
		case time.Duration:
			args[i] = c.duration(arg)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(cmp.Or(c.Formats[p.format], p.format), args...)
}

func (c *Catalogue) duration(d time.Duration) string {
	var parts []string
	if hours := int(d / time.Hour); hours > 0 {
		parts = append(parts, Say("%d h", hours).in(c))
	}
	if minutes := int(d % time.Hour / time.Minute); minutes > 0 {
		parts = append(parts, Say("%d min", minutes).in(c))
	}
	if seconds := int(d % time.Minute / time.Second); seconds > 0 || parts == nil {
		parts = append(parts, Say("%d s", seconds).in(c))
	}
	return strings.Join(parts, " ")
}
