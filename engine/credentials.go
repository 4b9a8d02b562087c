package engine

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store"
	"realmsmith/netcore/srp"
)

const (
	// credentialLength is as much as the client's login form takes, of a name and of a password.
	credentialLength  = 16
	administratorName = "ADMIN"
)

func newSecret(name, password string) store.Secret {
	return store.Secret(srp.NewSecret(name, password))
}

func checkAccountName(name string) error {
	if strings.ContainsAny(name, " :") {
		return fmt.Errorf("the account name %q holds a space or a colon", name)
	}
	return checkTypeable("account name", name)
}

// checkTypeable refuses what a player could not enter in the client. It does not quote text, which may be secret.
func checkTypeable(what, text string) error {
	switch {
	case text == "":
		return fmt.Errorf("the %s is empty", what)
	case strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }):
		return fmt.Errorf("the %s may hold only ASCII letters, digits and punctuation", what)
	case strings.TrimSpace(text) != text:
		return fmt.Errorf("the %s begins or ends with a space", what)
	case len(text) > credentialLength:
		return fmt.Errorf("the %s is longer than the %d characters that the game's client takes", what, credentialLength)
	}
	return nil
}

// readPassword returns the first line of input.
func readPassword(input io.Reader) (string, error) {
	text := transform.NewReader(io.LimitReader(input, 1024), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	line, err := bufio.NewReader(text).ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", fmt.Errorf("read the password: %w", err)
	}
	password := strings.TrimRight(line, "\r\n")
	return password, checkTypeable("password", password)
}

// ensureAdministrator gives a realm with no accounts its first, and shows the password this once.
func ensureAdministrator(db *store.Store, output io.Writer) error {
	if exists, err := db.HasAccounts(); exists || err != nil {
		return err
	}
	password := rand.Text()[:credentialLength]
	if _, err := db.CreateAccount(administratorName, newSecret(administratorName, password), saved.Administrator); errors.Is(err, store.ErrNameTaken) {
		return nil // another node has just made it
	} else if err != nil {
		return fmt.Errorf("make the first account: %w", err)
	}
	fmt.Fprintf(output, "Created an administrator. The password is shown only this once.\n  account:  %s\n  password: %s\n",
		administratorName, password)
	return nil
}
