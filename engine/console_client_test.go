package engine_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"time"
)

// apiClient calls the console's API, with the cookies that it is given and any headers of its own.
type apiClient struct {
	r       *realm
	client  http.Client
	headers map[string]string
}

type fields = map[string]any

// withAdministrator adds the account root.
func (r *realm) withAdministrator() *realm {
	r.check(r.accounts.Create("root", strings.NewReader(password), false))
	r.check(r.accounts.SetAccess(r.t.Context(), "root", "admin"))
	return r
}

func (r *realm) stranger(headers map[string]string) *apiClient {
	jar, err := cookiejar.New(nil)
	r.check(err)
	return &apiClient{r, http.Client{Jar: jar}, headers}
}

func (r *realm) administrator() *apiClient {
	r.t.Helper()
	api := r.stranger(nil)
	api.do("POST /api/session", fields{"name": "root", "password": password}, nil)
	return api
}

func (api *apiClient) withToken(name, scope string) *apiClient {
	var made struct{ Token string }
	api.do("POST /api/tokens", fields{"name": name, "scope": scope}, &made)
	return api.r.stranger(map[string]string{"Authorization": "Bearer " + made.Token})
}

// send takes a route such as "GET /api/status".
func (api *apiClient) send(route string, body any) (status int, header http.Header, text string) {
	r := api.r
	r.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	sent, err := json.Marshal(body)
	r.check(err)
	request, err := http.NewRequestWithContext(r.t.Context(), method, "http://"+r.bound.HTTP+path, bytes.NewReader(sent))
	r.check(err)
	request.Header.Set("Content-Type", "application/json")
	for name, value := range api.headers {
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := api.client.Do(request)
	r.check(err)
	defer response.Body.Close()
	received, err := io.ReadAll(response.Body)
	r.check(err)
	return response.StatusCode, response.Header, string(received)
}

// answers checks the status and a part of the answer.
func (api *apiClient) answers(route string, body any, status int, part string) {
	api.r.t.Helper()
	if got, _, text := api.send(route, body); got != status || !strings.Contains(text, part) {
		api.r.t.Errorf("%s %v: got %d %s, want %d and %q", route, body, got, text, status, part)
	}
}

// do expects success, and decodes the answer unless into is nil.
func (api *apiClient) do(route string, body, into any) {
	api.r.t.Helper()
	status, _, text := api.send(route, body)
	if status != http.StatusOK {
		api.r.t.Fatalf("%s: %d %s", route, status, text)
	}
	if into != nil {
		api.r.check(json.Unmarshal([]byte(text), into))
	}
}

// until waits for an answer to contain a text.
func (api *apiClient) until(route, part string) {
	api.r.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if _, _, text := api.send(route, nil); strings.Contains(text, part) {
			return
		} else if time.Now().After(end) {
			api.r.t.Fatalf("%s never had %q: %s", route, part, text)
		}
	}
}

type evaluation struct {
	Printed      []string
	Value, Error string
}

// eval runs code in the starter world. more are further fields of the request.
func (api *apiClient) eval(code string, more ...any) (result evaluation) {
	api.r.t.Helper()
	request := fields{"code": code, "world": fields{"map": 0}}
	for i := 0; i < len(more); i += 2 {
		request[fmt.Sprint(more[i])] = more[i+1]
	}
	api.do("POST /api/eval", request, &result)
	return result
}
