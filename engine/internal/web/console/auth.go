package console

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/srp"
)

const (
	cookieName  = "realmsmith_console"
	loginLength = 12 * time.Hour
	// tokenPrefix lets a scanner for leaked secrets know one.
	tokenPrefix = "rsm_"
)

// scope is what a caller may do.
type scope string

const (
	nobody        scope = ""
	metricsScope  scope = "metrics"
	accountsScope scope = "accounts"
	adminScope    scope = "admin"
)

func (s scope) covers(needed scope) bool { return s == adminScope || s == needed }

// caller has either an account or a token, by name.
type caller struct {
	account, token string
	scope          scope
}

func (c caller) who() string {
	if c.token != "" {
		return "token " + c.token
	}
	return c.account
}

// logins are the administrators who are logged in, by the hash of their cookie. They end with the server.
type logins struct {
	mu     sync.Mutex
	byHash map[[32]byte]login
}

type login struct {
	account string
	// secret is the password's, so that changing that ends the login.
	secret store.Secret
	ends   time.Time
}

func hashOf(secret string) [32]byte { return sha256.Sum256([]byte(secret)) }

func (l *logins) begin(account store.Account) (cookie string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byHash == nil {
		l.byHash = map[[32]byte]login{}
	}
	maps.DeleteFunc(l.byHash, func(_ [32]byte, old login) bool { return time.Now().After(old.ends) })
	cookie = rand.Text()
	l.byHash[hashOf(cookie)] = login{account.Name, account.Secret, time.Now().Add(loginLength)}
	return cookie
}

func (l *logins) find(cookie string) (login, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	found := l.byHash[hashOf(cookie)]
	return found, time.Now().Before(found.ends)
}

func (l *logins) end(cookie string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.byHash, hashOf(cookie))
}

func cookieOf(r *http.Request) string {
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

func (r *call) setCookie(value string, maxAge int) {
	http.SetCookie(r.response, &http.Cookie{
		Name: cookieName, Value: value, Path: "/api", MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		// The page's origin tells of a proxy that adds TLS.
		Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	})
}

func isAdministrator(account store.Account) bool {
	return account.Access == saved.Administrator && !account.Ban.InForce(time.Now())
}

// authenticate asks the store each time, since the command line changes accounts behind the server's back.
func (c *Console) authenticate(r *http.Request) (caller, error) {
	if kind, secret, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(kind, "Bearer") {
		token, err := c.Store.Token(hashOf(secret))
		if errors.Is(err, store.ErrNotFound) {
			return caller{}, refuse(http.StatusUnauthorized, "that token is unknown or has been revoked")
		}
		return caller{token: token.Name, scope: scope(token.Scope)}, err
	}
	if found, ok := c.logins.find(cookieOf(r)); ok {
		account, err := c.Store.Account(found.account)
		if err != nil || isAdministrator(account) && account.Secret == found.secret {
			return caller{account: account.Name, scope: adminScope}, err
		}
		c.logins.end(cookieOf(r))
	}
	return caller{}, refuse(http.StatusUnauthorized, "log in, or send a token")
}

// MayReadMetrics reports whether a request has a token for /metrics.
func (c *Console) MayReadMetrics(r *http.Request) bool {
	who, err := c.authenticate(r)
	return err == nil && who.scope.covers(metricsScope)
}

type credentials struct{ Name, Password string }

// logIn answers alike for an unknown name, a wrong password and an account that is no administrator's. It does not
// log a name that it does not know, which may be a password in the wrong field.
func (c *Console) logIn(r *call, given credentials) (any, error) {
	name := srp.Normalize(given.Name)
	account, err := c.Store.Account(name)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	right := srp.Secret(account.Secret).Matches(name, given.Password) && isAdministrator(account)
	if wait := c.failures.Attempt(time.Now(), r.RemoteAddr, name, right); wait > 0 {
		seconds := int(wait.Seconds()) + 1
		r.response.Header().Set("Retry-After", strconv.Itoa(seconds))
		return nil, refuse(http.StatusTooManyRequests, "too many failed logins; try again in %d s", seconds)
	}
	if !right {
		c.Log.Warn("console: failed login", "account", account.Name, "from", r.RemoteAddr)
		return nil, refuse(http.StatusUnauthorized, "that is not an administrator's name and password")
	}
	r.caller = caller{account: account.Name, scope: adminScope}
	r.setCookie(c.logins.begin(account), int(loginLength.Seconds()))
	c.record(r, "logged in", "from", r.RemoteAddr)
	return c.session(r)
}

func (*Console) session(r *call) (any, error) { return object{"name": r.who()}, nil }

func (c *Console) logOut(r *call) (any, error) {
	c.logins.end(cookieOf(r.Request))
	r.setCookie("", -1)
	return nil, nil
}

func (c *Console) listTokens(*call) (any, error) {
	tokens, err := c.Store.Tokens()
	return list(tokens), err
}

var tokenName = regexp.MustCompile(`^\w[\w.-]{0,39}$`)

func (c *Console) createToken(r *call, wanted struct{ Name, Scope string }) (any, error) {
	if !tokenName.MatchString(wanted.Name) {
		return nil, invalid("a token's name is up to 40 letters, digits, dots and dashes")
	}
	if !slices.Contains([]scope{metricsScope, accountsScope, adminScope}, scope(wanted.Scope)) {
		return nil, invalid("a token's scope is metrics, accounts or admin")
	}
	secret := tokenPrefix + rand.Text()
	err := c.Store.CreateToken(store.Token{Name: wanted.Name, Scope: wanted.Scope, Created: time.Now().UnixMilli()}, hashOf(secret))
	if errors.Is(err, store.ErrNameTaken) {
		return nil, refuse(http.StatusConflict, "the token %s already exists", wanted.Name)
	} else if err != nil {
		return nil, err
	}
	c.record(r, "created a token", "name", wanted.Name, "scope", wanted.Scope)
	return object{"token": secret}, nil
}

func (c *Console) deleteToken(r *call) (any, error) {
	err := c.Store.DeleteToken(r.PathValue("name"))
	if errors.Is(err, store.ErrNotFound) {
		return nil, missing("there is no such token")
	} else if err == nil {
		c.record(r, "revoked a token", "name", r.PathValue("name"))
	}
	return nil, err
}
