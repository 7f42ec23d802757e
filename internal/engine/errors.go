package engine

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// maxErrors keeps one cause, met at every item of a list, from filling the response.
const maxErrors = 20

// Errors words a failure that belongs to no field.
func (e *Engine) Errors(ctx context.Context, err error) gqlerror.List {
	return gqlerror.List{e.present(ctx, err)}
}

// present gives every error a code, and keeps the text of unknown ones for the log.
func (e *Engine) present(ctx context.Context, err error) *gqlerror.Error {
	shown := *graphql.DefaultErrorPresenter(ctx, err)
	known, ok := errors.AsType[*fault.Error](err)
	switch field := graphql.GetFieldContext(ctx); {
	case ok:
	case field != nil && field.Args == nil && field.Field.Field != nil && len(field.Field.Arguments) > 0:
		// The arguments could not be read, so no resolver ran.
		known = fault.New(fault.BadInput, "%s", shown.Message)
		if errors.Is(err, store.ErrPanic) {
			// gqlparser's answer to a literal that it cannot convert.
			known = fault.New(fault.BadInput, "An argument is malformed, or a number in it is out of range.")
		}
	case store.Unavailable(err) || ctx.Err() != nil:
		known = fault.New(fault.Busy, "The server cannot answer just now. Try again in a moment.").After(time.Second)
	default:
		e.log.Error("a request failed", "error", err)
		known = fault.New(fault.Internal, "Something went wrong on the server. Its log says what.")
	}

	e.metrics.Failures.WithLabelValues(string(known.Code)).Inc()
	shown.Message, shown.Extensions = known.For(ctx), map[string]any{"code": known.Code}
	if known.RetryAfter > 0 {
		shown.Extensions["retryAfter"] = int(math.Ceil(known.RetryAfter.Seconds()))
	}
	return &shown
}

// blameDocument gives codes to the errors of parsing and validation.
func blameDocument(problems gqlerror.List) gqlerror.List {
	problems = problems[:min(len(problems), maxErrors)]
	for _, problem := range problems {
		if problem.Message == "operation  not found" {
			problem.Message = "The document has several operations. Name one in operationName."
		}
		if len(problem.Path) > 0 {
			// Only a variable's error has a path, and its message is just "must be defined" or the like.
			problem.Message, problem.Path = problem.Path.String()+" "+problem.Message, nil
		}
		problem.Extensions = map[string]any{"code": fault.BadInput}
	}
	return problems
}

// Failure returns the JSON of a response to a request that was never executed.
func Failure(problems gqlerror.List) []byte { return encode(&graphql.Response{Errors: problems}) }

// encode copies the data as it is: gqlgen reuses that buffer, and json.Marshal would scan all of it again.
func encode(response *graphql.Response) []byte {
	if len(response.Errors) == 0 {
		return slices.Concat([]byte(`{"data":`), response.Data, []byte(`}`))
	}
	// Errors hold only text and numbers.
	problems, _ := json.Marshal(response.Errors[:min(len(response.Errors), maxErrors)])
	if response.Data == nil {
		return slices.Concat([]byte(`{"errors":`), problems, []byte(`}`))
	}
	return slices.Concat([]byte(`{"errors":`), problems, []byte(`,"data":`), response.Data, []byte(`}`))
}
