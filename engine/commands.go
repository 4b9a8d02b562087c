package engine

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"text/tabwriter"

	"realmsmith/engine/internal/control"
	"realmsmith/engine/internal/game"
	"realmsmith/engine/internal/script"
)

type (
	none        struct{}
	kickRequest struct {
		Account uint32
		Reason  string
	}
)

// What other commands may ask of a running server.
const (
	pingCommand      control.Command[none, none]            = "ping"
	kickCommand      control.Command[kickRequest, bool]     = "kick"
	reloadCommand    control.Command[none, game.Reloaded]   = "reload"
	movePacksCommand control.Command[[]move, game.Reloaded] = "move-packs"
)

func (s *server) commands() http.Handler {
	mux := http.NewServeMux()
	pingCommand.Handle(mux, func(none) (none, error) { return none{}, nil })
	kickCommand.Handle(mux, func(kick kickRequest) (bool, error) { return s.kick(kick.Account, kick.Reason) })
	stopCommand.Handle(mux, s.orderStop)
	goProfileCommand.Handle(mux, takeGoProfiles)
	if s.game == nil {
		mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "this process is only a login server, and has no packs; use the data folder of another node", http.StatusConflict)
		})
		return mux
	}
	reloadCommand.Handle(mux, func(none) (game.Reloaded, error) { return s.game.Reload() })
	profileCommand.Handle(mux, func(none) ([]script.Timing, error) { return s.game.Profile(), nil })
	movePacksCommand.Handle(mux, func(moves []move) (game.Reloaded, error) {
		return s.game.ReloadAfter(func() (func() error, error) { return moveAll(moves) })
	})
	return mux
}

// Reload makes the server that runs on a data folder load its packs again.
func Reload(ctx context.Context, dataFolder string, output io.Writer) error {
	reloaded, err := reloadCommand.Call(ctx, dataFolder, none{})
	switch {
	case err != nil:
		return err
	case reloaded.Changed:
		fmt.Fprintf(output, "Reloaded in %d ms.\n", reloaded.Took.Milliseconds())
	default:
		fmt.Fprintf(output, "Reloaded in %d ms. The packs had not changed.\n", reloaded.Took.Milliseconds())
	}
	return nil
}

func newTable(output io.Writer) *tabwriter.Writer {
	return tabwriter.NewWriter(output, 0, 0, 2, ' ', 0)
}
