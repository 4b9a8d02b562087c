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

// setting is where a key's value is kept.
type setting struct {
	// set checks and stores a TOML value. Its error reads on from the key: "must be ...".
	set func(value any) error
	get func() any
	// bounds is a sentence with a space before it, or empty.
	bounds string
}

func whole[T ~int | ~int64 | ~uint64](into *T, low, high int64, unit T) setting {
	set := func(value any) error {
		n, ok := value.(int64)
		if !ok || n < low || n > high {
			return fmt.Errorf("must be a whole number from %d to %d", low, high)
		}
		*into = T(n) * unit
		return nil
	}
	return setting{set, func() any { return int64(*into / unit) }, fmt.Sprintf(" From %d to %d.", low, high)}
}

func number(into *float32, low, high float64) setting {
	set := func(value any) error {
		if n, ok := value.(int64); ok {
			value = float64(n)
		}
		if n, ok := value.(float64); ok && n >= low && n <= high {
			*into = float32(n)
			return nil
		}
		return fmt.Errorf("must be a number from %g to %g", low, high)
	}
	return setting{set, func() any { return *into }, fmt.Sprintf(" From %g to %g.", low, high)}
}

func onOff(into *bool) setting {
	return setting{get: func() any { return *into }, set: func(value any) error {
		on, ok := value.(bool)
		if !ok {
			return errors.New("must be true or false, without quotes")
		}
		*into = on
		return nil
	}}
}

func checked(into *string, check func(string) error) setting {
	return setting{get: func() any { return *into }, set: func(value any) error {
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
	}}
}

func text(into *string, shortest, longest int) setting {
	return checked(into, func(s string) error {
		if length := utf8.RuneCountInString(s); length < shortest || length > longest {
			return fmt.Errorf("must be %d to %d characters long", shortest, longest)
		}
		return nil
	})
}

func level(into *slog.Level) setting {
	name := strings.ToLower(into.String())
	return checked(&name, func(s string) error {
		if into.UnmarshalText([]byte(s)) != nil {
			return errors.New(`must be "debug", "info", "warn" or "error"`)
		}
		return nil
	})
}

func file(into *string, folder string) setting {
	return checked(into, func(s string) (err error) {
		if strings.ContainsFunc(s, unicode.IsControl) {
			return errors.New("must not hold a control character; write a path with backslashes in single quotes")
		}
		if s != "" && !filepath.IsAbs(s) {
			*into, err = filepath.Abs(filepath.Join(folder, s))
		}
		return err
	})
}

func networks(into *[]netip.Prefix) setting {
	wrong := errors.New(`must be a list of addresses or networks, such as ["10.0.0.2", "192.168.1.0/24"]`)
	return setting{get: func() any { return *into }, set: func(value any) error {
		list, ok := value.([]any)
		if !ok {
			return wrong
		}
		for _, each := range list {
			written, _ := each.(string)
			if address, err := netip.ParseAddr(written); err == nil {
				written = netip.PrefixFrom(address, address.BitLen()).String()
			}
			network, err := netip.ParsePrefix(written)
			if err != nil {
				return wrong
			}
			*into = append(*into, network)
		}
		return nil
	}}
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
