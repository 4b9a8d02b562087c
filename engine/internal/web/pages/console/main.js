// The frame: logging in, the navigation, and which screen is open.
import { fill, h } from "../shared/dom.js";
import { connection, get, poll, post, remove } from "./api.js";
import { plural } from "./format.js";
import { mapScreen } from "./map/screen.js";
import { accountsScreen } from "./screens/accounts.js";
import { contentScreen } from "./screens/content.js";
import { loadScreen } from "./screens/load.js";
import { logScreen } from "./screens/log.js";
import { nodesScreen } from "./screens/nodes.js";
import { playersScreen } from "./screens/players.js";
import { scriptsScreen } from "./screens/scripts.js";
import { onStatus, setStatus } from "./status.js";
import { button, form, input, labelled, link } from "./widgets.js";

/** @type {Record<string, (signal: AbortSignal, query: URLSearchParams) => HTMLElement>} */
const SCREENS = {
  map: mapScreen,
  scripts: scriptsScreen,
  content: contentScreen,
  players: playersScreen,
  accounts: accountsScreen,
  log: logScreen,
  load: loadScreen,
  nodes: nodesScreen,
};

function logo() {
  return h("img", { src: "/assets/shared/icon.svg", alt: "" });
}

/** @param {string} [notice] */
function showLogin(notice) {
  const name = input("", { name: "name", autocomplete: "username", required: true });
  const password = input("", { name: "password", type: "password", autocomplete: "current-password", required: true });
  const logIn = async () => showFrame((await post("session", { name: name.value, password: password.value })).name);
  const hint = "The first start prints the password of ADMIN. To make another administrator:";
  const door = form(
    "login stack card",
    logIn,
    h("h1", "", logo(), "Realmsmith console"),
    notice && h("p", "", notice),
    labelled("Administrator", name),
    labelled("Password", password),
    h("button", "primary", "Log in"),
  );
  door.append(h("p", "muted", hint, h("br"), h("code", "", "realmsmith account access NAME admin")));
  fill(document.body, door);
  name.focus();
}

/** @param {string} account */
function showFrame(account) {
  const session = new AbortController();
  const { signal } = session;
  /** @param {string} notice */
  function leave(notice) {
    session.abort();
    showLogin(notice);
  }

  const realm = h("h1");
  const players = h("span", "muted");
  const errors = h("span", { className: "badge", hidden: true });
  const offline = h("div", { className: "offline", role: "alert", hidden: true });
  offline.append("The server cannot be reached. What you see is old; trying again…");
  const tabs = Object.keys(SCREENS).map((name) => link(name, {}, name, name === "scripts" && errors));
  // Loading the page anew forgets what was typed into the REPL.
  const logOut = button("Log out", () => remove("session").then(() => location.reload()));
  const main = h("main");
  const top = h("header", "top", logo(), realm, h("nav", "", tabs), players, h("span", "", account), logOut);
  fill(document.body, top, offline, main);

  connection.addEventListener("loggedout", () => leave("Your login has ended."), { signal });
  for (const state of ["online", "offline"])
    connection.addEventListener(state, () => offline.toggleAttribute("hidden", state === "online"), { signal });
  poll(signal, 1000, async () => setStatus(await get("status", {}, signal)));
  onStatus(signal, (status) => {
    fill(realm, status.realm);
    fill(players, `${plural(status.players, "player")} online`);
    fill(errors, status.errors);
    Object.assign(errors, { hidden: status.errors === 0, title: plural(status.errors, "script error") });
    document.title = `${status.errors > 0 ? `(${status.errors}) ` : ""}${status.realm} console`;
  });

  let screen = new AbortController();
  function route() {
    const [wanted, query] = location.hash.slice(1).split("?");
    const name = Object.hasOwn(SCREENS, wanted) ? wanted : "map";
    screen.abort();
    screen = new AbortController();
    for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
    fill(main, SCREENS[name](AbortSignal.any([signal, screen.signal]), new URLSearchParams(query)));
  }
  addEventListener("hashchange", route, { signal });
  route();
}

get("session").then(
  ({ name }) => showFrame(name),
  () => showLogin(),
);
