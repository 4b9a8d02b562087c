// Which drawing stands for an entity. The protocol names models that we do not have, so it goes by kind and class.
/** @import { Entity } from "../game/entity.js" */
/** @import { Shape } from "./shapes.js" */
import { factionTemplates } from "../game/content.js";
import { Class, CreatureType, Field, GameObjectType, NpcFlags, ObjectKind, Race } from "../net/world_gen.js";
import { sheet } from "./canvas.js";
import { BEASTS, GEAR, INK, person, THINGS } from "./shapes.js";

/** The square that holds any shape, and where in it the feet are. */
export const FRAME = { size: 64, left: 32, top: 58 };

/** @typedef {{ shape: Shape, height: number, sprite: HTMLCanvasElement }} Figure */

const SKINS = {
  [Race.Orc]: "#86ad5c",
  [Race.Dwarf]: "#e5a988",
  [Race.NightElf]: "#b59ad8",
  [Race.Undead]: "#b3c2b8",
  [Race.Tauren]: "#9a7250",
  [Race.Troll]: "#74b4c0",
};
const FAIR_SKIN = "#f0c49c";
const WILD_SKINS = [FAIR_SKIN, "#c49a68", "#a3ad74", "#7fb0a0"];
const FactionGroup = { Horde: 4, Monster: 8 };
const HAIRS = ["#5a3a22", "#2c2826", "#c98a3a", "#d8d4c8", "#a2452a"];
const CLOTHES = ["#a8553e", "#4f7ca8", "#9a8a52", "#7a5c94", "#4e8a78", "#b08648", "#76808a"];
const COATS = ["#8d8f94", "#94704e", "#b39a72", "#77706a", "#a8825c"];
const OUTFITS = {
  [Class.Warrior]: { cloth: "#b5483a", gear: GEAR.sword },
  [Class.Paladin]: { cloth: "#d9bf6c", gear: GEAR.hammer },
  [Class.Hunter]: { cloth: "#6f9c48", gear: GEAR.bow },
  [Class.Rogue]: { cloth: "#4b4f5c", gear: GEAR.dagger },
  [Class.Priest]: { cloth: "#ece6d8", gear: GEAR.staff, robed: true },
  [Class.Shaman]: { cloth: "#3f9ca8", gear: GEAR.hammer },
  [Class.Mage]: { cloth: "#4a76d0", gear: GEAR.staff, robed: true, hatted: true },
  [Class.Warlock]: { cloth: "#7d4aa8", gear: GEAR.dagger, robed: true },
  [Class.Druid]: { cloth: "#c8823a", gear: GEAR.staff, robed: true },
};
/** The client's numbers of the families that do not look like a wolf. */
const FAMILIES = /** @type {const} */ ([
  ["boar", [4, 5, 21]],
  ["spider", [3, 8, 20]],
  ["bird", [7, 12, 24, 26]],
  ["drake", [6, 11, 27]],
]);
const HEIGHTS = { wolf: 34, boar: 30, hare: 28, spider: 26, bird: 36, drake: 40, spirit: 44 };

/** @type {Map<string, Figure>} */
const figures = new Map();

/** @param {string} key @param {number} height @param {() => Shape} draw */
function figure(key, height, draw) {
  let found = figures.get(key);
  if (!found) {
    const shape = draw();
    const pen = sheet(FRAME.size, FRAME.size, 2 * devicePixelRatio);
    pen.translate(FRAME.left, FRAME.top);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 2.4, lineJoin: "round" });
    for (const [color, path, outlined = true] of shape) {
      pen.fillStyle = color;
      if (outlined) pen.stroke(new Path2D(path));
      pen.fill(new Path2D(path));
    }
    found = { shape, height, sprite: pen.canvas };
    figures.set(key, found);
  }
  return found;
}

/** @template T @param {T[]} choices @param {number} seed */
const pick = (choices, seed) => choices[seed % choices.length];

