package engine

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"realmsmith/engine/internal/config"
	"realmsmith/engine/internal/hugepages"
	"realmsmith/engine/internal/web/play"
)

// ending is how one run of a server came to an end.
type ending uint8

const (
	neverStarted ending = iota
	stopping
	restarting
	expelled
)

// run serves until it is told to stop. The game stops last, since sessions need it to save and reloads to finish.
func (s *server) run(signal context.Context, ready func(Addresses)) (ending, error) {
	gameContext, stopGame := context.WithCancel(context.WithoutCancel(signal))
	defer stopGame()
	ctx, stopServing := context.WithCancel(gameContext)
	var playing, serving sync.WaitGroup
	if s.game != nil {
		playing.Go(func() { s.game.Run(gameContext) })
	}
	s.takeWork()
	s.startServing(ctx, &serving)
	commands := s.serveHTTP(s.listeners.control, s.commands())
	s.accepting.Store(true)
	ready(Addresses{Login: addressOf(s.listeners.login), World: addressOf(s.listeners.world), HTTP: addressOf(s.listeners.http)})

	end := s.awaitStop(signal)
	s.accepting.Store(false)
	stopServing()
	if end == expelled {
		s.log.Error("this node is out of the cluster", "reason", context.Cause(s.membership()))
	} else {
		s.log.Info("stopping; saving everyone")
	}
	stopped := make(chan struct{})
	go func() {
		if err := commands.Shutdown(gameContext); err != nil {
			s.log.Warn("cannot close the control socket", "error", err)
		}
		if serving.Wait(); s.node != nil {
			s.node.Retire()
		}
		stopGame()
		playing.Wait()
		close(stopped)
	}()
	var err error
	select {
	case <-stopped:
		s.log.Info("stopped")
	case <-time.After(s.settings.StopTimeout):
		err = fmt.Errorf("gave up saving after %v (stop_timeout_s); what had been saved before is whole", s.settings.StopTimeout)
	}
	return end, errors.Join(context.Cause(s.membership()), err)
}

func (s *server) startServing(ctx context.Context, serving *sync.WaitGroup) {
	if s.has(config.Gateway) {
		browsers := play.Mount(s.web, play.Options{RealmName: s.settings.RealmName, Catalog: s.game.Catalog, Terrain: s.ground})
		s.serveClients(ctx, serving, browsers.Login, browsers.World)
	}
	s.serveClients(ctx, serving, s.listeners.login, s.listeners.world)
	if s.watcher != nil {
		// A reload reports its own failures.
		serving.Go(func() { s.watcher.Run(ctx, func() { _, _ = s.game.ReloadIfChanged() }) })
	}
	serving.Go(func() { s.metrics.KeepHistory(ctx) })
	if s.settings.HugePages {
		serving.Go(func() {
			if err := hugepages.Keep(ctx); err != nil {
				s.log.Warn("no huge pages; set huge_pages = false to do without", "error", err)
			}
		})
	}
	serving.Go(func() { s.keepBackups(ctx) })
}
