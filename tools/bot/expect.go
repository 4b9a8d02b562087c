package bot

import (
	"fmt"
	"slices"
	"time"

	"realmsmith/netcore/msg"
)

// Expect claims the oldest message of type M that match accepts, whether it has already come or comes
// within timeout. A nil match accepts any. Match must not call the bot. Compressed messages arrive opened.
func Expect[M msg.Message](b *Bot, timeout time.Duration, match func(M) bool) (M, error) {
	return claim(b, 0, timeout, match)
}

// Ask sends a request, and is then Expect for the messages that come after it, within the bot's Timeout.
func Ask[M msg.Message](b *Bot, request msg.Message, match func(M) bool) (answer M, err error) {
	after := b.mark()
	if err := b.Send(request); err != nil {
		return answer, err
	}
	return claim(b, after, b.Timeout, match)
}

// Forget drops every message that has come so far, so that Expect finds only new ones.
func (b *Bot) Forget() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.inbox = nil
}

// Until waits for a condition, which is asked again after each message and may call the bot.
func (b *Bot) Until(timeout time.Duration, holds func() bool) error {
	deadline := time.NewTimer(timeout)
	defer deadline.Stop()
	for ended := false; ; {
		b.mu.Lock()
		changed := b.changed
		b.mu.Unlock()
		if holds() {
			return nil
		}
		if ended {
			return ErrDisconnected
		}
		select {
		case <-changed:
		case <-b.done:
			ended = true
		case <-deadline.C:
			return ErrTimeout
		}
	}
}

// mark returns the number of the latest message.
func (b *Bot) mark() uint64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.received
}

func claim[M msg.Message](b *Bot, after uint64, timeout time.Duration, match func(M) bool) (found M, err error) {
	err = b.Until(timeout, func() bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		for i, l := range b.inbox {
			if m, ok := l.message.(M); ok && l.number > after && (match == nil || match(m)) {
				found, b.inbox = m, slices.Delete(b.inbox, i, i+1)
				return true
			}
		}
		after = max(after, b.received)
		return false
	})
	if err != nil {
		return found, fmt.Errorf("waiting for %T: %w", found, err)
	}
	return found, nil
}