/** @param {{ race: number, class: number, gender: number }} who */
export function playerFigure({ race, class: calling, gender }) {
  const outfit = OUTFITS[calling] ?? OUTFITS[Class.Warrior];
  const body = { skin: SKINS[race] ?? FAIR_SKIN, hair: pick(HAIRS, race + gender - 1), longHair: gender === 1 };
  return figure(`player ${race} ${calling} ${gender}`, outfit.hatted ? 53 : 46, () => person({ ...outfit, ...body }));
}

/** @param {keyof typeof BEASTS} kind @param {string} coat */
export const beastFigure = (kind, coat) => figure(`${kind} ${coat}`, HEIGHTS[kind], () => BEASTS[kind](coat));

/** @param {keyof typeof THINGS} kind */
export const thingFigure = (kind) => figure(kind, 28, () => THINGS[kind]);

/** Those of one faction look related. @param {Entity} unit @param {number} type */
function skinOf(unit, type) {
  if (type === CreatureType.Undead) return SKINS[Race.Undead];
  if (type === CreatureType.Demon) return "#d0604c";
  const { groups = 0, faction = 0 } = factionTemplates.get(unit.get(Field.faction)) ?? {};
  if (groups & FactionGroup.Horde) return SKINS[Race.Orc];
  return groups & FactionGroup.Monster ? pick(WILD_SKINS, faction) : FAIR_SKIN;
}

/** @param {Entity} unit */
function creatureFigure(unit) {
  const { creature, entry, npcFlags } = unit;
  if (!creature) return null;
  const { type, family } = creature;
  if (npcFlags & NpcFlags.SpiritHealer) return beastFigure("spirit", "#cfe8f5");
  if (type === CreatureType.Elemental || type === CreatureType.Totem)
    return beastFigure("spirit", pick(CLOTHES, entry));
  if (type === CreatureType.Dragonkin) return beastFigure("drake", pick(CLOTHES, entry));
  if (type === CreatureType.Critter) return beastFigure("hare", "#c8b08c");
  if (type === CreatureType.Beast) {
    const kind = FAMILIES.find(([, families]) => families.some((other) => other === family))?.[0] ?? "wolf";
    return beastFigure(kind, pick(COATS, family - 1 + (family ? 0 : entry)));
  }
  const look = {
    skin: skinOf(unit, type),
    hair: pick(HAIRS, entry),
    cloth: pick(CLOTHES, entry),
    longHair: unit.gender === 1,
    robed: (npcFlags & (NpcFlags.Trainer | NpcFlags.Vendor)) !== 0,
  };
  const gear = unit.get(Field.weaponDisplays) ? (npcFlags ? "sword" : "club") : "none";
  return figure(`${Object.values(look)} ${gear}`, 46, () => person({ ...look, gear: GEAR[gear] }));
}

/** @param {Entity} object */
function objectFigure(object) {
  const { Door, Button, Chest, Goober, QuestGiver, Text, Mailbox, Generic, SpellFocus, Trap } = GameObjectType;
  const type = object.gameObject?.type ?? Trap;
  // Nothing but its name says that a thing burns.
  if (type !== Trap && /fire\b|brazier|forge/i.test(object.name)) return thingFigure("fire");
  if (type === Chest) return thingFigure("chest");
  if (type === Door) return thingFigure("door");
  if ([QuestGiver, Text, Mailbox, Generic].includes(type)) return thingFigure("sign");
  return [Button, Goober, SpellFocus].includes(type) ? thingFigure("crate") : null;
}

/** Null for what is not drawn, and until the server has said what it is. @param {Entity} entity */
export function figureOf(entity) {
  if (entity.isPlayer) return playerFigure(entity);
  if (entity.isUnit) return entity.isSelectable ? creatureFigure(entity) : null;
  if (entity.kind === ObjectKind.Corpse) return thingFigure("grave");
  return entity.isGameObject ? objectFigure(entity) : null;
}
