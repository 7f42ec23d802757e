package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/internal/rules"
)

func TestARuleThatCouldRunForLongIsRefused(t *testing.T) {
	for _, rule := range []rules.Eligibility{
		`all(1..99, {all(1..99, {all(1..99, {true})})})`,
		`any(groups, any(groups, # == "law"))`,
		`all(1..999999, # > 0)`,
		`3 in 1..int(attributes.year)`,
		`let twice = username + username; twice + twice == ""`,
		`reduce(1..99, #acc + #acc, "x") == ""`,
		`replace(replace(username, "", username), "", username) == ""`,
		`repeat(username, 99999) == ""`,
	} {
		assert.ErrorContains(t, rule.Validate(), "It cannot have", rule)
	}
}

func TestOrdinaryRulesAreTaken(t *testing.T) {
	ada := rules.Person{Username: "ada", Groups: []string{"law-2027"}, Attributes: map[string]string{"year": "3", "courses": "Tort,Tax"}}
	for _, rule := range []rules.Eligibility{
		`int(attributes.year) in 2..4`,
		`any(groups, # startsWith "law") && none(groups, # == "guests")`,
		`"tax" in split(lower(attributes.courses), ",")`,
		`username matches "^a" && len(groups) > 0`,
	} {
		assert.NoError(t, rule.Validate(), rule)
		assert.True(t, rule.Admits(ada), rule)
	}
}
