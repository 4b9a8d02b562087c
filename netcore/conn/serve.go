package conn

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"
)

// acceptPause is the wait after a failure to accept, such as when the process has no descriptors left.
const acceptPause = 50 * time.Millisecond

// Serve runs handle on a goroutine for each connection, and closes the connection when handle returns.
// One that would exceed limit is closed at once. When ctx ends, Serve closes the listener and waits for
// the handlers, which must watch ctx themselves.
func Serve(ctx context.Context, listener net.Listener, limit int, handle func(context.Context, net.Conn)) {
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	var handlers sync.WaitGroup
	defer handlers.Wait()
	slots := make(chan struct{}, limit)
	for {
		transport, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(acceptPause)
			continue
		}
		select {
		case slots <- struct{}{}:
			handlers.Go(func() {
				handle(ctx, transport)
				<-slots
				_ = transport.Close()
			})
		default:
			_ = transport.Close()
		}
	}
}
