package engine_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"realmsmith/netcore/login"
)

func (r *realm) refuses(account, password string, want login.Result) {
	r.t.Helper()
	_, err := r.logIn(account, password)
	if refusal, _ := errors.AsType[login.Refusal](err); refusal.Result != want {
		r.t.Fatalf("got %v, want %v", err, want)
	}
}

func TestPasswordsAsPeoplePipeThem(t *testing.T) {
	r := newRealm(t, "Anna").start()
	for name, input := range map[string]string{
		"bare": "Pw 1", "newline": "Pw 1\n", "windows": "\ufeffPw 1\r\n\r\n", "utf16": "\xff\xfeP\x00w\x00 \x001\x00\r\x00\n\x00",
	} {
		r.check(r.accounts.Create(name, strings.NewReader(input), false))
		_, err := r.logIn(strings.ToUpper(name), "pW 1")
		r.check(err)
	}
}

func TestUnusableCredentialsAreRefused(t *testing.T) {
	r := newRealm(t)
	for _, test := range [][3]string{
		{"Bert", "", "password is empty"},
		{"Bert", "\nsecond line", "password is empty"},
		{"Bert", "secret \r\n", "begins or ends with a space"},
		{"Bert", "pässword", "only ASCII"},
		{"Bert", strings.Repeat("x", 17), "longer than the 16"},
		{"", password, "name is empty"},
		{"Be rt", password, "a space or a colon"},
		{"Be\trt", password, "only ASCII"},
		{strings.Repeat("x", 17), password, "longer than the 16"},
	} {
		r.fails(r.accounts.Create(test[0], strings.NewReader(test[1]), false), test[2])
	}
	r.fails(r.accounts.List(), "has no accounts yet")
	_, err := os.Stat(r.path("realm.db"))
	r.equal(errors.Is(err, os.ErrNotExist), true)

	r.check(r.accounts.Create("Bert", strings.NewReader(password), false))
	r.fails(r.accounts.Create("bERT", strings.NewReader(password), false), "BERT already exists")
	r.fails(r.accounts.Ban(t.Context(), "Nobody", 0), `no account "Nobody"`)
}

func TestBansAndPasswordsReachARunningServer(t *testing.T) {
	r := newRealm(t, "Anna", "Bert")
	r.check(r.accounts.Ban(t.Context(), "bert", time.Hour))
	r.start()
	r.refuses("Bert", password, login.AccountSuspended)

	anna := r.play("Anna")
	r.check(r.accounts.Ban(t.Context(), "anna", 0))
	r.disconnected(anna)
	r.refuses("Anna", password, login.AccountBanned)
	r.check(r.accounts.List())
	r.contains(r.output.String(), "has been disconnected")
	r.contains(r.output.String(), "ANNA  gm      banned\nBERT  gm      banned until 2")

	r.check(r.accounts.Unban("Anna"))
	anna = r.play("Anna")
	r.check(r.accounts.SetPassword(t.Context(), "anna", strings.NewReader("other")))
	r.disconnected(anna)
	r.refuses("Anna", password, login.BadCredentials)
	_, err := r.logIn("Anna", "other")
	r.check(err)
}
