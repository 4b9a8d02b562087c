package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// setter checks and stores a TOML value. Its error reads on from the key: "must be ...".
type setter func(value any) error

func whole[T ~int | ~int64 | ~uint64](into *T, low, high int64, unit T) setter {
	return func(value any) error {
		n, ok := value.(int64)
		if !ok || n < low || n > high {
			return fmt.Errorf("must be a whole number from %d to %d", low, high)
		}
		*into = T(n) * unit
		return nil
	}
}

func number(into *float32, low, high float64) setter {
	return func(value any) error {
		if n, ok := value.(int64); ok {
			value = float64(n)
		}
		if n, ok := value.(float64); ok && n >= low && n <= high {
			*into = float32(n)
			return nil
		}
		return fmt.Errorf("must be a number from %g to %g", low, high)
	}
}

func onOff(into *bool) setter {
	return func(value any) error {
		on, ok := value.(bool)
		if !ok {
			return errors.New("must be true or false, without quotes")
		}
		*into = on
		return nil
	}
}

func checked(into *string, check func(string) error) setter {
	return func(value any) error {
		s, ok := value.(string)
		switch {
		case !ok:
			return errors.New("must be text in quotes")
		case strings.ContainsRune(s, utf8.RuneError):
			return errors.New("must be saved as UTF-8")
		case strings.ContainsRune(s, 0):
			return errors.New("must not hold a zero character")
		}
		*into = strings.ReplaceAll(s, "\r\n", "\n")
		return check(*into)
	}
}

func text(into *string, shortest, longest int) setter {
	return checked(into, func(s string) error {
		if length := utf8.RuneCountInString(s); length < shortest || length > longest {
			return fmt.Errorf("must be %d to %d characters long", shortest, longest)
		}
		return nil
	})
}

func level(into *slog.Level) setter {
	return checked(new(string), func(s string) error {
		if into.UnmarshalText([]byte(s)) != nil {
			return errors.New(`must be "debug", "info", "warn" or "error"`)
		}
		return nil
	})
}

func file(into *string, folder string) setter {
	return checked(into, func(s string) error {
		if strings.ContainsFunc(s, unicode.IsControl) {
			return errors.New("must not hold a control character; write a path with backslashes in single quotes")
		}
		if s != "" && !filepath.IsAbs(s) {
			*into = filepath.Join(folder, s)
		}
		return nil
	})
}

var hostName = regexp.MustCompile(`^[\w.-]+$`)

// CheckListenAddress accepts HOST:PORT, where an empty host is every interface and port 0 any free port.
func CheckListenAddress(address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, notAPort := strconv.ParseUint(port, 10, 16); err != nil || notAPort != nil || host != "" && !isHost(host) {
		return errors.New(`must be HOST:PORT, such as "127.0.0.1:3724", with a port from 0 to 65535`)
	}
	return nil
}

func isHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || hostName.MatchString(host)
}

func checkPublicAddress(address string) error {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, "1"
	}
	n, err := strconv.ParseUint(port, 10, 16)
	if address != "" && (err != nil || n == 0 || !isHost(host) || net.ParseIP(host).IsUnspecified()) {
		return errors.New(`must be a HOST or HOST:PORT that players can reach, such as "realm.example.org"`)
	}
	return nil
}
