package engine

import (
	"encoding/json"
	"io"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/internal/fault"
)

// DecodeRequest reads the JSON of a request. Numbers keep their text, as gqlgen's scalars expect.
func DecodeRequest(body io.Reader) (*graphql.RawParams, error) {
	var request graphql.RawParams
	decoder := json.NewDecoder(body)
	decoder.UseNumber()
	if err := decoder.Decode(&request); err != nil {
		return nil, err
	}
	if request.Query == "" && persistedHash(&request) == "" {
		return nil, fault.New(fault.BadInput, "it has no query")
	}
	return &request, nil
}
