package config

import (
	"errors"
	"net/url"
	"strings"
)

func databaseURL(into *string) setting {
	s := checked(into, func(text string) error {
		if text == "" {
			return nil
		}
		return CheckDatabaseURL(text)
	})
	s.get = func() any { return WithoutPassword(*into) }
	return s
}

// CheckDatabaseURL accepts a URL of PostgreSQL in which a password cannot be taken for another part. Its error does not
// quote the URL.
func CheckDatabaseURL(text string) error {
	address, err := url.Parse(text)
	if err == nil {
		_, err = url.ParseQuery(address.RawQuery)
	}
	if err != nil || !strings.HasPrefix(text, "postgres://") && !strings.HasPrefix(text, "postgresql://") ||
		strings.Count(text, "@") > 1 || strings.Contains(text, "@") != (address.User != nil) || strings.Contains(text, "#") {
		return errors.New(`must be a URL such as "postgres://USER@HOST:5432/DATABASE", with any of @ / ? # % in a password percent-encoded`)
	}
	return nil
}

// WithoutPassword returns a URL that CheckDatabaseURL accepts in a form that may be shown.
func WithoutPassword(databaseURL string) string {
	address, err := url.Parse(databaseURL)
	if err != nil {
		return ""
	}
	query, secret := address.Query(), false
	for name := range query {
		if strings.Contains(strings.ToLower(name), "password") {
			query.Del(name)
			address.RawQuery, secret = strings.ReplaceAll(query.Encode(), "+", "%20"), true
		}
	}
	if _, has := address.User.Password(); has {
		address.User, secret = url.User(address.User.Username()), true
	}
	if !secret {
		return databaseURL
	}
	return address.String()
}
