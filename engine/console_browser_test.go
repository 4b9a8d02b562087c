package engine_test

import (
	"net/http"
	"os"
	"strconv"
	"testing"

	"realmsmith/engine/internal/web/browsertest"
)

const consoleMarkup = `<img src=x onerror="document.title='hit'"><b>Hog</b>`

func logInToConsole(r *realm) *browsertest.Page {
	page := browsertest.Open(r.t, "http://"+r.bound.HTTP+"/console")
	page.Type("[name=name]", "root")
	page.Type("[name=password]", password+"\r")
	// The first status moves the links.
	page.Sees("header", "online")
	return page
}

func TestConsoleInChromium(t *testing.T) {
	browsertest.Require(t)
	r := newRealm(t, "anna").withAdministrator()
	r.writePack("farm", "")
	r.write("packs/farm/pack.toml", "name = \"farm\"\nversion = \"1.2.3\"\n[dependencies]\nstarter = \"*\"\n")
	r.write("packs/farm/data/reeve.toml", "[creature.\"starter:reeve\"]\nname = "+strconv.Quote(consoleMarkup))
	r.start()
	anna, page := r.play("anna"), logInToConsole(r)
	showsMarkupAsText := func(selector string) {
		t.Helper()
		page.Sees(selector, consoleMarkup)
		r.equal(browsertest.Eval[int](page, `document.querySelectorAll("main img, main b").length`), 0)
	}

	// The map begins on the player, who is in the middle of the canvas.
	showsMarkupAsText(".panel button")
	page.Click("canvas", "")
	page.Sees(".inspector h2", "Anna")
	page.Type("[name=code]", "self.name + 7\r")
	page.Sees(".result", `"Anna7"`)
	page.Click(".panel .close", "")
	page.Type(".panel [type=search]", "hog")
	page.Lacks(".panel button", "Anna")
	page.Click(".panel button", consoleMarkup)
	showsMarkupAsText(".inspector h2")
	page.Click(".inspector a", "entry")
	showsMarkupAsText(".card h2")
	page.Click(".layers button", "data/reeve.toml:2")
	page.Sees("dialog .marked", "<b>Hog</b>")
	page.Click("dialog .close", "")

	page.Click("nav a", "scripts")
	page.Sees("td", "1.2.3")
	page.Sees(".errors", "No script errors")
	// By rename, or a reload could find the file empty.
	save := func(script string) {
		r.write("saving", script)
		r.check(os.Rename(r.path("saving"), r.path("packs/farm/scripts/main.js")))
	}
	const opening = "import { command } from \"realmsmith\";\n"
	save(opening + `command("feed", { run() { oats( } });`)
	page.Sees(".script-error", "does not load")
	page.Sees(".script-error .marked", "oats( }")
	save(opening + "command(\"feed\", {\n  run() { throw new Error(`" + consoleMarkup + "`); },\n});")
	page.Lacks(".script-error", "")
	r.check(anna.Say(".feed"))
	page.Sees(".script-error", "farm/scripts/main.js:3")
	showsMarkupAsText(".script-error .marked")
	page.Sees(".badge", "1")
	save(opening)
	page.Sees(".errors", "No script errors")
	page.Lacks(".badge", "")

	page.Click("nav a", "log")
	showsMarkupAsText(".log")
	page.Click("nav a", "load")
	page.Sees(".legend", "online 1")

	page.Until(`location.assign("#map?map=0&x=-9000&y=-100") ?? true`)
	page.Sees(".panel", "Nothing is awake")
	page.Click("canvas", "")
	page.Sees(".copyable", "position = [-9000.0, -100.0,")
	page.Click(".panel button", "starter:wolf")
	page.Sees(".copyable", `creature = "starter:wolf"`)

	page.Click("nav a", "players")
	page.Type("[name=announcement]", "Hello\r")
	r.told(anna, "Hello")
	page.Click("td button", "Kick")
	page.Click("dialog .primary", "Kick")
	r.disconnected(anna)
	page.Lacks("dialog", "")

	page.Click("nav a", "accounts")
	page.Click("button", "New token")
	page.Type("dialog [name=name]", "site\r")
	page.Sees("dialog pre", "rsm_")
	site := r.stranger(map[string]string{"Authorization": "Bearer " + browsertest.Eval[string](page, `document.querySelector("dialog pre").textContent`)})
	site.answers("POST /api/accounts", fields{"name": "<b>bert</b>", "password": password}, http.StatusOK, "")
	page.Click("dialog:has(pre) .close", "")
	page.Type("[type=search]", "<")
	page.Sees("td", "<B>BERT</B>")

	r.check(r.accounts.Ban(t.Context(), "root", 0))
	page.Sees(".login", "Your login has ended")
}

func TestTheConsoleShowsTheNodesInChromium(t *testing.T) {
	browsertest.Require(t)
	c := newCluster(t, "Anna")
	c.east.change(`"east"`, strconv.Quote(consoleMarkup))
	c.withAdministrator().start().play("Anna")
	page := logInToConsole(c.realm)
	page.Click("nav a", "nodes")
	for _, text := range []string{"front (this one)", "login, gateway", "the realm", consoleMarkup} {
		page.Sees("td", text)
	}
	page.Screenshot("nodes")
	c.west.stop()
	page.Lacks("td", "west")
}
