// What is seen of a fight: floating numbers, missiles and flashes.
/** @import { Entity } from "../game/entity.js" */
/** @import { Pen } from "./canvas.js" */
import { spells } from "../game/content.js";
import { blend, distance } from "../game/geometry.js";
import { spellOut } from "../game/words.js";
import { find, when, world } from "../game/world.js";
import { on } from "../net/connection.js";
import { AuraType, HitInfo, MissReason, SpellHitFlags, VictimState } from "../net/world_gen.js";
import { camera, screenX, screenY } from "./camera.js";
import { disc, oval } from "./canvas.js";
import { SCHOOL_COLORS } from "./colors.js";
import { drawLabel } from "./labels.js";

const MOST_EFFECTS = 120;
const FLOATING_TIME = 1400;
const FLASH_TIME = 350;
/** How high a missile flies, in yards. */
const CHEST = 1.4;
const Tint = {
  Swing: "#ffffff",
  Spell: "#ffe36b",
  Hurt: "#ff6a5a",
  Healed: "#8ff58a",
  Missed: "#d4dadd",
  Gained: "#d7b0ff",
};

/** Progress runs from 0 to 1. @type {{ start: number, duration: number, draw: (pen: Pen, progress: number) => void }[]} */
let effects = [];
let floated = 0;

when("cleared", () => {
  effects = [];
});

/** @param {number} duration @param {(pen: Pen, progress: number) => void} draw */
function add(duration, draw, delay = 0) {
  // A hidden tab draws nothing, and so would never drop any.
  if (effects.push({ start: performance.now() + delay, duration, draw }) > MOST_EFFECTS) effects.shift();
}

/** @param {Pen} pen @param {number} now */
export function drawEffects(pen, now) {
  effects = effects.filter(({ start, duration }) => now < start + duration);
  for (const { start, duration, draw } of effects) {
    if (now >= start) draw(pen, (now - start) / duration);
    pen.globalAlpha = 1;
  }
}

/** @param {Entity | null} unit @param {string} text @param {string} color */
function float(unit, text, color, isLarge = false) {
  // They take turns at three lanes, so that two at once can both be read.
  const lane = (floated++ % 3) - 1;
  if (!unit) return;
  add(FLOATING_TIME, (pen, progress) => {
    pen.globalAlpha = Math.min(1, 3 * (1 - progress));
    const bottom = screenY(unit) - 3.5 * camera.scale - 14 - 44 * Math.sqrt(progress);
    drawLabel(pen, text, screenX(unit) + lane * (14 + 16 * progress), bottom, color, isLarge ? 27 : 18);
  });
}

/** Only the character's own fights show numbers.
 * @param {{ caster: bigint | null, target: bigint | null }} deed @param {string} text @param {string} color */
function show({ caster, target }, text, color, isLarge = false) {
  const isHarm = color === Tint.Swing || color === Tint.Spell;
  if (target === world.self.guid) float(world.self, text, isHarm ? Tint.Hurt : color, isLarge);
  else if (caster === world.self.guid) float(find(target), text, color, isLarge);
}

/** @param {Entity} unit @param {string} color @param {number} delay */
function flash(unit, color, delay) {
  /** @param {Pen} pen @param {number} progress */
  const draw = (pen, progress) => {
    Object.assign(pen, { globalAlpha: 1 - progress, strokeStyle: color, lineWidth: 4 });
    oval(pen, screenX(unit), screenY(unit) - CHEST * camera.scale, (0.5 + 1.4 * progress) * camera.scale);
    pen.stroke();
  };
  add(FLASH_TIME, draw, delay);
}

/** @param {Entity} from @param {Entity} to @param {string} color @param {number} duration */
function launch(from, to, color, duration) {
  const start = { x: from.x, y: from.y };
  add(duration, (pen, progress) => {
    for (let ember = 5; ember >= 0; ember--) {
      const share = Math.max(0, progress - (ember * 18) / duration);
      const at = { x: blend(start.x, to.x, share) + CHEST, y: blend(start.y, to.y, share) };
      pen.globalAlpha = 1 - ember / 6;
      disc(pen, color, screenX(at), screenY(at), camera.scale * (0.5 - ember * 0.06));
      if (ember === 0) disc(pen, "#fffbe8", screenX(at), screenY(at), camera.scale * 0.25);
    }
  });
}

on("SMSG_SPELL_GO", async ({ caster, spell: id, hits, misses }) => {
  const [spell, from] = [await spells.load(id), find(caster)];
  for (const { target, reason } of misses) show({ caster, target }, spellOut(MissReason, reason), Tint.Missed);
  if (!spell || !from) return;
  for (const to of [...hits, ...misses.map(({ target }) => target)].flatMap((guid) => find(guid) ?? [])) {
    const flight = spell.speed > 0 ? (1000 * distance(from, to)) / spell.speed : 0;
    if (flight > 0) launch(from, to, SCHOOL_COLORS[spell.school], flight);
    if (hits.includes(to.guid)) flash(to, SCHOOL_COLORS[spell.school], flight);
  }
});

on("SMSG_ATTACKERSTATEUPDATE", ({ attacker, victim, total, hitInfo, victimState }) => {
  const deed = { caster: attacker, target: victim };
  if (total > 0) show(deed, `${total}`, Tint.Swing, (hitInfo & HitInfo.Critical) !== 0);
  else if (hitInfo & HitInfo.Miss) show(deed, "Miss", Tint.Missed);
  else show(deed, victimState === VictimState.Hit ? "Absorb" : spellOut(VictimState, victimState), Tint.Missed);
});

on("SMSG_SPELLNONMELEEDAMAGELOG", (log) =>
  show(log, `${log.amount}`, Tint.Spell, (log.flags & SpellHitFlags.Critical) !== 0),
);
on("SMSG_SPELLHEALLOG", (log) => show(log, `+${log.amount}`, Tint.Healed, log.critical));
on("SMSG_ENVIRONMENTAL_DAMAGE_LOG", ({ victim, amount }) =>
  show({ caster: null, target: victim }, `${amount}`, Tint.Swing),
);
on("SMSG_LOG_XPGAIN", ({ total }) => float(world.self, `+${total} XP`, Tint.Gained));
on("SMSG_LEVELUP_INFO", () => {
  for (const delay of [0, 200, 400]) flash(world.self, SCHOOL_COLORS[1], delay);
});

on("SMSG_SPELLLOGMISS", ({ caster, misses }) => {
  for (const { target, reason } of misses) show({ caster, target }, spellOut(MissReason, reason), Tint.Missed);
});

on("SMSG_PERIODICAURALOG", (log) => {
  for (const { aura, amount } of log.ticks) {
    if (aura === AuraType.PeriodicHeal || aura === AuraType.ObsModHealth) show(log, `+${amount}`, Tint.Healed);
    if (aura === AuraType.PeriodicDamage || aura === AuraType.PeriodicDamagePercent) show(log, `${amount}`, Tint.Spell);
  }
});
