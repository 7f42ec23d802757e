package model_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// survives requires that a text is refused, or is read as a value that can be written and read again.
func survives[T any](t *testing.T, text string, read func(any) (T, error), write func(T) graphql.Marshaler) {
	value, err := read(text)
	if err != nil {
		return
	}
	var written bytes.Buffer
	write(value).MarshalGQL(&written)
	require.NoError(t, json.Unmarshal(written.Bytes(), &text))
	again, err := read(text)
	require.NoError(t, err)
	require.Equal(t, value, again, text)
}

func FuzzIDsAndCursors(f *testing.F) {
	for _, id := range []model.ID{{Kind: model.RoomKind, Key: 1}, {Kind: "cursor", Key: 1<<63 - 1}, {Kind: "cursor", Key: -1}, {Kind: `"`, Key: 7}, {}} {
		f.Add(id.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		survives(t, text, func(value any) (id model.ID, err error) {
			err = id.UnmarshalGQL(value)
			return id, err
		}, func(id model.ID) graphql.Marshaler { return id })

		_, err := model.Paginate(nil, &text, func(node model.Node) model.Node { return node }, func(page store.Page) (none store.Paged[model.Node], _ error) {
			require.Positive(t, page.After)
			return none, nil
		})
		if err != nil {
			require.Equal(t, fault.BadInput, fault.CodeOf(err))
		}
	})
}

func FuzzScalars(f *testing.F) {
	for _, seed := range []string{
		"2027-03-01T09:00:00.1234+01:00", "1970-01-01T00:00:00+01:00", "9999-12-31T23:59:59-01:00", "2027-03-01", "0000-01-01",
		"23:59", "8:00", "PT15M", "P1W2DT3.5H", "PT0.000000001S", "P999W9999DT99999H9999999M999999999S", "monday",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		survives(t, text, model.UnmarshalDateTime, model.MarshalDateTime)
		survives(t, text, model.UnmarshalDate, model.MarshalDate)
		survives(t, text, model.UnmarshalLocalTime, model.MarshalLocalTime)
		survives(t, text, model.UnmarshalDuration, model.MarshalDuration)
		survives(t, text, model.UnmarshalWeekday, model.MarshalWeekday)
	})
}
