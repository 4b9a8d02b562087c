// Package console is the JSON API behind the console's page, and its authentication. docs/console.md describes it.
package console

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"mime"
	"net/http"
	"sync"
	"time"

	"realmsmith/content/terrain"
	"realmsmith/engine/internal/cluster"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/metrics"
	"realmsmith/engine/internal/seam"
	"realmsmith/engine/internal/store"
	"realmsmith/engine/internal/web"
	"realmsmith/netcore/gate"
)

const (
	maxBodyBytes = 64 << 10
	// answerTime is how long a worker has to answer, on top of the scripts' budget.
	answerTime = 10 * time.Second
)

// Options are the parts of a server that the console reaches.
type Options struct {
	RealmName, PacksDir string
	Tick, ScriptBudget  time.Duration

	Store *store.Store
	Game  *game.Game
	// Node is nil on SQLite.
	Node *cluster.Node
	// Terrain may be nil.
	Terrain *terrain.Terrain
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Tail    *Tail

	// Ready is false while the server starts or stops.
	Ready func() bool
	// Kick ends an account's session, and reports whether it had one.
	Kick func(account uint32, reason string) (bool, error)
	// CheckName and CheckPassword refuse what the game's client could not enter.
	CheckName, CheckPassword func(string) error
}

// Console serves the API.
type Console struct {
	Options
	logins   logins
	failures gate.Failures
	sampling sync.Mutex
}

// call is a request, and who made it.
type call struct {
	*http.Request
	caller
	response http.ResponseWriter
}

// endpoint returns what is sent as JSON. nil is an empty object.
type endpoint func(*call) (any, error)

type object = map[string]any

// Mount adds the page and the API to a server.
func Mount(face *web.Face, options Options) *Console {
	c := &Console{Options: options}
	// An account is allowed more failures than an address, so that one stranger cannot lock its owner out.
	c.failures.PerAddress = gate.Allowance{Burst: 5, Every: 12 * time.Second}
	c.failures.PerAccount = gate.Allowance{Burst: 20, Every: 6 * time.Second}
	face.Handle("GET /console", web.Page("console/index.html"))
	face.Handle("GET /console/{$}", http.RedirectHandler("/console", http.StatusFound))
	for needs, routes := range map[scope]map[string]endpoint{
		nobody: {"POST /api/session": with(c.logIn)},
		accountsScope: {
			"POST /api/accounts":          with(c.createAccount),
			"POST /api/accounts/password": c.changeAccount(c.setPassword),
		},
		adminScope: {
			"GET /api/session":    c.session,
			"DELETE /api/session": c.logOut,

			"GET /api/tokens":           c.listTokens,
			"POST /api/tokens":          with(c.createToken),
			"DELETE /api/tokens/{name}": c.deleteToken,

			"GET /api/accounts":         c.listAccounts,
			"POST /api/accounts/access": c.changeAccount(c.setAccess),
			"POST /api/accounts/ban":    c.changeAccount(c.ban),
			"POST /api/accounts/unban":  c.changeAccount(c.unban),
			"POST /api/accounts/kick":   c.changeAccount(func(*call, store.Account, accountChange) (string, error) { return "kicked", nil }),
			"GET /api/players":          c.listPlayers,
			"POST /api/announce":        with(c.announce),

			"GET /api/status":  c.status,
			"GET /api/nodes":   c.listNodes,
			"GET /api/errors":  c.listErrors,
			"GET /api/source":  c.source,
			"GET /api/profile": func(*call) (any, error) { return list(c.Game.Profile()), nil },
			"POST /api/reload": c.reload,
			"GET /api/log":     after(c.Tail.since),
			"GET /api/history": after(c.Metrics.History),

			"GET /api/worlds":                         c.listWorlds,
			"GET /api/worlds/{map}/{instance}":        c.survey,
			"GET /api/worlds/{map}/{instance}/{guid}": c.inspect,
			"POST /api/eval":                          with(c.evaluate),

			"GET /api/content":              c.search,
			"GET /api/content/{kind}/{id}":  c.explain,
			"GET /api/maps":                 c.listMaps,
			"GET /api/maps/{map}/spawns":    c.listSpawns,
			"GET /api/maps/{map}/relief":    c.relief,
			"GET /api/maps/{map}/new-spawn": c.newSpawn,

			"/api/": func(r *call) (any, error) { return nil, missing("the API has no %s %s", r.Method, r.URL.Path) },
		},
	} {
		for pattern, serve := range routes {
			face.Handle(pattern, c.handler(needs, serve))
		}
	}
	return c
}

