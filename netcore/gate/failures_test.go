package gate

import (
	"fmt"
	"testing"
	"time"
)

var perAddress, perAccount = Allowance{5, 12 * time.Second}, Allowance{20, 6 * time.Second}

func TestFailuresAreLimitedPerAddress(t *testing.T) {
	limits := Failures{PerAddress: perAddress, PerAccount: perAccount}
	now := time.Now()
	for i := range perAddress.Burst {
		if limits.Attempt(now, "192.0.2.1:1", "ROOT", true) > 0 || limits.Attempt(now, fmt.Sprintf("[2001:db8::%d]:1", i), fmt.Sprint(i), false) > 0 {
			t.Fatalf("attempt %d was refused", i)
		}
	}
	if wait := limits.Attempt(now, "[2001:db8::99]:2", "ROOT", true); wait != perAddress.Every {
		t.Errorf("the right password from a network that has been guessing waits %v", wait)
	}
	if limits.Attempt(now, "192.0.2.1:1", "ROOT", true) > 0 || limits.Attempt(now.Add(perAddress.Every+time.Second), "[2001:db8::1]:1", "ROOT", true) > 0 {
		t.Error("another address, or a later attempt, was refused")
	}
}

func TestFailuresAreLimitedPerAccountAndForgotten(t *testing.T) {
	limits := Failures{PerAddress: perAddress, PerAccount: perAccount}
	now, allowed := time.Now(), 0
	for i := range 100 {
		if limits.Attempt(now, fmt.Sprintf("192.0.2.%d:1", i), "ROOT", false) == 0 {
			allowed++
		}
	}
	if allowed != perAccount.Burst {
		t.Errorf("%d guesses were allowed", allowed)
	}
	if limits.Attempt(now.Add(time.Hour), "192.0.2.1:1", "ROOT", true) > 0 || len(limits.counts) > 0 {
		t.Errorf("an hour later, %d limits are left", len(limits.counts))
	}
}
