// Package config reads realmsmith.toml.
package config

import (
	"log/slog"
	"net/netip"
	"runtime"
	"time"

	"realmsmith/netcore/conn"
	"realmsmith/netcore/update"
)

// Config is the server's settings. keys.go says what each means.
type Config struct {
	RealmName, Greeting string
	MaxPlayers          int
	Rates               Rates

	LoginAddress, WorldAddress, HTTPAddress, PublicAddress string
	Proxies                                                []netip.Prefix
	TLS                                                    TLS
	Limits                                                 Limits
	Cluster                                                Cluster

	SendQueueBytes, ShedPercent, CompressFrom int
	NoDelay, CutBack, HugePages               bool

	// DatabaseURL is empty for SQLite in the data folder. It may hold a password.
	DatabaseURL string

	PacketLog string
	LogLevel  slog.Level
	Watch     bool

	StopWarning, StopTimeout time.Duration
	BackupEvery              time.Duration
	BackupsKept              int

	Seed               uint64
	Workers            int
	Tick, ScriptBudget time.Duration
	ViewDistance       float32
}

// Rates multiply what the rules give.
type Rates struct{ Experience, Drops, Money float32 }

// TLS says which listeners are enciphered, and with what.
type TLS struct {
	Certificate, Key   string
	Login, World, HTTP bool
}

// Limits are what clients are held to.
type Limits struct {
	Connections, PerAddress                int
	Loopback, CheckMovement                bool
	MessageBytes, MessagesPerSecond        int
	ContentRequestsPerSecond               int
	Handshake, Idle, Lockout, KeyLife      time.Duration
	FailuresPerAccount, FailuresPerAddress int
}

// Default returns the settings of a server with no file.
func Default() Config {
	return Config{
		RealmName:    "Realmsmith",
		Greeting:     "Welcome to Realmsmith.",
		Rates:        Rates{1, 1, 1},
		LoginAddress: "127.0.0.1:3724",
		WorldAddress: "127.0.0.1:8085",
		HTTPAddress:  "127.0.0.1:8080",
		Limits: Limits{
			Connections: 10_000, PerAddress: 200, CheckMovement: true, MessageBytes: conn.MaxClientBody, MessagesPerSecond: 500,
			Handshake: 15 * time.Second, Idle: 5 * time.Minute, Lockout: time.Minute, KeyLife: 24 * time.Hour,
			FailuresPerAccount: 10, FailuresPerAddress: 50, ContentRequestsPerSecond: 20,
		},
		Cluster:        Cluster{Roles: AllRoles, Lease: 6 * time.Second},
		SendQueueBytes: 1 << 20,
		ShedPercent:    25,
		CompressFrom:   update.DefaultCompressFrom,
		CutBack:        true,
		HugePages:      true,
		NoDelay:        true,
		Watch:          true,
		StopWarning:    2 * time.Second,
		StopTimeout:    30 * time.Second,
		BackupsKept:    7,
		Workers:        min(runtime.GOMAXPROCS(0), 4),
		Tick:           50 * time.Millisecond,
		ScriptBudget:   250 * time.Millisecond,
		ViewDistance:   100,
	}
}
