package apptest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// Vars are an operation's variables.
type Vars = map[string]any

// Client sends GraphQL over HTTP.
type Client struct {
	URL    string
	Header http.Header
	t      *testing.T
	http   *http.Client
	token  string
}

// NewClient returns an anonymous client of the server at url.
func NewClient(t *testing.T, url string) Client {
	transport := new(http.Transport)
	t.Cleanup(transport.CloseIdleConnections)
	return Client{URL: url, Header: http.Header{}, t: t, http: &http.Client{Transport: transport}}
}

// As returns a client that sends an API token.
func (c Client) As(token string) Client {
	c.token = token
	return c
}

// WithCookies returns a client that keeps cookies, as a browser does.
func (c Client) WithCookies() Client {
	jar, _ := cookiejar.New(nil)
	c.http = &http.Client{Transport: c.http.Transport, Jar: jar}
	return c
}

// From returns a client whose requests come from a page of that origin.
func (c Client) From(origin string) Client {
	c.Header = http.Header{"Origin": {origin}}
	return c
}

// Do returns the whole response. Any goroutine may call it.
func (c Client) Do(query string, variables Vars) gjson.Result {
	body, err := json.Marshal(Vars{"query": query, "variables": variables})
	assert.NoError(c.t, err)
	_, response := c.Send(http.MethodPost, "/graphql", "application/json", body)
	return response
}

// Data returns the data of a response, which must have no errors.
func (c Client) Data(query string, variables Vars) gjson.Result {
	c.t.Helper()
	response := c.Do(query, variables)
	require.True(c.t, response.Get("data").Exists() && !response.Get("errors").Exists(), response.Raw)
	return response.Get("data")
}

// Send makes any request, and returns the status and the body.
func (c Client) Send(method, path, contentType string, body []byte) (int, gjson.Result) {
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, bytes.NewReader(body))
	if !assert.NoError(c.t, err) {
		return 0, gjson.Result{}
	}
	request.Header = c.Header.Clone()
	request.Header.Set("Content-Type", contentType)
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := c.http.Do(request)
	if !assert.NoError(c.t, err) {
		return 0, gjson.Result{}
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	assert.NoError(c.t, err)
	return response.StatusCode, gjson.ParseBytes(answer)
}
