// Who is online, and speaking to them all.
/** @import { GameMap, Player } from "../answers.js" */
import { h } from "../../shared/dom.js";
import { get, poll, post } from "../api.js";
import { count, words } from "../format.js";
import { button, card, form, input, link, patch, table, toast } from "../widgets.js";
import { askToBan, askToKick } from "./moderation.js";

const SHOWN_PLAYERS = 200;

function announcer() {
  const text = input("A line for everybody's chat", { name: "announcement", maxLength: 255, required: true });
  async function announce() {
    await post("announce", { text: text.value });
    text.value = "";
    toast("Announced.");
  }
  return card("Announce", [], form("row", announce, text, h("button", "primary", "Announce")));
}

/** @param {AbortSignal} signal */
export function playersScreen(signal) {
  const list = h("div", "scrolls");
  const filter = input("Filter", { type: "search" });
  /** @type {GameMap[] | undefined} */
  let maps;

  /** @param {Player} player */
  function row({ name, guid, account, level, race, class: calling, zone, map, instance, x, y }) {
    const mapName = maps?.find(({ id }) => id === map)?.name ?? `map ${map}`;
    const where = [zone, instance ? `${mapName} #${instance}` : mapName].filter(Boolean).join(", ");
    const actions = [
      button("Kick", () => askToKick(account, refresh)),
      button("Ban", () => askToBan(account, refresh)),
    ];
    const place = link("map", { map, instance, x, y, guid }, where);
    return [name, account, `${level} ${words(race)} ${words(calling)}`, place, h("span", "actions", actions)];
  }

  const refresh = poll(signal, 2000, async () => {
    maps ??= await get("maps", {}, signal);
    /** @type {Player[]} */
    const all = await get("players", {}, signal);
    const wanted = filter.value.toLowerCase();
    const found = all.filter(({ name, account, zone }) => `${name} ${account} ${zone}`.toLowerCase().includes(wanted));
    const none = all.length > 0 ? "Nobody matches." : "Nobody is online.";
    patch(
      list,
      table(["Character", "Account", "Level", "Where", ">"], found.slice(0, SHOWN_PLAYERS).map(row), none),
      found.length > SHOWN_PLAYERS && h("p", "empty", `and ${count(found.length - SHOWN_PLAYERS)} more`),
    );
  });
  filter.oninput = refresh;
  return h("div", "screen column", announcer(), card("Online", [filter], list));
}
