package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Roles are the parts of a realm that a process runs.
type Roles uint8

// The roles.
const (
	Login Roles = 1 << iota
	Gateway
	Realm
	World

	AllRoles = Login | Gateway | Realm | World
)

// RoleNames are in the order of the roles' bits.
var RoleNames = []string{"login", "gateway", "realm", "world"}

// ParseRoles takes names in any letter case. None is all.
func ParseRoles(names []string) (roles Roles, _ error) {
	for _, name := range names {
		index := slices.Index(RoleNames, strings.ToLower(strings.TrimSpace(name)))
		if index < 0 {
			return 0, fmt.Errorf("must be among %s, not %q", strings.Join(RoleNames, ", "), name)
		}
		roles |= 1 << index
	}
	if roles == 0 {
		return AllRoles, nil
	}
	return roles, nil
}

// Has reports whether it holds any of some roles.
func (r Roles) Has(some Roles) bool { return r&some != 0 }

// NeedContent is false for a login server alone.
func (r Roles) NeedContent() bool { return r != Login }

// Names is the reverse of ParseRoles.
func (r Roles) Names() []string {
	var names []string
	for index, name := range RoleNames {
		if r.Has(1 << index) {
			names = append(names, name)
		}
	}
	return names
}

// Cluster is a process's part in a realm of several.
type Cluster struct {
	NodeName string
	Roles    Roles
	Maps     []uint32
	Lease    time.Duration
	NATS     NATS
	// OtherRealms are the addresses of their databases.
	OtherRealms []string
}

// NATS is how to reach it. All but the URL are files.
type NATS struct{ URL, Credentials, CA, Certificate, Key string }

func listOf[T any](value any, wrong error) ([]T, error) {
	list, ok := value.([]any)
	typed := make([]T, len(list))
	for i := 0; ok && i < len(list); i++ {
		typed[i], ok = list[i].(T)
	}
	if !ok {
		return nil, wrong
	}
	return typed, nil
}

func roleList(into *Roles) setting {
	return setting{get: func() any { return into.Names() }, set: func(value any) error {
		names, err := listOf[string](value, errors.New(`must be a list, such as ["gateway", "login"]`))
		if err == nil {
			*into, err = ParseRoles(names)
		}
		return err
	}}
}

func mapList(into *[]uint32) setting {
	wrong := errors.New("must be a list of the numbers of maps, such as [0, 36]")
	return setting{get: func() any { return *into }, set: func(value any) error {
		numbers, err := listOf[int64](value, wrong)
		for _, number := range numbers {
			if number < 0 || number > math.MaxUint32 {
				return wrong
			}
			*into = append(*into, uint32(number))
		}
		return err
	}}
}

func databaseURLs(into *[]string) setting {
	shown := func() any {
		urls := []string{}
		for _, each := range *into {
			urls = append(urls, WithoutPassword(each))
		}
		return urls
	}
	return setting{get: shown, set: func(value any) error {
		urls, err := listOf[string](value, errors.New(`must be a list, such as ["postgres://USER@HOST/DATABASE"]`))
		for _, each := range urls {
			err = cmp.Or(err, CheckDatabaseURL(each))
			*into = append(*into, each)
		}
		return err
	}}
}

// natsServer has no room for a secret anywhere but before its @.
var natsServer = regexp.MustCompile(`^((?:nats|tls|wss?)://)(?:[^@/?#\s]+@)?([\w.:\[\]-]+)/?$`)

func natsURL(into *string) setting {
	s := checked(into, func(text string) error {
		for server := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			parts := natsServer.FindStringSubmatch(strings.TrimSpace(server))
			if _, err := url.Parse(strings.TrimSpace(server)); err != nil || parts == nil {
				return errors.New(`must be a URL such as "tls://USER:PASSWORD@HOST:4222", with any of @ / ? # % , in a password percent-encoded`)
			}
		}
		return nil
	})
	s.get = func() any {
		var shown []string
		for server := range strings.SplitSeq(*into, ",") {
			shown = append(shown, natsServer.ReplaceAllString(strings.TrimSpace(server), "$1$2"))
		}
		return strings.Join(shown, ",")
	}
	return s
}
