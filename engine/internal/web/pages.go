package web

import (
	"embed"
	"net/http"
	"path"
)

//go:embed pages
var pages embed.FS

// assetTypes does not depend on the system's table, which on Windows may call a script plain text.
var assetTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
}

// Page serves one file of the folder pages, such as "play/index.html".
func Page(name string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, err := pages.ReadFile("pages/" + name)
		contentType := assetTypes[path.Ext(name)]
		if err != nil || contentType == "" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", contentType)
		// After an upgrade, old modules must not meet new ones.
		w.Header().Set("Cache-Control", "no-cache")
		_, _ = w.Write(text) // fails only if the browser has gone
	})
}

func assets() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { Page(r.URL.Path).ServeHTTP(w, r) })
}
