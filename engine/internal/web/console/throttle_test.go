package console

import (
	"fmt"
	"testing"
	"time"
)

func TestFailuresAreLimitedPerAddress(t *testing.T) {
	var limits throttle
	now := time.Now()
	for i := range perAddress.burst {
		if limits.attempt(now, "192.0.2.1:1", "ROOT", true) > 0 || limits.attempt(now, fmt.Sprintf("[2001:db8::%d]:1", i), fmt.Sprint(i), false) > 0 {
			t.Fatalf("attempt %d was refused", i)
		}
	}
	if wait := limits.attempt(now, "[2001:db8::99]:2", "ROOT", true); wait != perAddress.every {
		t.Errorf("the right password from a network that has been guessing waits %v", wait)
	}
	if limits.attempt(now, "192.0.2.1:1", "ROOT", true) > 0 || limits.attempt(now.Add(perAddress.every+time.Second), "[2001:db8::1]:1", "ROOT", true) > 0 {
		t.Error("another address, or a later attempt, was refused")
	}
}

func TestFailuresAreLimitedPerAccountAndForgotten(t *testing.T) {
	var limits throttle
	now, allowed := time.Now(), 0
	for i := range 100 {
		if limits.attempt(now, fmt.Sprintf("192.0.2.%d:1", i), "ROOT", false) == 0 {
			allowed++
		}
	}
	if allowed != perAccount.burst {
		t.Errorf("%d guesses were allowed", allowed)
	}
	if limits.attempt(now.Add(time.Hour), "192.0.2.1:1", "ROOT", true) > 0 || len(limits.failures) > 0 {
		t.Errorf("an hour later, %d limits are left", len(limits.failures))
	}
}
