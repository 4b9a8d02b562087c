package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// securityPolicy allows a page only this server's files and sockets. Trusted Types make it an error to turn a
// string into markup.
const securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// guard refuses what another site's page makes a browser send, and sets the headers that every answer has.
func guard(hosts []string, next http.Handler) http.Handler {
	names := []string{"localhost"}
	for _, host := range hosts {
		if name := hostName(host); name != "" {
			names = append(names, name)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", securityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		switch {
		case !isOwnHost(hostName(r.Host), names):
			http.Error(w, "this server does not go by that name; the public_address setting gives it one", http.StatusMisdirectedRequest)
		case isCrossSite(r):
			http.Error(w, "requests from other sites are refused", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func hostName(host string) string { return strings.ToLower((&url.URL{Host: host}).Hostname()) }

// isOwnHost stops DNS rebinding, which needs a name that somebody else controls. So any IP address will do.
func isOwnHost(name string, names []string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil || slices.Contains(names, name)
}

// isCrossSite lets through a link that is followed, and programs, which send neither header.
func isCrossSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		from, err := url.Parse(origin)
		return err != nil || !strings.EqualFold(from.Host, r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	followsLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate"
	return (site == "cross-site" || site == "same-site") && !followsLink
}
