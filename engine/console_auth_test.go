package engine_test

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestConsoleAuthentication(t *testing.T) {
	r := newRealm(t, "anna").withAdministrator().start()
	root := r.administrator()
	site, monitor := root.withToken("site", "accounts"), root.withToken("monitor", "metrics")
	for _, step := range []func(*realm, *apiClient, *apiClient, *apiClient){
		everyDocumentedRouteIsClosed, otherSitesAreKeptOut, tokensKeepToTheirScope, loginsEnd, failedLoginsAreLimited,
	} {
		step(r, root, site, monitor)
	}
	for _, secret := range []string{password, "rsm_", "hunter2"} {
		r.lacks(strings.ToUpper(r.log.String()), strings.ToUpper(secret))
	}

	r.restart()
	root.answers("GET /api/status", nil, http.StatusUnauthorized, "log in")
	site.answers("POST /api/accounts", fields{"name": "later", "password": password}, http.StatusOK, "LATER")
	r.administrator().do("DELETE /api/tokens/site", nil, nil)
	site.answers("POST /api/accounts", fields{"name": "never", "password": password}, http.StatusUnauthorized, "revoked")
}

func everyDocumentedRouteIsClosed(r *realm, root, _, monitor *apiClient) {
	manual, err := os.ReadFile("../docs/console.md")
	r.check(err)
	routes := regexp.MustCompile("(?m)^\\| `([A-Z]+ /api/[^`?]+)").FindAllStringSubmatch(string(manual), -1)
	r.equal(len(routes) > 25, true)
	for _, match := range routes {
		if route := match[1]; route != "POST /api/session" {
			r.stranger(nil).answers(route, fields{}, http.StatusUnauthorized, "log in")
			monitor.answers(route, fields{}, http.StatusForbidden, "scope")
		}
		if match[1] != "DELETE /api/session" {
			_, _, text := root.send(match[1], "no body that any route takes")
			r.lacks(text, "the API has no")
		}
	}
	root.answers("GET /api/nothing", nil, http.StatusNotFound, "the API has no")
}

func otherSitesAreKeptOut(r *realm, root, _, _ *apiClient) {
	_, header, _ := r.stranger(map[string]string{"Origin": "https://" + r.bound.HTTP}).send("POST /api/session", fields{"name": "Root", "password": password})
	for _, attribute := range []string{"HttpOnly", "SameSite=Strict", "Path=/api", "Secure"} {
		r.contains(header.Get("Set-Cookie"), attribute)
	}
	r.equal(header.Get("Cache-Control"), "no-store")
	for _, c := range []struct {
		name, value string
		want        int
	}{
		{"Origin", "http://other.test", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"Host", "other.test", http.StatusMisdirectedRequest},
		{"Content-Type", "text/plain", http.StatusUnsupportedMediaType},
	} {
		root.headers = map[string]string{c.name: c.value}
		root.answers("POST /api/accounts", fields{"name": "forged", "password": password}, c.want, "")
	}
	root.headers = nil
	root.answers("GET /api/accounts?search=forged", nil, http.StatusOK, `"total":0`)
	root.answers("POST /api/eval", fields{"code": strings.Repeat(" ", 70_000)}, http.StatusBadRequest, "too large")
}

func tokensKeepToTheirScope(r *realm, root, site, monitor *apiClient) {
	site.answers("POST /api/accounts", fields{"name": "bert", "password": "hunter2"}, http.StatusOK, `"player"`)
	site.do("POST /api/accounts/password", fields{"name": "bert", "password": password}, nil)
	_, err := r.logIn("bert", password)
	r.check(err)
	site.answers("POST /api/accounts", fields{"name": "Bert", "password": password}, http.StatusConflict, "already exists")
	site.answers("POST /api/accounts", fields{"name": "a b", "password": password}, http.StatusBadRequest, "space")
	site.answers("POST /api/accounts", fields{"name": "carl"}, http.StatusBadRequest, "password is empty")
	site.answers("POST /api/accounts", fields{"name": "carl", "password": password, "access": "gm"}, http.StatusForbidden, "players")
	site.answers("POST /api/accounts/password", fields{"name": "root", "password": "hunter2"}, http.StatusForbidden, "players")
	site.answers("POST /api/eval", fields{"code": "1"}, http.StatusForbidden, "admin")
	root.withToken("deploy", "admin").answers("GET /api/tokens", nil, http.StatusOK, `"name":"site","scope":"accounts"`)
	root.answers("POST /api/tokens", fields{"name": "Site", "scope": "admin"}, http.StatusConflict, "already exists")
	root.answers("POST /api/tokens", fields{"name": "all", "scope": ""}, http.StatusBadRequest, "scope")

	r.stranger(nil).answers("GET /metrics", nil, http.StatusOK, "realmsmith_sessions")
	for client, want := range map[*apiClient]int{r.stranger(map[string]string{}): http.StatusUnauthorized, site: http.StatusUnauthorized, monitor: http.StatusOK} {
		client.headers["X-Forwarded-For"] = "192.0.2.1"
		client.answers("GET /metrics", nil, want, "")
	}
}

func loginsEnd(r *realm, root, _, _ *apiClient) {
	root.answers("POST /api/accounts/ban", fields{"name": "root"}, http.StatusBadRequest, "lock you out")
	root.answers("POST /api/accounts/access", fields{"name": "root", "access": "gm"}, http.StatusBadRequest, "lock you out")
	for name, end := range map[string]func(name string){
		"banned":  func(name string) { r.check(r.accounts.Ban(r.t.Context(), name, 0)) },
		"demoted": func(name string) { root.do("POST /api/accounts/access", fields{"name": name, "access": "gm"}, nil) },
		"changed": func(name string) { r.check(r.accounts.SetPassword(r.t.Context(), name, strings.NewReader("hunter2"))) },
	} {
		root.do("POST /api/accounts", fields{"name": name, "password": password, "access": "admin"}, nil)
		other := r.stranger(nil)
		other.do("POST /api/session", fields{"name": name, "password": password}, nil)
		other.do("GET /api/status", nil, nil)
		end(name)
		other.answers("GET /api/status", nil, http.StatusUnauthorized, "log in")
	}
	_, header, _ := r.stranger(nil).send("POST /api/session", fields{"name": "root", "password": password})
	cookie, _, _ := strings.Cut(header.Get("Set-Cookie"), ";")
	kept := r.stranger(map[string]string{"Cookie": cookie})
	kept.do("DELETE /api/session", nil, nil)
	kept.answers("GET /api/status", nil, http.StatusUnauthorized, "log in")
}

func failedLoginsAreLimited(r *realm, root, _, _ *apiClient) {
	guesser := r.stranger(nil)
	for name, tried := range map[string]string{"root": "hunter2", "hunter2": password, "anna": password, "banned": password} {
		guesser.answers("POST /api/session", fields{"name": name, "password": tried}, http.StatusUnauthorized, "not an administrator's")
	}
	// A slow machine earns a few more tries meanwhile.
	for tries := 0; ; tries++ {
		status, header, _ := guesser.send("POST /api/session", fields{"name": "root", "password": "hunter2"})
		if status == http.StatusTooManyRequests && header.Get("Retry-After") != "" {
			break
		}
		r.equal(tries < 10, true)
	}
	root.do("GET /api/status", nil, nil)
}
