/** @import { LedgerFailure } from "realmsmith/host" */
import { content, reload } from "realmsmith/host";
import { Field, PlayerFlags, UnitFlags } from "realmsmith/protocol";
import { maxLevel, setLevel } from "../character/levels.js";
import { masterCombatSkills } from "../character/skills.js";
import { notify } from "../chat/speech.js";
import { leaveCombat } from "../combat/engagement.js";
import { revive } from "../death/dying.js";
import { giveItems } from "../items/receiving.js";
import { isAlive } from "../units/life.js";
import { addCommand } from "./registry.js";

const MAP_EDGE = 17066;
const MOST_ITEMS = 10_000;
const MOST_MONEY = 2 ** 31 - 1;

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

/** Null unless the word is a decimal number within the limits.
 * @param {string | undefined} word @param {number} low @param {number} high */
function decimal(word, low, high) {
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(word ?? "") ? Number(word) : Number.NaN;
  return value >= low && value <= high ? value : null;
}

/** @param {string | undefined} word @param {number} low @param {number} high */
function whole(word, low, high) {
  const value = decimal(word, low, high);
  return Number.isInteger(value) ? value : null;
}

/** A content number, or else a name.
 * @param {string} word */
function reference(word) {
  return whole(word, 0, MOST_MONEY) ?? word.toLowerCase();
}

addCommand("go", { access: "gm", args: "X Y Z [MAP]", help: "Takes you there." }, (event) => {
  const { player, usage } = event;
  // MaNGOS spells it .go xyz.
  const args = event.args.slice(event.args[0]?.toLowerCase() === "xyz" ? 1 : 0);
  const [x, y, z] = [args[0], args[1], args[2]].map((word) => decimal(word, -MAP_EDGE, MAP_EDGE));
  if (x === null || y === null || z === null || args.length > 4) {
    return usage(`X, Y and Z are numbers from -${MAP_EDGE} to ${MAP_EDGE}.`);
  }
  const map = args.length > 3 ? content.map(reference(args[3]))?.id : player.world.map;
  if (map === undefined) return usage("There is no such map.");
  player.teleport({ map, x, y, z, orientation: player.orientation });
});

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

addCommand("money", { access: "gm", args: "COPPER", help: "Gives you money, or takes it if negative." }, (event) => {
  const { player, args, usage } = event;
  const money = whole(args[0], -MOST_MONEY, MOST_MONEY);
  if (money === null || args.length > 1) return usage(`COPPER is a whole number up to ${MOST_MONEY}.`);
  const { failure } = player.exchange({ reason: "command", money });
  notify(player, failure ? explain(failure) : `You have ${player.money} copper.`);
});

addCommand("revive", { access: "gm", help: "Brings you back to life." }, ({ player }) => {
  if (isAlive(player)) notify(player, "You are alive.");
  else revive(player, 1);
});

addCommand("reload", { access: "gm", help: "Reloads the packs." }, () => reload());
