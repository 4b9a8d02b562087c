/** @import { Access, Handler, Hook, Player } from "realmsmith/host" */
import { hook } from "realmsmith/host";
import { lineTyped } from "../chat/requests.js";
import { notify } from "../chat/speech.js";
import { audit } from "./audit.js";

/** `args` are the words after the name, and `text` is all of it as typed. `usage()` shows how the command is used.
 * @typedef {{ player: Player, args: string[], text: string, usage(problem?: string): void }} CommandEvent */
/** @typedef {{ access: Access, args?: string, help?: string }} CommandTerms */

/** @type {readonly Access[]} */
const ACCESS_LEVELS = ["player", "gm", "admin"];
const NAME = /^[a-z][\w-]*( [a-z][\w-]*)?$/;
/** A dot and a letter start a command, so "..." stays chat. */
const COMMAND_LINE = /^\.[a-z]/i;

/** A link is one word, whatever its label. */
const WORD = /(?:\|h\[[^\]]*\]|\S)+/g;

/** Keyed by name. @type {Hook<CommandEvent>} */
const commands = hook("command");
/** @type {Map<string, CommandTerms>} */
const termsByName = new Map();

/** A later pack's terms replace those of a command with the same name; its handler runs first.
 * @param {string} name @param {CommandTerms} terms @param {Handler<CommandEvent>} run */
export function addCommand(name, terms, run) {
  const key = name.toLowerCase();
  if (!NAME.test(key))
    throw new Error(`command "${name}": a name is a letter, then letters, digits, - or _; or two such words`);
  if (!ACCESS_LEVELS.includes(terms.access))
    throw new Error(`command "${name}": access is one of ${ACCESS_LEVELS.join(", ")}`);
  termsByName.set(key, terms);
  commands.add(key, run);
}

/** @param {{ access: Access }} one @param {{ access: Access }} other */
export function outranks(one, other) {
  return ACCESS_LEVELS.indexOf(one.access) > ACCESS_LEVELS.indexOf(other.access);
}

/** @param {Player} player @param {CommandTerms} terms */
function mayUse(player, terms) {
  return !outranks(terms, player);
}

/** @param {string} name @param {CommandTerms} terms */
function synopsis(name, { args }) {
  return args ? `.${name} ${args}` : `.${name}`;
}

/** The names that a player may use, in order. @param {Player} player @param {string} beginning */
function namesFor(player, beginning) {
  const usable = [...termsByName].filter(([name, terms]) => name.startsWith(beginning) && mayUse(player, terms));
  return usable.map(([name]) => name).sort();
}

/** @param {Player} player @param {string[]} names */
function explain(player, names) {
  if (names.length === 0) notify(player, "There is no such command. Type .help for a list.");
  for (const name of names) {
    const terms = /** @type {CommandTerms} */ (termsByName.get(name));
    notify(player, terms.help ? `${synopsis(name, terms)} - ${terms.help}` : synopsis(name, terms));
  }
}

/** Runs a line as if a player had typed it after a dot. A name of two words goes before one of the first alone.
 * @param {Player} player @param {string} line */
export function runCommand(player, line) {
  const words = line.match(WORD) ?? [""];
  const length = words.length > 1 && termsByName.has(`${words[0]} ${words[1]}`.toLowerCase()) ? 2 : 1;
  const name = words.slice(0, length).join(" ").toLowerCase();
  const terms = termsByName.get(name);
  if (!terms) return explain(player, namesFor(player, `${name} `));
  if (!mayUse(player, terms)) return notify(player, `You may not use .${name}.`);
  const text = line.trim().replace(length === 1 ? /^\S+\s*/ : /^\S+\s+\S+\s*/, "");
  if (terms.access !== "player") audit(player, `.${name} ${text}`.trim());
  /** @param {string} [problem] */
  const usage = (problem) => notify(player, `${problem ? `${problem} ` : ""}Usage: ${synopsis(name, terms)}`);
  commands.run({ player, args: words.slice(length), text, usage }, name);
}

lineTyped.add((line) => {
  if (!COMMAND_LINE.test(line.text)) return;
  line.cancel();
  runCommand(line.player, line.text.slice(1));
});

addCommand(
  "help",
  { access: "player", args: "[COMMAND]", help: "Explains the commands that you may use, or those that begin so." },
  ({ player, args }) => explain(player, namesFor(player, args.join(" ").toLowerCase().replace(/^\./, ""))),
);

addCommand("commands", { access: "player", help: "Names the commands that you may use." }, ({ player }) => {
  const firstWords = new Set(namesFor(player, "").map((name) => `.${name.split(" ")[0]}`));
  notify(player, [...firstWords].join(" "));
});
