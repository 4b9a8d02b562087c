/** @import { Access, Handler, Hook, Player } from "realmsmith/host" */
import { hook } from "realmsmith/host";
import { lineTyped } from "../chat/requests.js";
import { notify } from "../chat/speech.js";

/** `args` are the words after the name, and `text` is all of it as typed. `usage()` shows how the command is used.
 * @typedef {{ player: Player, args: string[], text: string, usage(problem?: string): void }} CommandEvent */
/** @typedef {{ access: Access, args?: string, help?: string }} CommandTerms */

/** @type {readonly Access[]} */
const ACCESS_LEVELS = ["player", "gm", "admin"];
const NAME = /^[a-z][\w-]*$/;
/** A dot and a letter start a command, so "..." stays chat. */
const COMMAND_LINE = /^\.([a-z]\S*)\s*(.*?)\s*$/i;

/** Keyed by name. @type {Hook<CommandEvent>} */
const commands = hook("command");
/** @type {Map<string, CommandTerms>} */
const termsByName = new Map();

/** A later pack's terms replace those of a command with the same name; its handler runs first.
 * @param {string} name @param {CommandTerms} terms @param {Handler<CommandEvent>} run */
export function addCommand(name, terms, run) {
  const key = name.toLowerCase();
  if (!NAME.test(key)) throw new Error(`command "${name}": a name is a letter, then letters, digits, - or _`);
  if (!ACCESS_LEVELS.includes(terms.access))
    throw new Error(`command "${name}": access is one of ${ACCESS_LEVELS.join(", ")}`);
  termsByName.set(key, terms);
  commands.add(key, run);
}

/** @param {Player} player @param {CommandTerms} terms */
function mayUse(player, { access }) {
  return ACCESS_LEVELS.indexOf(player.access) >= ACCESS_LEVELS.indexOf(access);
}

/** @param {string} name @param {CommandTerms} terms */
function synopsis(name, { args }) {
  return args ? `.${name} ${args}` : `.${name}`;
}

/** @param {Player} player @param {string} name @param {string} text */
function runCommand(player, name, text) {
  const terms = termsByName.get(name);
  if (!terms) return notify(player, "There is no such command. Type .help for a list.");
  if (!mayUse(player, terms)) return notify(player, `You may not use .${name}.`);
  /** @param {string} [problem] */
  const usage = (problem) => notify(player, `${problem ? `${problem} ` : ""}Usage: ${synopsis(name, terms)}`);
  commands.run({ player, args: text === "" ? [] : text.split(/\s+/), text, usage }, name);
}

lineTyped.add((line) => {
  const match = COMMAND_LINE.exec(line.text);
  if (!match) return;
  line.cancel();
  runCommand(line.player, match[1].toLowerCase(), match[2]);
});

addCommand("help", { access: "player", help: "Lists the commands that you may use." }, ({ player }) => {
  for (const [name, terms] of [...termsByName].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (mayUse(player, terms))
      notify(player, terms.help ? `${synopsis(name, terms)} - ${terms.help}` : synopsis(name, terms));
  }
});
