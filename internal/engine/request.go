package engine

import (
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/internal/fault"
)

// numbersAsText is what gqlgen's scalars expect.
var numbersAsText = json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, value *any) error {
	if decoder.PeekKind() == jsontext.KindNumber {
		*value = jsonv1.Number("")
	}
	return errors.ErrUnsupported
}))

// DecodeRequest reads the JSON of a request. Half an emoji, as left by a script that cuts text, becomes U+FFFD.
func DecodeRequest(body io.Reader) (*graphql.RawParams, error) {
	var request graphql.RawParams
	if err := json.UnmarshalRead(body, &request, numbersAsText, jsontext.AllowInvalidUTF8(true)); err != nil {
		return nil, err
	}
	if request.Query == "" && persistedHash(&request) == "" {
		return nil, fault.New(fault.BadInput, "it has no query")
	}
	return &request, nil
}
