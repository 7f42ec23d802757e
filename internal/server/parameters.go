package server

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// parameters reads a request's query, and keeps the first mistake in it for the end.
type parameters struct {
	url.Values
	err error
}

// flag is set by its name alone.
func (p *parameters) flag(name string) bool {
	set, err := strconv.ParseBool(cmp.Or(p.Get(name), strconv.FormatBool(p.Has(name))))
	if err != nil {
		p.err = cmp.Or[error](p.err, fault.New(fault.BadInput, "%s must be true or false.", name))
	}
	return set
}

func (p *parameters) date(name string) *calendar.Date {
	if p.Get(name) == "" {
		return nil
	}
	date, err := calendar.ParseDate(p.Get(name))
	if err != nil {
		p.err = cmp.Or[error](p.err, fault.New(fault.BadInput, "%s: %v.", name, err))
	}
	return &date
}

// only refuses any other parameter: a misspelt dryRun would import for real.
func (p *parameters) only(names ...string) error {
	for name := range p.Values {
		if !slices.Contains(names, name) {
			return fault.New(fault.BadInput, "%.60q is not one of the parameters %s.", name, strings.Join(names, ", "))
		}
	}
	return p.err
}
