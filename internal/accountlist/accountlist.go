// Package accountlist reads a text file of accounts, one NAME:PASSWORD a line.
package accountlist

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Account is one line.
type Account struct {
	Name, Password string
	// Place is the file and the line, for messages.
	Place string
}

// Read returns a file's accounts, of which there is at least one. Empty lines do not count.
func Read(path string) ([]Account, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var accounts []Account
	seen := map[string]int{}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		name, password, found := strings.Cut(line, ":")
		account := Account{strings.ToUpper(strings.TrimSpace(name)), strings.TrimSpace(password), fmt.Sprint(path, ":", i+1)}
		if !found {
			return nil, fmt.Errorf("%s: a line must be NAME:PASSWORD", account.Place)
		}
		if first := seen[account.Name]; first != 0 {
			return nil, fmt.Errorf("%s: %s is on line %d already", account.Place, account.Name, first)
		}
		accounts, seen[account.Name] = append(accounts, account), i+1
	}
	if len(accounts) == 0 {
		return nil, fmt.Errorf("%s has no accounts", path)
	}
	return accounts, nil
}
