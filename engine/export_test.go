package engine

import (
	"context"
	"net"
	"slices"
	"sync"
	"testing"
)

// ServeOverPipes runs a realm until the test ends, and returns what connects to its login and world servers. Nothing
// in it waits on the network, so it can run on testing/synctest's clock.
func ServeOverPipes(t *testing.T, options ServeOptions) (login, world func() net.Conn) {
	settings, err := options.settings()
	if err != nil {
		t.Fatal(err)
	}
	s := options.newServer(settings)
	// The realm list needs an address, which nobody dials.
	takeAddress := func() (err error) {
		s.listeners.world, err = s.bind("the world", settings.WorldAddress, false, nil)
		return err
	}
	t.Cleanup(func() {
		for _, resource := range slices.Backward(s.resources) {
			if err := resource.Close(); err != nil {
				t.Error(err)
			}
		}
	})
	for _, step := range []func() error{takeAddress, s.openStore, s.loadGame, s.prepareSessions} {
		if err := step(); err != nil {
			t.Fatal(err)
		}
	}
	gameContext, stopGame := context.WithCancel(context.WithoutCancel(t.Context()))
	var playing, serving sync.WaitGroup
	playing.Go(func() { s.game.Run(gameContext) })
	t.Cleanup(func() {
		serving.Wait()
		stopGame()
		playing.Wait()
	})
	pipeTo := func(handle func(context.Context, net.Conn)) func() net.Conn {
		return func() net.Conn {
			near, far := net.Pipe()
			serving.Go(func() { handle(t.Context(), far) })
			return near
		}
	}
	return pipeTo(s.sessions.Login.Handle), pipeTo(s.sessions.Handle)
}
