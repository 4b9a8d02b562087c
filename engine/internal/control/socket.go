package control

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"syscall"
)

const (
	socketName = "control.sock"
	// maxSocketPath is what a socket's address holds on macOS, the least of any system.
	maxSocketPath = 103
	// refusedOnWindows is WSAECONNREFUSED.
	refusedOnWindows = syscall.Errno(10061)
)

// Listen opens the folder's socket, in place of any that a crash left. The caller holds the folder's lock.
func Listen(folder string) (net.Listener, error) {
	path := filepath.Join(folder, socketName)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	socket, err := withShortAddress(folder, net.ListenUnix)
	if err != nil {
		return nil, fmt.Errorf("open the control socket: %w", err)
	}
	socket.SetUnlinkOnClose(false) // the name it was bound by may be gone
	listener := removing{socket, path}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// removing is a listener that deletes its socket's file when it closes.
type removing struct {
	net.Listener
	path string
}

func (r removing) Close() error {
	if err := r.Listener.Close(); err != nil {
		return err
	}
	return os.Remove(r.path)
}

func dial(folder string) (net.Conn, error) {
	conn, err := withShortAddress(folder, func(network string, address *net.UnixAddr) (net.Conn, error) {
		return net.Dial(network, address.Name)
	})
	if err == nil {
		return conn, nil
	}
	// Windows has errors of its own for both cases.
	_, absent := os.Lstat(filepath.Join(folder, socketName))
	if errors.Is(absent, fs.ErrNotExist) || errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, refusedOnWindows) {
		return nil, fmt.Errorf("%w %s; start one, or name its folder with --data", ErrNotRunning, folder)
	}
	return nil, err
}

// withShortAddress opens the folder's socket, through a temporary link if its own path is too long.
func withShortAddress[T any](folder string, open func(string, *net.UnixAddr) (T, error)) (socket T, err error) {
	if folder, err = filepath.Abs(folder); err != nil {
		return socket, err
	}
	if len(filepath.Join(folder, socketName)) > maxSocketPath {
		temporary, err := os.MkdirTemp("", "realmsmith")
		if err != nil {
			return socket, err
		}
		defer os.RemoveAll(temporary)
		link := filepath.Join(temporary, "data")
		if err := os.Symlink(folder, link); err != nil {
			return socket, fmt.Errorf("the data folder's path is too long for a socket; move it to a shorter one: %w", err)
		}
		folder = link
	}
	return open("unix", &net.UnixAddr{Net: "unix", Name: filepath.Join(folder, socketName)})
}
