package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/web"
)

func get(t *testing.T, path, acceptEncoding string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	request.Header.Set("Accept-Encoding", acceptEncoding)
	response := httptest.NewRecorder()
	web.Handler().ServeHTTP(response, request)
	return response
}

// assetsOf lists the files that a page loads before it can show anything.
func assetsOf(t *testing.T, page string) []string {
	t.Helper()
	assets := regexp.MustCompile(`/assets/[^"]+`).FindAllString(get(t, page, "").Body.String(), -1)
	require.NotEmpty(t, assets)
	return assets
}

func TestPages(t *testing.T) {
	for path, title := range map[string]string{
		"/":          "Carrel",
		"/setup":     "Carrel",
		"/rooms/abc": "Carrel",
		"/graphiql":  "Carrel API",
	} {
		response := get(t, path, "")
		assert.Equal(t, http.StatusOK, response.Code, path)
		assert.Contains(t, response.Body.String(), "<title>"+title+"</title>", path)
		assert.Equal(t, "no-cache", response.Header().Get("Cache-Control"), path)
		assert.Contains(t, response.Header().Get("Content-Security-Policy"), "script-src 'self';", path)
	}
}

func TestEveryAssetThatAPageNamesIsKeptForGood(t *testing.T) {
	for _, asset := range append(assetsOf(t, "/"), assetsOf(t, "/graphiql")...) {
		response := get(t, asset, "")
		assert.Equal(t, http.StatusOK, response.Code, asset)
		assert.Contains(t, response.Header().Get("Cache-Control"), "immutable", asset)
	}
}

func TestAMissingAssetIsNeitherTheAppNorCached(t *testing.T) {
	for _, path := range []string{"/assets/gone.js", "/assets/", "/assets/a/b.js", "/assets/..%2findex.html", "/install/", "/install/gone.png"} {
		response := get(t, path, "")
		assert.Equal(t, http.StatusNotFound, response.Code, path)
		assert.Empty(t, response.Header().Get("Cache-Control"), path)
	}
}

func TestTheFirstVisitTakesUnder200KBOfScript(t *testing.T) {
	sent := 0
	for _, asset := range assetsOf(t, "/") {
		if strings.HasSuffix(asset, ".js") {
			sent += get(t, asset, "gzip").Body.Len()
		}
	}
	t.Logf("%d bytes of script", sent)
	assert.Positive(t, sent)
	assert.Less(t, sent, 200_000)
}

func TestCompressionKeepsTheContent(t *testing.T) {
	script := regexp.MustCompile(`/assets/app-[^"]+\.js`).FindString(get(t, "/", "").Body.String())
	response := get(t, script, "gzip")
	require.Equal(t, "gzip", response.Header().Get("Content-Encoding"))

	reader, err := gzip.NewReader(response.Body)
	require.NoError(t, err)
	content, err := io.ReadAll(reader)
	require.NoError(t, err)
	assert.Equal(t, get(t, script, "").Body.Bytes(), content)
}
