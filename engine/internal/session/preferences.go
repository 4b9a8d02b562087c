package session

import (
	"crypto/md5"
	"fmt"
	"math"

	"realmsmith/engine/internal/store"
	"realmsmith/netcore/msg"
)

const (
	// maxAccountData leaves room in one message for a file that does not compress.
	maxAccountData = msg.MaxBody - 1024
	// wholeAccountSlots has a bit for each of the client's files that its characters share: settings, key
	// bindings and macros.
	wholeAccountSlots = 1<<0 | 1<<2 | 1<<4
	accountDataSlots  = 8
)

// dataKey says where one of the client's files is kept. The client uploads them just after logging out,
// so a character's slots go with the one played last.
func (s *session) dataKey(slot uint32) (store.DataKey, error) {
	key := store.DataKey{Account: s.account.ID, Slot: slot}
	switch {
	case slot >= accountDataSlots:
		return key, fmt.Errorf("%w: there is no slot %d", errMalformed, slot)
	case wholeAccountSlots>>slot&1 != 0:
	case s.character == 0:
		return key, fmt.Errorf("%w: slot %d needs a character", errMalformed, slot)
	default:
		key.Character = s.character
	}
	return key, nil
}

func (s *session) storeAccountData(request *msg.ClientUpdateAccountData) error {
	key, err := s.dataKey(request.Slot)
	if err != nil {
		return err
	}
	if len(request.Data) > maxAccountData {
		return fmt.Errorf("%w: %d bytes are too many", errMalformed, len(request.Data))
	}
	s.reportUnsaved("the client's settings", s.server.Store.SetAccountData(key, request.Data))
	return nil
}

func (s *session) sendAccountData(request *msg.ClientRequestAccountData) error {
	if _, err := s.dataKey(request.Slot); err != nil {
		return err
	}
	files, err := s.server.Store.AccountData(s.account.ID, s.character)
	if err != nil {
		return err
	}
	s.send(&msg.ServerUpdateAccountData{Slot: request.Slot, Data: files[request.Slot]})
	return nil
}

// accountDataDigests lets the client tell which of its files differ from those kept here.
func (s *session) accountDataDigests() (digests [accountDataSlots][md5.Size]byte, err error) {
	files, err := s.server.Store.AccountData(s.account.ID, s.character)
	for slot := range digests {
		if data := files[uint32(slot)]; len(data) > 0 {
			digests[slot] = md5.Sum(data)
		}
	}
	return digests, err
}

func (s *session) markTutorial(request *msg.ClientTutorialFlag) error {
	flags, word := s.tutorials, request.Tutorial/32
	if word >= uint32(len(flags)) {
		return fmt.Errorf("%w: there is no tutorial %d", errMalformed, request.Tutorial)
	}
	flags[word] |= 1 << (request.Tutorial % 32)
	s.setTutorials(flags)
	return nil
}

func (s *session) markAllTutorials(*msg.ClientTutorialClear) error {
	var flags [8]uint32
	for i := range flags {
		flags[i] = math.MaxUint32
	}
	s.setTutorials(flags)
	return nil
}

func (s *session) resetTutorials(*msg.ClientTutorialReset) error {
	s.setTutorials([8]uint32{})
	return nil
}

func (s *session) setTutorials(flags [8]uint32) {
	if flags != s.tutorials {
		s.tutorials = flags
		s.reportUnsaved("the tutorial flags", s.server.Store.SetTutorials(s.account.ID, flags))
	}
}

// reportUnsaved logs the loss of a preference, which is no reason to stop anyone playing.
func (s *session) reportUnsaved(what string, err error) {
	if err != nil {
		s.log().Error("cannot save "+what, "error", err)
	}
}
