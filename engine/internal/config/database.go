package config

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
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

// SetDatabaseURL changes that one key of a settings file, which need not exist. It reports whether the file named
// another database.
func SetDatabaseURL(path, databaseURL string) (changed bool, err error) {
	const name = "database_url"
	document, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	var parser unstable.Parser
	var old string
	var written unstable.Range
	for parser.Reset(document); parser.NextExpression(); {
		expression := parser.Expression()
		if key := expression.Key(); expression.Kind == unstable.KeyValue && key.Next() && strings.EqualFold(string(key.Node().Data), name) {
			old, written = string(expression.Value().Data), expression.Raw
		}
	}
	if err := parser.Error(); err != nil {
		return false, fmt.Errorf("its settings are malformed: %w", err)
	}
	if old == databaseURL {
		return false, nil
	}
	line, err := toml.Marshal(map[string]string{name: databaseURL})
	if err != nil {
		return false, err
	}
	document = slices.Concat(document[:written.Offset], line, document[written.Offset+written.Length:])
	return true, os.WriteFile(path, document, 0o600)
}
