package engine

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"text/tabwriter"
	"time"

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
	profileCommand   control.Command[none, []script.Timing] = "profile"
	movePacksCommand control.Command[[]move, game.Reloaded] = "move-packs"
)

func (s *server) commands() http.Handler {
	mux := http.NewServeMux()
	pingCommand.Handle(mux, func(none) (none, error) { return none{}, nil })
	kickCommand.Handle(mux, func(kick kickRequest) (bool, error) { return s.sessions.Kick(kick.Account, kick.Reason), nil })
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

// Profile prints what the scripts have cost the server that runs on a data folder, dearest first.
func Profile(ctx context.Context, dataFolder string, output io.Writer) error {
	timings, err := profileCommand.Call(ctx, dataFolder, none{})
	if err != nil {
		return err
	}
	table := newTable(output)
	fmt.Fprintln(table, "TOTAL\tLONGEST\tCALLS\tFAILURES\tHOOK\tSCRIPT")
	for _, t := range timings {
		fmt.Fprintf(table, "%v\t%v\t%d\t%d\t%s\t%s:%d\n",
			t.Total.Round(time.Microsecond), t.Longest.Round(time.Microsecond), t.Calls, t.Failures, t.Hook, t.File, t.Line)
	}
	return table.Flush()
}

func newTable(output io.Writer) *tabwriter.Writer {
	return tabwriter.NewWriter(output, 0, 0, 2, ' ', 0)
}
