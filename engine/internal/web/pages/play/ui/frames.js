// The character's and the target's frames, auras, the cast bar, experience and notices.
/** @import { Entity } from "../game/entity.js" */
import { h } from "../../shared/dom.js";
import { aurasOn, castOf } from "../game/combat.js";
import { spells } from "../game/content.js";
import { currentNotices } from "../game/notices.js";
import { isHidden } from "../game/spellbook.js";
import { shortTime, spellOut } from "../game/words.js";
import { select, world } from "../game/world.js";
import { placeName } from "../game/zones.js";
import { send } from "../net/connection.js";
import { Field, Power } from "../net/world_gen.js";
import { colorOf } from "../view/colors.js";
import { figureOf } from "../view/figures.js";
import { portrait, spellIcon } from "./icons.js";
import { live, styled } from "./live.js";
import { bar } from "./parts.js";
import { describeSpell, shownPower, tip } from "./tooltips.js";

/** @param {Entity} unit */
function auras(unit) {
  const shown = aurasOn(unit).flatMap(({ spell: id, harmful, stacks, left }) => {
    const spell = spells.get(id);
    if (!spell || isHidden(spell)) return [];
    const properties = {
      className: harmful ? "aura harmful" : "aura",
      ariaLabel: spell.name,
      onpointermove: tip(() => describeSpell(id)),
      oncontextmenu: () => unit === world.self && send("CMSG_CANCEL_AURA", { spell: id }),
    };
    return h(
      "div",
      properties,
      spellIcon(spell),
      stacks > 1 && h("b", "count", stacks),
      left > 0 && h("small", {}, shortTime(left)),
    );
  });
  return h("div", "auras", shown);
}

/** @param {Entity} unit */
function castBar(unit) {
  const cast = castOf(unit);
  if (!cast) return null;
  const share = (performance.now() - cast.start) / (cast.end - cast.start);
  return bar("cast", cast.channelled ? 1 - share : share, spells.get(cast.spell)?.name);
}

/** @param {Entity} unit */
function vitals(unit) {
  const { powerType, isDead, isGhost } = unit;
  const [power, most] = [Field.power, Field.maxPower].map((field) => shownPower(powerType, unit.get(field, powerType)));
  const health = isGhost ? "Ghost" : isDead ? "Dead" : `${unit.get(Field.health)} / ${unit.get(Field.maxHealth)}`;
  const powerBar = most > 0 && bar(spellOut(Power, powerType).toLowerCase(), power / most, `${power} / ${most}`);
  return [bar("health", unit.healthShare, health), powerBar];
}

/** @param {Entity} unit */
function frame(unit) {
  const { self } = world;
  const points = self.guidAt(Field.comboTarget) === unit.guid ? self.byte(Field.controls, 1) : 0;
  const name = styled(h("strong", "tinted", unit.name), { tint: colorOf(unit) });
  return h(
    "div",
    { className: "frame", onclick: () => select(unit) },
    h("div", "face", portrait(figureOf(unit), true), h("b", "level", unit.level, Boolean(unit.creature?.rank) && "+")),
    h(
      "div",
      "vitals",
      name,
      vitals(unit),
      unit.creature?.subname && h("small", "muted", unit.creature.subname),
      points > 0 && h("small", "bad", "● ".repeat(points)),
    ),
  );
}

live("self", () => [frame(world.self), auras(world.self)]);
live("target", () => world.target && [frame(world.target), auras(world.target), castBar(world.target)]);
live("casting", () => castBar(world.self));
live("place", placeName);
live("notices", () => currentNotices().map(({ text, tone }) => h("div", tone, text)));

live("experience", () => {
  const [gained, needed] = [world.self.get(Field.experience), world.self.get(Field.nextLevelExperience)];
  return bar("experience", gained / needed, `${gained} / ${needed} XP`);
});
