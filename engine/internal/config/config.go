// Package config reads realmsmith.toml.
package config

import (
	"log/slog"
	"math"
	"runtime"
	"time"

	"realmsmith/netcore/update"
)

// Config is the server's settings.
type Config struct {
	RealmName, Greeting string

	LoginAddress, WorldAddress, HTTPAddress string
	// PublicAddress is the host, or host and port, that the realm list names. It may be empty.
	PublicAddress string
	// SendQueueBytes is how much may wait for one client before it is disconnected.
	SendQueueBytes int
	// ShedPercent is how full that queue is when droppable messages begin to be shed.
	ShedPercent int
	// CompressFrom is the size of the smallest update that is compressed.
	CompressFrom int
	NoDelay      bool
	// CutBack lets an overloaded worker send less.
	CutBack bool

	// PacketLog is a file, or empty for none.
	PacketLog string
	LogLevel  slog.Level
	Watch     bool

	// Seed is 0 for a random one.
	Seed               uint64
	Workers            int
	Tick, ScriptBudget time.Duration
	ViewDistance       float32
}

// Default returns the settings of a server with no file.
func Default() Config {
	return Config{
		RealmName:      "Realmsmith",
		Greeting:       "Welcome to Realmsmith.",
		LoginAddress:   "127.0.0.1:3724",
		WorldAddress:   "127.0.0.1:8085",
		HTTPAddress:    "127.0.0.1:8080",
		SendQueueBytes: 1 << 20,
		ShedPercent:    25,
		CompressFrom:   update.DefaultCompressFrom,
		CutBack:        true,
		NoDelay:        true,
		Watch:          true,
		Workers:        min(runtime.GOMAXPROCS(0), 4),
		Tick:           50 * time.Millisecond,
		ScriptBudget:   250 * time.Millisecond,
		ViewDistance:   100,
	}
}

// setters returns how each key of the file changes c.
func (c *Config) setters(dataFolder string) map[string]setter {
	return map[string]setter{
		"realm_name":          text(&c.RealmName, 1, 64),
		"greeting":            text(&c.Greeting, 0, 1000),
		"login_address":       checked(&c.LoginAddress, CheckListenAddress),
		"world_address":       checked(&c.WorldAddress, CheckListenAddress),
		"http_address":        checked(&c.HTTPAddress, CheckListenAddress),
		"public_address":      checked(&c.PublicAddress, checkPublicAddress),
		"send_queue_kb":       whole(&c.SendQueueBytes, 128, 65536, 1024),
		"shed_percent":        whole(&c.ShedPercent, 1, 100, 1),
		"compress_from_bytes": whole(&c.CompressFrom, 1, 65536, 1),
		"tcp_no_delay":        onOff(&c.NoDelay),
		"cut_back":            onOff(&c.CutBack),
		"packet_log":          file(&c.PacketLog, dataFolder),
		"log_level":           level(&c.LogLevel),
		"watch":               onOff(&c.Watch),
		"seed":                whole(&c.Seed, 0, math.MaxInt64, 1),
		"workers":             whole(&c.Workers, 1, 64, 1),
		"tick_ms":             whole(&c.Tick, 10, 1000, time.Millisecond),
		"script_budget_ms":    whole(&c.ScriptBudget, 10, 60_000, time.Millisecond),
		"view_distance":       number(&c.ViewDistance, 25, 500),
	}
}
