package engine_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"realmsmith/engine/internal/web/browsertest"
	"realmsmith/netcore/msg"
)

// browserPlayer plays at /play with the mouse and the keyboard. It reads the page's modules only to see the canvas.
type browserPlayer struct {
	*browsertest.Page
	*realm
}

// fewFrames spares the processor, which draws every pixel itself in headless Chromium.
const fewFrames = "?fps=8"

func (r *realm) openPlay(query string) browserPlayer {
	p := browserPlayer{browsertest.Open(r.t, "http://"+r.bound.HTTP+"/play"+query), r}
	p.Until(`window.modules = Object.fromEntries(await Promise.all(["game/world", "game/walker", "view/scene", "view/camera"].map(
		async (path) => [path.split("/")[1], await import("/assets/play/" + path + ".js")])))`)
	p.Until(`window.world = modules.world.world`)
	return p
}

func (p browserPlayer) logIn(account string) {
	p.t.Helper()
	p.Type("#login [name=account]", account)
	p.Type("#login [name=password]", password+"\r")
}

func (p browserPlayer) createMage(name string) {
	p.t.Helper()
	p.Click("#characters button", "Human")
	p.Click("#characters button", "Mage")
	p.Type("#characters input", name+"\r")
	p.Sees("#characters li", "Level 1 Human Mage")
}

func (p browserPlayer) enter() {
	p.t.Helper()
	p.Click("#characters button", "Play")
	p.Until(`modules.world.isInWorld() && world.self.name && document.querySelector("#self").textContent.includes(world.self.name)`)
}

func (p browserPlayer) say(line string) {
	p.t.Helper()
	p.Type("#chat-input", line+"\r")
}

// drawn is an expression for where the last frame drew the entity of a name that is nearest to the character.
func drawn(name string) string {
	return fmt.Sprintf(`modules.scene.placed.filter(({ entity }) => entity.name === %q)
		.sort((a, b) => Math.hypot(a.left - innerWidth / 2, a.top - innerHeight / 2) - Math.hypot(b.left - innerWidth / 2, b.top - innerHeight / 2))[0]`, name)
}

func (p browserPlayer) standsStill() {
	p.t.Helper()
	p.Until("!modules.walker.walker.errand && !world.self.moving")
}

// clickOn clicks a figure on the canvas.
func (p browserPlayer) clickOn(name string) {
	p.t.Helper()
	p.standsStill()
	// The last frame may be from before a teleport.
	p.Until("((at) => at && at.left === modules.camera.screenX(at.entity))(" + drawn(name) + ")")
	at := browsertest.Eval[[2]float64](p.Page, "(({ left, top }) => [left, top - 8])("+drawn(name)+")")
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
}

// clickGround clicks a spot, and waits until the character is there.
func (p browserPlayer) clickGround(x, y float32) {
	p.t.Helper()
	at := browsertest.Eval[[2]float64](p.Page, fmt.Sprintf("[modules.camera.screenX({ y: %v }), modules.camera.screenY({ x: %v })]", y, x))
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
	p.reaches(x, y)
	p.standsStill()
}

func (p browserPlayer) reaches(x, y float32) {
	p.t.Helper()
	p.Until(fmt.Sprintf("Math.hypot(world.self.x - %v, world.self.y - %v) < 1", x, y))
}

func (p browserPlayer) teleport(x, y, z float32) {
	p.t.Helper()
	p.say(fmt.Sprintf(".go %v %v %v", x, y, z))
	p.reaches(x, y)
}

func (p browserPlayer) position() msg.Vector {
	p.t.Helper()
	return browsertest.Eval[msg.Vector](p.Page, "(({ x, y, z }) => ({ x, y, z }))(world.self)")
}

// hold keeps a letter's key down until an expression is true.
func (p browserPlayer) hold(letter, until string) {
	p.t.Helper()
	key := func(change input.DispatchKeyEventType) {
		p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: change, Key: letter, Code: "Key" + strings.ToUpper(letter)})
			return err
		}))
	}
	key("keyDown")
	p.Until(until)
	key("keyUp")
	p.standsStill()
}

// castUntilDead keeps pressing a key, since a spell can miss.
func (p browserPlayer) castUntilDead(key string) {
	p.t.Helper()
	for end := time.Now().Add(patience); !browsertest.Eval[bool](p.Page, "world.target.isDead"); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(end) {
			p.t.Fatal("the target does not die")
		}
		if browsertest.Eval[bool](p.Page, `!document.querySelector("#actions .cooldown, #casting .bar")`) {
			p.Press(key)
		}
	}
}

// pose takes a screenshot, if they are wanted, once what is on its way has had time to arrive.
func (p browserPlayer) pose(name string) {
	p.t.Helper()
	if os.Getenv("REALMSMITH_SCREENSHOTS") != "" {
		time.Sleep(time.Second)
		p.Screenshot("play-" + name)
	}
}

// slot selects a button of a window by the name of what it holds.
func slot(window, name string) string { return fmt.Sprintf("%s [aria-label=%q]", window, name) }
