package hammer

import (
	"context"
	"time"
)

// pauseAfterFailure keeps a bot that is refused from spinning.
const pauseAfterFailure = time.Second

// loginStorm has every bot log in, enter the world and drop its connection, over and over.
type loginStorm struct {
	realm *realm
	tally *tally
}

func (*loginStorm) measures() string { return "logins" }

// join makes the character, half of them on each continent.
func (l *loginStorm) join(ctx context.Context, index int) (player, error) {
	race := raceOn(uint32(index % 2))
	b, _, err := l.realm.connect(ctx, index, race)
	if err != nil {
		return player{}, err
	}
	b.Close()
	logIn := func(ctx context.Context) error {
		b, guid, err := l.realm.connect(ctx, index, race)
		if err != nil {
			return err
		}
		defer b.Close()
		defer context.AfterFunc(ctx, b.Close)()
		b.IgnoreSurroundings(nil)
		_, err = b.Enter(guid)
		return err
	}
	return player{play: func(ctx context.Context) error {
		for ctx.Err() == nil {
			if err := l.tally.timed(func() error { return logIn(ctx) }); err != nil && ctx.Err() == nil {
				l.tally.fail(err)
				sleep(ctx, pauseAfterFailure)
			}
		}
		return nil
	}}, nil
}
