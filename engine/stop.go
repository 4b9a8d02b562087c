package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"realmsmith/engine/internal/control"
)

// StopOptions say when and how a running server is to stop.
type StopOptions struct {
	In time.Duration
	// Restart has it start again, with its settings and its import read anew.
	Restart bool
	// Cancel calls off the stop that is under way.
	Cancel bool
}

// stopCommand is answered with the notice.
const stopCommand control.Command[StopOptions, string] = "stop"

// Stop has the server that runs on a data folder count down to its players, and then stop.
// With no options it returns once the server has gone, so that a restore can follow.
func Stop(ctx context.Context, dataFolder string, options StopOptions, output io.Writer) error {
	if options.In < 0 {
		return errors.New("--in cannot be negative")
	}
	if _, err := (ServeOptions{Data: dataFolder}).settings(); options.Restart && err != nil {
		return fmt.Errorf("the server would not start again, so it stays up: %w", err)
	}
	notice, err := stopCommand.Call(ctx, dataFolder, options)
	if err != nil {
		return err
	}
	fmt.Fprintln(output, notice)
	if options == (StopOptions{}) {
		return folder(dataFolder).awaitRelease()
	}
	return nil
}

func (s *server) notice(o StopOptions, left time.Duration) string {
	subject, verb, when := "The realm", "shuts down", "now"
	if s.node != nil && len(s.node.View().Nodes) > 1 {
		subject = "This node of the realm"
	}
	if o.Restart {
		verb = "restarts"
	}
	switch left = left.Round(time.Second); {
	case o.Cancel:
		return subject + " stays up."
	case left >= 2*time.Minute:
		when = fmt.Sprintf("in %.0f minutes", left.Minutes())
	case left > time.Second:
		when = fmt.Sprintf("in %.0f seconds", left.Seconds())
	}
	return fmt.Sprintf("%s %s %s.", subject, verb, when)
}

// reminders are how long before a stop the players hear of it again.
var reminders = []time.Duration{
	time.Hour, 30 * time.Minute, 15 * time.Minute, 10 * time.Minute, 5 * time.Minute, 2 * time.Minute, time.Minute,
	30 * time.Second, 15 * time.Second, 5 * time.Second, 0,
}

// awaitStop returns when a countdown has run out, during which a node drains, or when the node is none any more.
// The end of ctx begins one that cannot be called off.
func (s *server) awaitStop(ctx context.Context) ending {
	var (
		order    StopOptions
		deadline time.Time
		reminder <-chan time.Time
	)
	for signal, orders := ctx.Done(), s.stopOrders; ; {
		select {
		case <-signal:
			if signal, orders = nil, nil; s.sessions.Count() == 0 {
				return stopping
			}
			order = StopOptions{In: s.settings.StopWarning}
			deadline = s.deadlineOf(order)
		case order = <-orders:
			deadline = s.deadlineOf(order)
		case <-reminder:
		case <-s.membership().Done():
			return expelled
		}
		left := time.Until(deadline)
		if left <= 0 && order.Restart {
			return restarting
		} else if left <= 0 {
			return stopping
		}
		notice := s.notice(order, left)
		s.log.Info(notice)
		s.sessions.Announce(notice)
		if s.node != nil {
			s.node.Drain(!order.Cancel)
		}
		if reminder = nil; !order.Cancel {
			next := slices.IndexFunc(reminders, func(before time.Duration) bool { return before == 0 || before < left-time.Second })
			reminder = time.After(left - reminders[next])
		}
	}
}

// deadlineOf leaves at least the time for the notice to reach the players.
func (s *server) deadlineOf(order StopOptions) time.Time {
	return time.Now().Add(max(order.In, 2*s.settings.Tick))
}

func (s *server) orderStop(order StopOptions) (notice string, _ error) {
	select {
	case s.stopOrders <- order:
		return s.notice(order, order.In), nil
	case <-time.After(time.Second):
		return "", errors.New("the server is starting or stopping")
	}
}
