package config

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// key is one line of the file.
type key struct {
	name string
	setting
	meaning string
}

// keys returns those of the file, bound to c.
func (c *Config) keys(dataFolder string) []key {
	l, node := &c.Limits, &c.Cluster
	return []key{
		{"realm_name", text(&c.RealmName, 1, 64), "The name in the realm list."},
		{"greeting", text(&c.Greeting, 0, 1000), "Shown on entering the world."},
		{"max_players", whole(&c.MaxPlayers, 0, 1_000_000, 1), "Further players wait in a queue; staff do not. 0 is no limit."},
		{"experience_rate", number(&c.Rates.Experience, 0, 1000), "Multiplies all experience."},
		{"drop_rate", number(&c.Rates.Drops, 0, 1000), "Multiplies the chance of each item that drops on its own roll."},
		{"money_rate", number(&c.Rates.Money, 0, 1000), "Multiplies the coins in loot."},

		{"login_address", checked(&c.LoginAddress, CheckListenAddress), "Where the login server listens. Port 0 takes a free one."},
		{"world_address", checked(&c.WorldAddress, CheckListenAddress), "Where the world server listens."},
		{"http_address", checked(&c.HTTPAddress, CheckListenAddress), "Where the pages, the API, /healthz and /metrics are served."},
		{"public_address", checked(&c.PublicAddress, checkPublicAddress), "HOST or HOST:PORT of the world server for the realm list, behind a router or a proxy."},
		{"proxies", networks(&c.Proxies), "Addresses or networks that begin each connection with a PROXY header."},
		{"tls_certificate", file(&c.TLS.Certificate, dataFolder), "A PEM certificate chain, read again when it changes."},
		{"tls_key", file(&c.TLS.Key, dataFolder), "Its PEM key."},
		{"http_tls", onOff(&c.TLS.HTTP), "Serve HTTPS in place of HTTP."},
		{"login_tls", onOff(&c.TLS.Login), "TLS on the login port. The game's own client cannot use it."},
		{"world_tls", onOff(&c.TLS.World), "TLS on the world port. The game's own client cannot use it."},

		{"max_connections", whole(&l.Connections, 1, 1_000_000, 1), "Connections to each of the login, world and HTTP servers."},
		{"max_connections_per_address", whole(&l.PerAddress, 1, 1_000_000, 1), "Connections to the game from one address, or one IPv6 /64, and as many again to HTTP."},
		{"limit_loopback", onOff(&l.Loopback), "Hold this machine to the limits for each address too."},
		{"handshake_timeout_s", whole(&l.Handshake, 1, 600, time.Second), "The time from connecting to proving who one is."},
		{"idle_timeout_s", whole(&l.Idle, 1, 86_400, time.Second), "The silence that ends a session. The game's client pings every 30 seconds."},
		{"max_message_kb", whole(&l.MessageBytes, 1, 63, 1024), "The largest message from a client."},
		{"max_messages_per_second", whole(&l.MessagesPerSecond, 10, 1_000_000, 1), "From one client, which may use five seconds' worth at once."},
		{"max_content_requests_per_second", whole(&l.ContentRequestsPerSecond, 1, 1_000_000, 1), "From the browsers of one address, which may use five seconds' worth at once."},
		{"max_failed_logins_per_account", whole(&l.FailuresPerAccount, 1, 1_000_000, 1), "Wrong passwords for one name before it is locked out."},
		{"max_failed_logins_per_address", whole(&l.FailuresPerAddress, 1, 1_000_000, 1), "Wrong passwords from one address before it is locked out."},
		{"lockout_s", whole(&l.Lockout, 1, 86_400, time.Second), "How long a lock-out lasts, and how long it takes for one failure to be forgotten."},
		{"session_key_h", whole(&l.KeyLife, 1, 720, time.Hour), "How long after a login its key still opens a session."},
		{"check_movement", onOff(&l.CheckMovement), "Put back players who move in a way that the game does not allow."},

		{"database_url", databaseURL(&c.DatabaseURL), "A PostgreSQL database, in place of realm.db in the data folder. A password in it is not shown here."},
		{"other_realms", databaseURLs(&node.OtherRealms), "The databases of further realms for this login server to list."},
		{"roles", roleList(&node.Roles), "The parts of the realm that this process runs. Fewer than all need nats_url."},
		{"maps", mapList(&node.Maps), "The maps that this world node runs in preference to other nodes."},
		{"node_name", text(&node.NodeName, 0, 64), "What logs and the console call this process. By default its host and its data folder."},
		{"lease_s", whole(&node.Lease, 2, 600, time.Second), "How long a node may be silent before the others take over its work."},
		{"nats_url", natsURL(&node.NATS.URL), "The NATS servers that the nodes talk over, with commas between. A password or token is not shown here."},
		{"nats_credentials", file(&node.NATS.Credentials, dataFolder), "A NATS .creds file, in place of a password."},
		{"nats_ca", file(&node.NATS.CA, dataFolder), "The PEM certificate of a private authority for NATS's TLS."},
		{"nats_certificate", file(&node.NATS.Certificate, dataFolder), "A PEM certificate to show to NATS."},
		{"nats_key", file(&node.NATS.Key, dataFolder), "Its PEM key."},

		{"watch", onOff(&c.Watch), "Reload when a file under packs/ changes."},
		{"log_level", level(&c.LogLevel), "debug, info, warn or error."},
		{"packet_log", file(&c.PacketLog, dataFolder), "A file that gets every world message, for a bug report."},
		{"stop_warning_s", whole(&c.StopWarning, 0, 3600, time.Second), "How long players are warned after SIGINT or SIGTERM."},
		{"stop_timeout_s", whole(&c.StopTimeout, 1, 3600, time.Second), "How long saving may then take before the server gives up."},
		{"backup_every_h", whole(&c.BackupEvery, 0, 8760, time.Hour), "Hours between backups into backups/. 0 makes none."},
		{"backups_kept", whole(&c.BackupsKept, 1, 10_000, 1), "How many of those are kept."},

		{"seed", whole(&c.Seed, 0, math.MaxInt64, 1), "Seeds the rules' random numbers. 0 picks one at each start."},
		{"workers", whole(&c.Workers, 1, 64, 1), "Threads that run maps. One map never uses more than one."},
		{"tick_ms", whole(&c.Tick, 10, 1000, time.Millisecond), "The length of a tick."},
		{"view_distance", number(&c.ViewDistance, 25, 500), "How far players see, in yards."},
		{"script_budget_ms", whole(&c.ScriptBudget, 10, 60_000, time.Millisecond), "How long one call of a script may run."},
		{"send_queue_kb", whole(&c.SendQueueBytes, 128, 65536, 1024), "What may wait for one client before it is disconnected."},
		{"shed_percent", whole(&c.ShedPercent, 1, 100, 1), "How full that is when the client begins to miss droppable messages, such as emotes."},
		{"compress_from_bytes", whole(&c.CompressFrom, 1, 65536, 1), "The smallest object update that is compressed. 65536 compresses none."},
		{"huge_pages", onOff(&c.HugePages), "On Linux, a busy server asks for huge pages: less CPU, and somewhat more memory."},
		{"cut_back", onOff(&c.CutBack), "An overloaded worker sends less, rather than fall behind."},
		{"tcp_no_delay", onOff(&c.NoDelay), "false lets the system hold small writes back, for fewer packets and more latency."},
	}
}

// Print writes the settings as a file with comments, which Load reads back the same, but for a password.
func (c Config) Print(output io.Writer) error {
	for _, each := range c.keys("") {
		line, err := toml.Marshal(map[string]any{each.name: each.get()})
		if err == nil {
			_, err = fmt.Fprintf(output, "# %s%s\n%s\n", each.meaning, each.bounds, line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
