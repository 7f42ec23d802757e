package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVariablesKeepTheirNumbersWholeAndSurviveHalfAnEmoji(t *testing.T) {
	request, err := DecodeRequest(strings.NewReader(`{"query": "{a}", "operationName": null, "extensions": null,
		"variables": {"big": 9007199254740993, "nested": [{"half": 0.5}], "cut": "ok \ud83d"}}` + "\r\n"))
	require.NoError(t, err)
	assert.Equal(t, map[string]any{
		"big": json.Number("9007199254740993"), "nested": []any{map[string]any{"half": json.Number("0.5")}}, "cut": "ok \uFFFD",
	}, request.Variables)
}

func TestARequestThatCouldBeReadTwoWaysIsRefused(t *testing.T) {
	for body, cause := range map[string]string{
		`{"query": "{a}", "query": "{b}"}`:                      `duplicate object member name "query"`,
		`{"query": "{a}", "variables": {"id": "1", "id": "2"}}`: `duplicate object member name "id"`,
		`{"query": "{a}"} {"query": "{b}"}`:                     "after top-level value",
	} {
		_, err := DecodeRequest(strings.NewReader(body))
		assert.ErrorContains(t, err, cause)
	}
}
