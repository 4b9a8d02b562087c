// Accounts, and the tokens of programs.
/** @import { Account, Token } from "../answers.js" */
import { h } from "../../shared/dom.js";
import { get, poll, post, remove } from "../api.js";
import { count, date } from "../format.js";
import { ask, button, card, copyable, dialog, input, labelled, patch, select, table, toast } from "../widgets.js";
import { askToBan } from "./moderation.js";

/** @type {[string, string][]} */
const ACCESS = [
  ["player", "player"],
  ["gm", "gm: the game master's chat commands"],
  ["admin", "admin: this console as well"],
];
/** @type {[string, string][]} */
const SCOPES = [
  ["accounts", "accounts: create players, set their passwords"],
  ["metrics", "metrics: read /metrics"],
  ["admin", "admin: everything, running code included"],
];

function passwordField() {
  return input("Up to 16 characters", {
    name: "password",
    type: "password",
    autocomplete: "new-password",
    required: true,
  });
}

/** @param {() => void} done */
function askForAccount(done) {
  const name = input("", { name: "name", maxLength: 16, required: true });
  const password = passwordField();
  const access = select("Access", ACCESS);
  const fields = [labelled("Name", name), labelled("Password", password), labelled("Access", access)];
  ask("New account", "Create", fields, async () => {
    const made = await post("accounts", { name: name.value, password: password.value, access: access.value });
    toast(`Created ${made.name}.`);
    done();
  });
}

/** Changes one thing about an account, which ends its session.
 * @param {string} name @param {"password" | "access"} what @param {HTMLInputElement | HTMLSelectElement} control
 * @param {() => void} done */
function askToChange(name, what, control, done) {
  const fields = [labelled(`New ${what}`, control), h("p", "muted", "If the account is playing, it is disconnected.")];
  ask(`The ${what} of ${name}`, "Change", fields, async () => {
    await post(`accounts/${what}`, { name, [what]: control.value });
    toast(`Changed the ${what} of ${name}.`);
    done();
  });
}

/** @param {Account} account @param {() => void} done */
function accountRow({ name, access, banned, bannedUntil }, done) {
  const actions = [
    button("Password", () => askToChange(name, "password", passwordField(), done)),
    button("Access", () => askToChange(name, "access", select("Access", ACCESS, access), done)),
    banned
      ? button("Unban", () => post("accounts/unban", { name }).then(done))
      : button("Ban", () => askToBan(name, done)),
  ];
  const ban = bannedUntil ? `banned until ${date(bannedUntil)}` : "banned";
  return [
    name,
    h("span", `tag ${access === "player" ? "muted" : "accent"}`, access),
    banned ? h("span", "bad", ban) : h("span", "muted", "active"),
    h("span", "actions", actions),
  ];
}

/** @param {AbortSignal} signal */
function accountsCard(signal) {
  const list = h("div", "scrolls");
  const search = input("Search", { type: "search" });
  const refresh = poll(signal, 15_000, async () => {
    /** @type {{ accounts: Account[], total: number }} */
    const { accounts, total } = await get("accounts", { search: search.value }, signal);
    const rows = accounts.map((account) => accountRow(account, refresh));
    const more = total > rows.length && h("p", "empty", `and ${count(total - rows.length)} more`);
    patch(list, table(["Name", "Access", "Status", ">"], rows, "No account matches."), more);
  });
  search.oninput = refresh;
  return card("Accounts", [search, button("New account", () => askForAccount(refresh), "primary")], list);
}

/** @param {() => void} done */
function askForToken(done) {
  const name = input("web-site", { name: "name", maxLength: 40, required: true });
  const scope = select("Scope", SCOPES);
  ask("New token", "Create", [labelled("Name", name), labelled("Scope", scope)], async () => {
    const { token } = await post("tokens", { name: name.value, scope: scope.value });
    dialog(`The token ${name.value}`, "", h("p", "", "It is shown only this once."), copyable(token));
    done();
  });
}

/** @param {AbortSignal} signal */
function tokensCard(signal) {
  const list = h("div", "scrolls");
  /** @param {string} name */
  function askToRevoke(name) {
    const warning = h("p", "", "Whatever uses it is refused from now on.");
    ask(`Revoke ${name}?`, "Revoke", [warning], () => remove(`tokens/${name}`).then(refresh));
  }
  const refresh = poll(signal, 15_000, async () => {
    /** @type {Token[]} */
    const tokens = await get("tokens", {}, signal);
    const rows = tokens.map(({ name, scope, created }) => {
      const revoke = button("Revoke", () => askToRevoke(name));
      return [name, h("span", "tag info", scope), h("span", "muted", date(created)), h("span", "actions", revoke)];
    });
    patch(list, table(["Name", "Scope", "Made", ">"], rows, "No tokens yet."));
  });
  const header = h("code", "", "Authorization: Bearer …");
  const about = h("p", "muted", "A program, such as the realm's web site, sends one as ", header);
  return card("API tokens", [button("New token", () => askForToken(refresh))], about, list);
}

/** @param {AbortSignal} signal */
export function accountsScreen(signal) {
  return h("div", "screen thirds", accountsCard(signal), tokensCard(signal));
}
