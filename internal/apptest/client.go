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
	t      testing.TB
	http   *http.Client
	token  string
}

// NewClient returns an anonymous client of the server at url.
func NewClient(t testing.TB, url string) Client {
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

// Through returns a client that connects in its own way, and has no cookies.
func (c Client) Through(transport *http.Transport) Client {
	c.t.Cleanup(transport.CloseIdleConnections)
	c.http = &http.Client{Transport: transport}
	return c
}

// From returns a client whose requests come from a page of that origin.
func (c Client) From(origin string) Client { return c.With("Origin", origin) }

// With returns a client that sends a header too.
func (c Client) With(name, value string) Client {
	c.Header = c.Header.Clone()
	c.Header.Set(name, value)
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
	response, err := c.With("Content-Type", contentType).do(method, c.URL+path, bytes.NewReader(body))
	if !assert.NoError(c.t, err) {
		return 0, gjson.Result{}
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	assert.NoError(c.t, err)
	return response.StatusCode, gjson.ParseBytes(answer)
}

// Visit is Request for a GET.
func (c Client) Visit(url string) *http.Response { return c.Request(http.MethodGet, url, nil) }

// Request follows no redirect, and leaves the response's body open until the test ends.
func (c Client) Request(method, url string, body io.Reader) *http.Response {
	response, err := c.do(method, url, body)
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (c Client) do(method, url string, body io.Reader) (*http.Response, error) {
	request, err := http.NewRequestWithContext(c.t.Context(), method, url, body)
	if err != nil {
		return nil, err
	}
	if request.Header = c.Header.Clone(); c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	client := *c.http
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return client.Do(request)
}