func (c *Console) handler(needs scope, serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), answerTime+c.ScriptBudget)
		defer cancel()
		result, err := c.admit(&call{Request: r.WithContext(ctx), response: w}, needs, serve)
		if result == nil {
			result = object{}
		}
		status := http.StatusOK
		text, unwritable := json.Marshal(result)
		if err = errors.Join(err, unwritable); err != nil {
			status = statusOf(err)
			text, _ = json.Marshal(object{"error": err.Error()}) // a string cannot fail
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(status)
		_, _ = w.Write(append(text, '\n')) // fails only if the caller has gone
	}
}

func (c *Console) admit(r *call, needs scope, serve endpoint) (_ any, err error) {
	if !c.Ready() {
		return nil, refuse(http.StatusServiceUnavailable, "the server is starting or stopping")
	}
	if needs != nobody {
		if r.caller, err = c.authenticate(r.Request); err != nil {
			return nil, err
		}
		if !r.scope.covers(needs) {
			return nil, refuse(http.StatusForbidden, "this needs a token with the scope %s", needs)
		}
	}
	// No form can send this type, and another site's script only by a leave that is never given.
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); r.Method == http.MethodPost && kind != "application/json" {
		return nil, refuse(http.StatusUnsupportedMediaType, "the Content-Type must be application/json")
	}
	return serve(r)
}

// with gives an endpoint the request's body.
func with[T any](serve func(*call, T) (any, error)) endpoint {
	return func(r *call) (any, error) {
		var body T
		decoder := json.NewDecoder(http.MaxBytesReader(r.response, r.Body, maxBodyBytes))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&body); err != nil {
			return nil, invalid("cannot read the body: %s", err)
		}
		return serve(r, body)
	}
}

// after serves the entries of a series that the caller does not have yet.
func after[T any](since func(int64) []T) endpoint {
	return func(r *call) (any, error) {
		var last int64
		if text := r.FormValue("after"); text != "" {
			if _, err := fmt.Sscan(text, &last); err != nil {
				return nil, invalid("after must be a whole number")
			}
		}
		return list(since(last)), nil
	}
}

// list keeps an empty list from being written as null.
func list[T any](entries []T) []T { return append([]T{}, entries...) }

// refusal is an error with its HTTP status.
type refusal struct {
	error
	status int
}

func refuse(status int, format string, args ...any) error {
	return refusal{fmt.Errorf(format, args...), status}
}

func invalid(format string, args ...any) error { return refuse(http.StatusBadRequest, format, args...) }
func missing(format string, args ...any) error { return refuse(http.StatusNotFound, format, args...) }

func statusOf(err error) int {
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.status
	}
	return http.StatusInternalServerError
}

// ask puts a question to a worker or the realm.
func ask[T any](c *Console, r *call, to seam.Inbox, subject any) (T, error) {
	answer, err := seam.Ask[T](r.Context(), c.Game.Bus(), to, subject)
	if _, refused := errors.AsType[seam.Refusal](err); refused {
		return answer, missing("%w", err)
	} else if err != nil {
		return answer, refuse(http.StatusGatewayTimeout, "no answer in %v: the world is busy, or the code is still waiting", answerTime)
	}
	return answer, nil
}

// askWorld puts a question to the worker of a map.
func askWorld[T any](c *Console, r *call, world seam.WorldID, subject any) (answer T, err error) {
	route, err := c.Game.Bus().Locate(r.Context(), world)
	if err != nil {
		return answer, refuse(http.StatusServiceUnavailable, "%w", err)
	}
	return ask[T](c, r, route, subject)
}

// record logs who did something.
func (c *Console) record(r *call, action string, details ...any) {
	c.Log.Info("console: "+action, append(details, "by", r.who())...)
}
