package engine

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/internal/fault"
)

// persisted remembers valid documents by their SHA-256, as Apollo's automatic persisted queries have it. A client
// that asks a node which lacks one sends it again in full. gqlgen's extension would fill the query in too late
// to be screened, and keep invalid ones too.
type persisted struct{ texts *otter.Cache[string, string] }

func newPersisted() persisted {
	const bytes = 16 << 20
	return persisted{otter.Must(&otter.Options[string, string]{
		MaximumWeight: bytes,
		Weigher:       func(hash, text string) uint32 { return uint32(len(hash) + len(text)) },
	})}
}

// persistedHash returns the hash that a request names, or "".
func persistedHash(request *graphql.RawParams) string {
	extension, _ := request.Extensions["persistedQuery"].(map[string]any)
	hash, _ := extension["sha256Hash"].(string)
	return hash
}

// complete gives a request the query that it names by hash, or checks the one that it has.
func (p persisted) complete(request *graphql.RawParams, hash string) gqlerror.List {
	refuse := func(code any, message string) gqlerror.List {
		return gqlerror.List{{Message: message, Extensions: map[string]any{"code": code}}}
	}
	if request.Query == "" {
		if request.Query, _ = p.texts.GetIfPresent(hash); request.Query == "" {
			return refuse(unknownHash, "PersistedQueryNotFound")
		}
	} else if sum := sha256.Sum256([]byte(request.Query)); hex.EncodeToString(sum[:]) != hash {
		return refuse(fault.BadInput, "The hash is not the query's SHA-256.")
	}
	return nil
}

const unknownHash = "PERSISTED_QUERY_NOT_FOUND"

// AsksForQuery reports whether a refusal only asks the client to send its query in full.
func AsksForQuery(problems gqlerror.List) bool { return problems[0].Extensions["code"] == unknownHash }
