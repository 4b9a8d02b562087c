// A trap goes off when somebody comes within its radius, or when the object that is linked to it is used.
/** @import { GameObject, Player, Unit } from "realmsmith/host" */
import { behavior, content } from "realmsmith/host";
import { AuraType, GameObjectType } from "realmsmith/protocol";
import { inCombat } from "../../combat/engagement.js";
import { nearest } from "../../lib/geometry.js";
import { SECOND } from "../../lib/time.js";
import { aurasOn } from "../../spells/aura.js";
import { Layer } from "../../units/fields.js";
import { isAlive } from "../../units/life.js";
import { canAttack, Reaction, reaction } from "../../units/reaction.js";
import { castFromObject } from "../casting.js";
import { objectAppearing, objectOperated, objectWorked } from "../events.js";
import { isResting, rest, spendCharge } from "../lifecycle.js";
import { ownerOf } from "../ownership.js";
import { objectsNear, objectTemplate } from "../template.js";
import { useObject } from "../use.js";

/** A trap looks often only while a player is near enough to reach it before a slow look. */
const QUICK_LOOK = SECOND / 4;
const SLOW_LOOK = 2 * SECOND;
const APPROACH = 30;
const USUAL_COOLDOWN = 4 * SECOND;
/** How far from an object its trap may lie, if the trap's spell has no range. */
const LINK_RANGE = 0.5;
const LONGEST_LINK = 100;
/** The kind of invisibility that stealthed traps have. */
const TRAP_INVISIBILITY = 3;

/** @param {Player} player */
function detectsTraps(player) {
  return aurasOn(player).some(({ effects }) =>
    effects.some(({ type, misc }) => type === AuraType.ModInvisibilityDetection && misc === TRAP_INVISIBILITY),
  );
}

/** @param {GameObject} trap @param {Player} player */
function revealIfKnown(trap, player) {
  const owner = ownerOf(trap);
  trap.revealTo(player, (owner !== null && !canAttack(owner, player)) || detectsTraps(player));
}

/** A hunter's trap spares those that would leave the hunter alone. Its row gives its width, not its radius.
 * @param {GameObject} trap @param {Unit} owner @param {number} width */
function findPrey(trap, owner, width) {
  const isPrey = (/** @type {Unit} */ unit) =>
    canAttack(owner, unit) && (inCombat(unit) || reaction(unit, owner) === Reaction.Hostile);
  return nearest(trap, trap.world.unitsNear(trap, width / 2).filter(isPrey), (unit) => unit);
}

/** @param {GameObject} trap */
function look(trap) {
  const { radius, stealthed, charges } = objectTemplate(trap);
  const owner = charges > 0 ? ownerOf(trap) : null;
  const players = trap.world.playersNear(trap, radius + APPROACH);
  trap.after("trapLook", owner || players.length > 0 ? QUICK_LOOK : SLOW_LOOK);
  if (stealthed) for (const player of players) revealIfKnown(trap, player);
  if (radius === 0 || isResting(trap)) return;
  const victim = owner
    ? findPrey(trap, owner, radius)
    : players.find((player) => trap.distanceTo(player) <= radius && isAlive(player));
  if (victim) useObject(trap, victim);
}

/** Sets off the trap that lies by an object, if it has one.
 * @param {GameObject} object @param {Unit} user */
function springLinkedTrap(object, user) {
  const linked = content.gameObject(objectTemplate(object).linkedTrap);
  if (linked?.type !== GameObjectType.Trap) return;
  const range = Math.min(content.spell(linked.spell)?.maxRange || LINK_RANGE, LONGEST_LINK);
  const traps = objectsNear(object.world, object, range).filter(({ entry }) => entry === linked.id);
  const trap = nearest(object, traps, (other) => other);
  if (trap) useObject(trap, user);
}

objectAppearing.add(GameObjectType.Trap, ({ self }) => {
  const { radius, stealthed, startDelay } = objectTemplate(self);
  if (stealthed) self.layers = Layer.None;
  rest(self, startDelay);
  if (radius > 0 || stealthed) self.after("trapLook", 0);
});

objectOperated.add(GameObjectType.Trap, ({ self, user }) => {
  const { spell, cooldown, radius } = objectTemplate(self);
  rest(self, cooldown || (radius > 0 ? USUAL_COOLDOWN : 0));
  self.broadcast("SMSG_GAMEOBJECT_CUSTOM_ANIM", { guid: self });
  castFromObject(self, spell, user, ownerOf(self));
  spendCharge(self);
});

objectWorked.add(({ self, user }) => springLinkedTrap(self, user));

behavior("gameObject", null, { timers: { trapLook: ({ self }) => look(self) } });
