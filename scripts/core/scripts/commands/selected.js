// Commands that act on what a game master has selected, or on itself if that is nothing.
/** @import { Player, Unit } from "realmsmith/host" */
/** @import { CommandEvent } from "./registry.js" */
import { nameOf, notify } from "../chat/speech.js";
import { isPlayer } from "../units/kinds.js";
import { selection } from "./arguments.js";
import { addCommand, outranks } from "./registry.js";

/** `act` returns what to say after the target's name, or nothing to have the usage shown.
 * @param {string} name @param {string} args @param {string} help
 * @param {(target: Unit, event: CommandEvent) => string | undefined} act */
export function addUnitCommand(name, args, help, act) {
  addCommand(name, { access: "gm", args, help }, (event) => {
    const { player } = event;
    const target = selection(player);
    const targetName = nameOf(target);
    const outcome = isPlayer(target) && outranks(target, player) ? "outranks you" : act(target, event);
    if (outcome) notify(player, `${targetName} ${outcome}.`);
    else event.usage();
  });
}

/** @param {string} name @param {string} args @param {string} help
 * @param {(target: Player, event: CommandEvent) => string | undefined} act */
export function addPlayerCommand(name, args, help, act) {
  addUnitCommand(name, args, help, (target, event) => (isPlayer(target) ? act(target, event) : "is no player"));
}
