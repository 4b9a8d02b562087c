// Package play serves the browser client: its page, the WebSockets over which it speaks the game's protocol, and
// what the game's own client reads from its files. It knows no rule and no message.
package play

import (
	"net"
	"net/http"

	"realmsmith/content"
	"realmsmith/content/terrain"
	"realmsmith/engine/internal/web"
)

// Options say what the content routes read.
type Options struct {
	RealmName string
	// Catalog returns the current content.
	Catalog func() *content.Catalog
	// Terrain may be nil.
	Terrain *terrain.Terrain
}

// Listeners yield the browsers' connections, to be served like those of TCP.
type Listeners struct{ Login, World net.Listener }

// Mount adds the routes under /play, and makes / lead there.
func Mount(face *web.Face, options Options) Listeners {
	login, world := newSocketListener(), newSocketListener()
	face.Handle("GET /{$}", http.RedirectHandler("/play", http.StatusFound))
	face.Handle("GET /play/{$}", http.RedirectHandler("/play", http.StatusFound))
	face.Handle("GET /play", web.Page("play/index.html"))
	face.Handle("GET /play/login", login)
	face.Handle("GET /play/world", world)

	ground := newSurveyor(options)
	face.HandlePaced("GET /play/content/realm", answer(options.realm))
	face.HandlePaced("GET /play/content/rows/{kind}", answer(options.rows))
	face.HandlePaced("GET /play/content/triggers/{map}", answer(options.triggers))
	face.HandlePaced("GET /play/content/ground/{map}", answer(ground.patch))
	face.HandlePaced("GET /play/content/path/{map}", answer(ground.path))
	return Listeners{login, world}
}
