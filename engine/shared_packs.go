package engine

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"realmsmith/content"
	"realmsmith/engine/internal/cluster"
	"realmsmith/engine/internal/edition"
	"realmsmith/engine/internal/game"
	"realmsmith/scripts"
)

// sharedPacks keeps a node's packs folder in step with the packs in force in its cluster. It never overwrites changes
// that the cluster has not had.
type sharedPacks struct {
	data folder
	node *cluster.Node

	mu sync.Mutex
	// inStep is the digest that the folder had when it last agreed with the cluster. A file keeps it over restarts.
	inStep string
}

func (p *sharedPacks) lastInStep() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.inStep
}

func (p *sharedPacks) setInStep(digest string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.inStep = digest
}

// installed is the packs folder at one moment.
type installed struct {
	packs content.PackSet
	edition.Edition
}

func (f folder) readPacks() (found installed, err error) {
	if found.packs, err = content.FindPacks(scripts.Builtin, f.packs()); err != nil {
		return found, err
	}
	var list []*content.Pack
	for _, pack := range found.packs {
		list = append(list, pack)
	}
	found.Edition, err = edition.Of(list)
	return found, err
}

// catchUp comes before the first load. Changes made while the node was down count only if no other node is up.
func (p *sharedPacks) catchUp(ctx context.Context) error {
	marked, err := os.ReadFile(p.data.packsDigest())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil && !p.node.View().HasEdition && p.node.NATS.URL != "" {
		return fmt.Errorf("the database has been restored or replaced since this node last ran; first start the node whose data folder "+
			"was restored, or delete %s to put this one's packs in force", p.data.packsDigest())
	}
	p.inStep = string(marked)
	own, err := p.data.readPacks()
	if err != nil {
		return err
	}
	inForce := p.node.View().Edition
	if own.Digest() == p.inStep && p.node.View().HasEdition {
		_, err := p.install()
		return err
	}
	if p.inStep = inForce; own.Digest() == inForce {
		return nil
	}
	peer, err := p.node.Peer(ctx)
	switch {
	case peer == nil || err != nil:
	case len(own.Edition) == 0:
		_, err = p.install()
	default:
		err = fmt.Errorf("the packs in %s differ from those that the node %s runs; move them away, and this node will fetch the realm's", p.data.packs(), peer.Name)
	}
	return err
}

// share is game.Options.Share.
func (p *sharedPacks) share(packs []*content.Pack) (agree func() error, err error) {
	loaded, err := edition.Of(packs)
	return func() error {
		digest := loaded.Digest()
		if from := p.lastInStep(); digest != from || !p.node.View().HasEdition {
			encoded, err := loaded.Encode()
			if err == nil {
				err = p.node.Publish(from, digest, encoded)
			}
			if err != nil {
				return err
			}
		}
		p.setInStep(digest)
		p.node.Loaded(digest)
		if err := os.WriteFile(p.data.packsDigest(), []byte(digest), 0o600); err != nil {
			p.node.Log.Warn("cannot note which packs this node has", "error", err)
		}
		return nil
	}, err
}

// fetch unpacks an edition into a folder that the caller removes.
func (p *sharedPacks) fetch(digest string) (packs edition.Edition, dir string, err error) {
	encoded, err := p.node.Roster.Packs(digest)
	if err == nil {
		packs, err = edition.Decode(encoded)
	}
	if err == nil {
		dir, err = os.MkdirTemp(string(p.data), ".shared-")
	}
	if err == nil {
		err = packs.Unpack(dir)
	}
	return packs, dir, err
}

func (p *sharedPacks) consider(digest string, rules *game.Game) error {
	own, err := p.data.readPacks()
	if err != nil {
		return err
	}
	if own.Digest() != p.lastInStep() && own.Digest() != digest {
		return fmt.Errorf("%s has changes of its own; reload or undo them there first", p.data.packs())
	}
	_, dir, err := p.fetch(digest)
	defer os.RemoveAll(dir)
	if err != nil {
		return err
	}
	return rules.Check(dir)
}

func (p *sharedPacks) follow(rules *game.Game) error {
	// If they do not load the node ends, and must have them when it starts again.
	_, err := rules.ReloadAfter(p.install)
	return err
}

// install puts the packs in force into the folder, for good.
func (p *sharedPacks) install() (undo func() error, _ error) {
	undo = func() error { return nil }
	digest, err := p.node.Edition()
	if err != nil {
		return undo, err
	}
	own, err := p.data.readPacks()
	if err == nil && own.Digest() != digest {
		err = p.replace(own, digest)
	}
	if err == nil {
		p.setInStep(digest)
	}
	return undo, err
}

func (p *sharedPacks) replace(own installed, digest string) error {
	wanted, dir, err := p.fetch(digest)
	defer os.RemoveAll(dir)
	if err != nil {
		return err
	}
	var out, in []move
	for name := range own.Edition {
		if own.Checksum(name) == wanted.Checksum(name) {
			continue
		}
		pack := own.packs[name]
		away := move{pack.Origin, filepath.Join(dir, ".old-"+name)}
		if own.Digest() != p.lastInStep() || !own.HoldsAllOf(pack) {
			if away, err = p.data.moveAway(pack); err != nil {
				return err
			}
		}
		out = append(out, away)
	}
	for name := range wanted {
		if own.Checksum(name) != wanted.Checksum(name) {
			in = append(in, move{filepath.Join(dir, name), filepath.Join(p.data.packs(), name)})
		}
	}
	_, err = moveAll(append(out, in...))
	return err
}
