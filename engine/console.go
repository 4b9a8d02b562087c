package engine

import "realmsmith/engine/internal/web/console"

func (s *server) mountConsole() error {
	if s.game == nil {
		return nil
	}
	s.console = console.Mount(s.web, console.Options{
		RealmName: s.settings.RealmName, PacksDir: s.data.packs(), Tick: s.settings.Tick, ScriptBudget: s.settings.ScriptBudget,
		Store: s.store, Game: s.game, Node: s.node, Terrain: s.ground, Metrics: s.metrics, Log: s.log, Tail: &s.tail,
		Ready: s.accepting.Load, Kick: s.kick,
		CheckName: checkAccountName, CheckPassword: func(password string) error { return checkTypeable("password", password) },
	})
	return nil
}
