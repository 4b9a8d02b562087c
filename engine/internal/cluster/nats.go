package cluster

import (
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
)

func (n *Node) connect() (*nats.Conn, error) {
	options := []nats.Option{
		nats.Name("realmsmith " + n.Report.Name), nats.NoEcho(), nats.NoCallbacksAfterClientClose(),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(250 * time.Millisecond), nats.PingInterval(2 * time.Second),
		nats.ReconnectJitter(pollTime, pollTime),
		// The links keep what has not arrived.
		nats.ReconnectBufSize(-1),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			n.Log.Error("cannot reach NATS; play pauses until it is back", "error", err)
		}),
		nats.ReconnectHandler(func(*nats.Conn) {
			n.Log.Info("NATS is back")
			n.nudge()
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { n.Log.Warn("NATS complains", "error", err) }),
	}
	if n.NATS.Credentials != "" {
		options = append(options, nats.UserCredentials(n.NATS.Credentials))
	}
	if n.NATS.CA != "" {
		options = append(options, nats.RootCAs(n.NATS.CA))
	}
	if n.NATS.Certificate != "" {
		options = append(options, nats.ClientCert(n.NATS.Certificate, n.NATS.Key))
	}
	connection, err := nats.Connect(n.NATS.URL, options...)
	if err != nil {
		return nil, fmt.Errorf("cannot connect to NATS (see nats_url and the other nats_ settings): %w", err)
	}
	return connection, nil
}

func (n *Node) subscribe() error {
	if n.nats == nil {
		return nil
	}
	if _, err := n.nats.Subscribe(n.subjectOf(n.id), n.receive); err != nil {
		return err
	}
	_, err := n.nats.Subscribe(n.subjectOf("all"), func(*nats.Msg) { n.nudge() })
	return err
}

func (n *Node) subjectOf(node any) string {
	return fmt.Sprint("realmsmith.", n.View().Cluster, ".", node)
}

func (n *Node) nudgeOthers() {
	if n.nats != nil && n.View() != nil {
		_ = n.nats.Publish(n.subjectOf("all"), nil) // it only saves them waiting
	}
}
