package login

import (
	"fmt"

	"realmsmith/netcore/login/internal/packet"
)

// Result is the code by which the login server turns a client away.
type Result uint8

// The results. The game's client refuses to try again after the protocol's code for a wrong password, so
// that gets BadCredentials too.
const (
	AccountBanned    = Result(packet.ResultBanned)
	AccountSuspended = Result(packet.ResultSuspended)
	BadCredentials   = Result(packet.ResultUnknownAccount)
	WrongBuild       = Result(packet.ResultWrongVersion)
	Busy             = Result(packet.ResultBusy)
)

func (r Result) String() string {
	switch r {
	case AccountBanned:
		return "the account is banned"
	case AccountSuspended:
		return "the account is suspended"
	case BadCredentials:
		return "unknown account or wrong password"
	case WrongBuild:
		return fmt.Sprintf("the client is not build %d", Build)
	case Busy:
		return "too many logins have failed, or the accounts cannot be read"
	}
	return fmt.Sprintf("result %d", uint8(r))
}

// Refusal is a login that ended with a Result.
type Refusal struct{ Result Result } //nolint:errname // the noun already says that it is a failure

func (r Refusal) Error() string { return "login refused: " + r.Result.String() }

// refusal is the error for a result, or nil for success.
func refusal(result packet.Result) error {
	if result == packet.ResultSuccess {
		return nil
	}
	return Refusal{Result(result)}
}
