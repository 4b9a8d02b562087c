package store

import (
	"errors"
	"strings"
	"testing"
	"time"

	"realmsmith/engine/internal/saved"
	"realmsmith/engine/internal/store/pgtest"
)

// behindRelay returns a store whose connection a test can break, and one whose connection stays.
func behindRelay(t *testing.T, patience time.Duration) (f, direct *fixture, relay *pgtest.Relay) {
	t.Parallel()
	direct = onPostgres(t)
	relay = pgtest.NewRelay(t, direct.url)
	return (&fixture{t: t, url: relay.URL, patience: patience, account: direct.account}).start(), direct, relay
}

func TestAnOutageHoldsSavesAndRefusesTheRest(t *testing.T) {
	for name, outage := range map[string]func(*pgtest.Relay){"cut": (*pgtest.Relay).Cut, "hung": (*pgtest.Relay).Hang} {
		t.Run(name, func(t *testing.T) {
			f, direct, relay := behindRelay(t, 3*time.Second)
			anna, bert := next(f.create("Anna"), f.item()), f.create("Bert")
			outage(relay)
			held := f.save(anna)
			f.fails(f.commit(saved.Transaction{Characters: []*saved.Character{next(bert)}}), ErrUnavailable)
			_, err := f.Account("ANNA")
			f.fails(err, ErrUnavailable)
			f.fails(f.CreateCharacter(f.draft("Cleo")), ErrUnavailable)
			f.equal(len(held), 0)
			f.equal(f.NewItemID() != 0 && f.NewSerial() != 0, true)

			relay.Mend()
			f.check(<-held)
			direct.holds(anna)
			f.holds(bert)
		})
	}
}

func TestAConnectionLostWhileIdleIsReplacedUnnoticed(t *testing.T) {
	f, _, relay := behindRelay(t, 0)
	anna := f.create("Anna")
	relay.Cut()
	relay.Mend()
	f.holds(anna)
	relay.Cut()
	relay.Mend()
	f.check(f.commit(saved.Transaction{Characters: []*saved.Character{next(anna)}}))
}

func TestACommitIsAnsweredOnlyWhenItsOutcomeIsKnown(t *testing.T) {
	for name, moment := range map[string]pgtest.Moment{
		"answer lost": pgtest.AfterCommit, "commit lost": pgtest.BeforeCommit, "server left waiting": pgtest.BeforeCommitUnnoticed,
	} {
		t.Run(name, func(t *testing.T) {
			f, direct, relay := behindRelay(t, 3*time.Second)
			sword := f.item()
			anna, bert := next(f.create("Anna", sword)), f.create("Bert")
			cut := relay.CutAt(moment)
			answer, refusal := make(chan error, 2), make(chan error, 2)
			f.inOneBatch(func() {
				letter := saved.Escrow{Key: "letter", Items: []saved.Item{sword}}
				f.Commit(saved.Transaction{Characters: []*saved.Character{anna}, Deposits: []saved.Escrow{letter}}, func(err error) { answer <- err })
				f.Save(bert, func(err error) { refusal <- err })
			})
			<-cut
			f.fails(f.commit(saved.Transaction{Deposits: []saved.Escrow{{Key: "later"}}}), ErrUnavailable)
			f.equal(len(answer), 0)
			f.equal(direct.escrow("letter") != nil, moment == pgtest.AfterCommit)

			relay.Mend()
			f.Flush()
			f.equal([]int{len(answer), len(refusal)}, []int{1, 1})
			f.check(<-answer)
			f.fails(<-refusal, saved.ErrConflict)
			direct.holds(anna)
			f.equal(direct.escrow("letter").Items, []saved.Item{sword})
			f.equal(direct.escrow("later") == nil, true)
		})
	}
}

func TestClosingDuringAnOutageAdmitsWhatIsUnknown(t *testing.T) {
	f, _, relay := behindRelay(t, 0)
	anna, bert := f.create("Anna"), f.create("Bert")
	cut := relay.CutAt(pgtest.AfterCommit)
	doubted := f.save(next(anna))
	<-cut
	held := f.save(next(bert))
	f.check(f.Close())
	f.fails(<-doubted, ErrInDoubt)
	f.fails(<-held, ErrUnavailable)
}

func TestSerialsRunOutInAnOutageAndComeBack(t *testing.T) {
	f, _, relay := behindRelay(t, 0)
	relay.Cut()
	for want := range uint32(serialBlock) {
		f.equal(f.NewSerial(), serialBlock+want+1) // the other store has the first block
	}
	f.equal(f.NewSerial(), uint32(0))
	relay.Mend()
	f.equal(f.serial(), uint32(2*serialBlock+1))
}

func TestAFrozenStoreLosesItsLocks(t *testing.T) {
	f, direct, _ := behindRelay(t, 3*time.Second)
	anna := f.create("Anna")
	stale, fresh := next(anna, f.item()), next(anna)
	frozen, thaw, result := make(chan struct{}, attempts), make(chan struct{}), make(chan error)
	go func() {
		result <- f.write(func(db database) error {
			err := errors.Join(f.apply(db, saved.Transaction{Characters: []*saved.Character{stale}}), db.flush())
			frozen <- struct{}{}
			<-thaw
			return err
		})
	}()
	<-frozen
	direct.check(<-direct.save(fresh))
	close(thaw)
	f.equal(<-result != nil, true)
	direct.holds(fresh)
}

func TestErrorsLeaveThePasswordOut(t *testing.T) {
	relay := pgtest.NewRelay(t, pgtest.NewDatabase(t))
	relay.Cut()
	address := strings.Replace(relay.URL, "@", ":hunter2@", 1)
	for _, url := range []string{address, address + "&connect_timeout=soon", strings.Replace(address, "hunter2", "%hunter2", 1)} {
		if _, err := OpenPostgres(url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got error %v", err)
		}
	}
}
