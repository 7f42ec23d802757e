// Package web serves the built browser app and GraphiQL from inside the binary.
package web

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

//go:embed dist
var dist embed.FS

// contentSecurityPolicy lets pages run only their own scripts and reach only their own host.
// Styles may be inline because Mantine and GraphiQL write style elements; GraphiQL's fonts are data URLs.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; connect-src 'self'; manifest-src 'self'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Handler serves the hashed assets, the home screen's files, GraphiQL at /graphiql, and the app at every
// other path, where the app's own router takes over.
func Handler() http.Handler {
	mux := http.NewServeMux()
	// An asset's name holds a hash of its content, so browsers may keep it for good.
	mux.Handle("GET /assets/", files("public, max-age=31536000, immutable"))
	// The manifest and the icons keep their names, by which a home screen knows them.
	mux.Handle("GET /install/", files("public, max-age=86400"))
	mux.Handle("GET /graphiql", page("dist/graphiql.html"))
	mux.Handle("GET /", page("dist/index.html"))

	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		mux.ServeHTTP(w, r)
	}))
}

// files serves the file at the request's path. A missing one is neither cached nor answered with the app.
func files(cacheControl string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := "dist" + r.URL.Path
		if _, err := fs.Stat(dist, name); err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", cacheControl)
		http.ServeFileFS(w, r, dist, name)
	}
}

// page is fetched afresh on each visit, since it names the current assets.
func page(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeFileFS(w, r, dist, name)
	}
}
