// Package control lets commands reach the server that runs on a data folder: JSON over HTTP, on a
// socket in that folder that only its owner may use.
package control

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

// ErrNotRunning means that no server runs on the data folder.
var ErrNotRunning = errors.New("no server is running on the data folder")

// Command names a call and fixes its types for both ends.
type Command[Request, Reply any] string

// Handle makes mux answer the command.
func (c Command[Request, Reply]) Handle(mux *http.ServeMux, answer func(Request) (Reply, error)) {
	mux.HandleFunc("POST /"+string(c), func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		reply, err := answer(request)
		if err == nil {
			err = json.NewEncoder(w).Encode(reply)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
}

// Call runs the command in the server of a data folder, or returns ErrNotRunning.
func (c Command[Request, Reply]) Call(ctx context.Context, folder string, request Request) (reply Reply, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://control/"+string(c), bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	transport := &http.Transport{
		DisableKeepAlives: true,
		DialContext:       func(context.Context, string, string) (net.Conn, error) { return dial(folder) },
	}
	response, err := transport.RoundTrip(post)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return reply, fmt.Errorf("read the server's answer: %w", err)
	}
	if response.StatusCode != http.StatusOK {
		return reply, errors.New(strings.TrimSpace(string(body)))
	}
	err = json.Unmarshal(body, &reply)
	return reply, err
}
