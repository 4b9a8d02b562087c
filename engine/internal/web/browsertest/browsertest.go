// Package browsertest drives the pages in headless Chromium, for tests.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const (
	// patience is far more than anything takes, even on a busy machine.
	patience = 90 * time.Second
	pause    = 40 * time.Millisecond
	// The window is a small laptop's.
	width, height = 1366, 768
)

// Page is a browser with one tab. Its methods end the test when they fail. An uncaught exception or a breach of the
// content security policy fails the test too.
type Page struct {
	t   testing.TB
	ctx context.Context

	mu       sync.Mutex
	problems []string
}

// Require skips a test under -short, or if there is no Chromium. With CI set, the latter is a failure.
func Require(t testing.TB) (chromium string) {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests do not run under -short")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI is set, but there is no chromium on PATH")
	}
	t.Skip("there is no chromium on PATH")
	return ""
}

// Open starts a browser, which lasts as long as the test, and loads a page.
func Open(t testing.TB, url string) *Page {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(Require(t)), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	p := &Page{t: t}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, stop := chromedp.NewContext(allocator, chromedp.WithListener(p.hear))
	p.ctx = ctx
	t.Cleanup(func() {
		stop()
		stopAllocator()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, problem := range p.problems {
			t.Error("in the page: " + problem)
		}
	})
	// The browser lives on the context of its first action, which therefore has no timeout.
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height)); err != nil {
		t.Fatal("cannot start the browser: ", err)
	}
	p.Do(chromedp.Navigate(url))
	return p
}

func (p *Page) hear(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		text, _ := json.Marshal(event.ExceptionDetails) // it came as JSON
		p.problems = append(p.problems, string(text))
	case *cdplog.EventEntryAdded:
		if strings.Contains(event.Entry.Text, "Content Security Policy") {
			p.problems = append(p.problems, event.Entry.Text)
		}
	}
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// Do runs any of chromedp's actions.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

// Eval returns the value of an expression, which may use await.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T]("(async () => ("+expression+"))()", chromedp.EvalAwaitPromise))
}

// Until waits for an expression to be truthy.
func (p *Page) Until(expression string) {
	p.t.Helper()
	for end := time.Now().Add(patience); !Eval[bool](p, "Boolean("+expression+")"); time.Sleep(pause) {
		if time.Now().After(end) {
			p.Screenshot("failure")
			p.t.Fatalf("never true: %s\nThe page says:\n%s", expression, Eval[string](p, "document.body.innerText"))
		}
	}
}

// find is an expression for the first visible element that fits a selector and contains a text.
func find(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find((e) => e.checkVisibility() && e.textContent.includes(%q))", selector, text)
}

// Sees waits for a visible element that fits a selector and contains a text.
func (p *Page) Sees(selector, text string) {
	p.t.Helper()
	p.Until(find(selector, text))
}

// Lacks waits until there is no such element.
func (p *Page) Lacks(selector, text string) {
	p.t.Helper()
	p.Until("!" + find(selector, text))
}

// Click waits for such an element, and clicks its middle with the mouse.
func (p *Page) Click(selector, text string) {
	p.t.Helper()
	p.Until(`((e) => {
		if (!e || e.disabled) return false;
		e.scrollIntoView({ block: "nearest" });
		const box = e.getBoundingClientRect();
		return (window.toClick = [box.x + box.width / 2, box.y + box.height / 2]);
	})(` + find(selector, text) + ")")
	at := Eval[[2]float64](p, "window.toClick")
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
}

// Type clicks a field and types into it. "\r" is Enter.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Click(selector, "")
	p.Press(text)
}

// Press presses keys, one after the other.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Screenshot saves NAME.png in the folder that REALMSMITH_SCREENSHOTS names, if it is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if folder := os.Getenv("REALMSMITH_SCREENSHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), run(p, chromedp.CaptureScreenshot()), 0o600); err != nil {
			p.t.Fatal(err)
		}
	}
}
