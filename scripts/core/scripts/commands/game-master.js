/** @import { LedgerFailure } from "realmsmith/host" */
/** @import { CommandEvent } from "./registry.js" */

import { content, reload } from "realmsmith/host";
import { Field, PlayerFlags, UnitFlags } from "realmsmith/protocol";
import { maxLevel, setLevel } from "../character/levels.js";
import { masterCombatSkills } from "../character/skills.js";
import { notify } from "../chat/speech.js";
import { leaveCombat } from "../combat/engagement.js";
import { giveItems } from "../items/receiving.js";
import { MOST_MONEY } from "../lib/numbers.js";
import { reference, whole } from "./arguments.js";
import { addCommand } from "./registry.js";

const MOST_ITEMS = 10_000;

/** @type {Partial<Record<LedgerFailure, string>>} */
const PROBLEMS = {
  noRoom: "Your bags have no room for that.",
  tooMany: "You cannot carry that many.",
  noMoney: "You do not have that much money.",
  tooMuchMoney: "You cannot carry that much money.",
};

/** @param {LedgerFailure} failure */
function explain(failure) {
  return PROBLEMS[failure] ?? "Your inventory is busy. Try again.";
}

addCommand(
  "gm",
  { access: "gm", args: "on|off", help: "Has creatures leave you alone." },
  ({ player, text, usage }) => {
    const on = text.toLowerCase() === "on";
    if (!on && text.toLowerCase() !== "off") return usage();
    player.setFlag(Field.playerFlags, PlayerFlags.GameMaster, on);
    player.setFlag(Field.unitFlags, UnitFlags.ImmuneToNpcs, on);
    if (on) leaveCombat(player);
    player.resetSenses();
    notify(player, `Game master mode is ${on ? "on" : "off"}.`);
  },
);

addCommand("level", { access: "gm", args: "N", help: "Sets your level." }, ({ player, args, usage }) => {
  const level = whole(args[0], 1, maxLevel(player));
  if (level === null || args.length > 1) return usage(`N is a whole number from 1 to ${maxLevel(player)}.`);
  setLevel(player, level);
  masterCombatSkills(player);
  notify(player, `You are level ${level}.`);
});

addCommand("additem", { access: "gm", args: "ID [COUNT]", help: "Gives you an item, by number or name." }, (event) => {
  const { player, args, usage } = event;
  if (args.length === 0 || args.length > 2) return usage();
  const item = content.item(reference(args[0]));
  if (!item) return usage("There is no such item.");
  const count = whole(args[1] ?? "1", 1, MOST_ITEMS);
  if (count === null) return usage(`COUNT is a whole number from 1 to ${MOST_ITEMS}.`);
  const failure = giveItems(player, { reason: "command", give: [{ item: item.id, count }] }, "given");
  if (failure) notify(player, explain(failure));
});

/** @param {CommandEvent} event */
function changeMoney({ player, args, usage }) {
  const money = whole(args[0], -MOST_MONEY, MOST_MONEY);
  if (money === null || args.length > 1) return usage(`COPPER is a whole number up to ${MOST_MONEY}.`);
  const { failure } = player.exchange({ reason: "command", money });
  notify(player, failure ? explain(failure) : `You have ${player.money} copper.`);
}

addCommand("money", { access: "gm", args: "COPPER", help: "Gives you money, or takes it if negative." }, changeMoney);
addCommand("modify money", { access: "gm", args: "COPPER", help: "As .money." }, changeMoney);

addCommand("reload", { access: "gm", help: "Reloads the packs." }, () => reload());
