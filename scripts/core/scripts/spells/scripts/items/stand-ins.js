// Items whose spell does nothing but cast another, picked by chance where there are several.
import { Field, Gender } from "realmsmith/protocol";
import { pick } from "../../../lib/random.js";
import { Identity } from "../../../units/fields.js";
import { castProc } from "../../auras/trigger-spell.js";
import { spellEvents } from "../../hooks.js";

/** By the item's spell: what it can cast, and the weight of each. @type {Record<number, Record<number, number>>} */
const OUTCOMES = {
  // Deviate Fish
  8063: { 8064: 1, 8065: 1, 8067: 1, 8068: 1, 8070: 1 },
  // Net-o-Matic
  13120: { 13099: 8, 13119: 1, 16566: 1 },
  // Six Demon Bag
  14537: { 11921: 25, 13322: 25, 21179: 20, 13323: 7, 14621: 3, 25189: 15, 14642: 5 },
  // Noggenfogger Elixir
  16589: { 16591: 1, 16593: 1, 16595: 1 },
  // The engineers' dragonlings, chicken and bomb
  23074: { 19804: 1 },
  23075: { 12749: 1 },
  23076: { 4073: 1 },
  23133: { 13166: 1 },
  23134: { 13258: 1 },
};
/** A ninja or a pirate, by Gender. */
const SAVORY_DEVIATE_DELIGHT = {
  spell: 8213,
  guises: [
    [8219, 8221],
    [8220, 8222],
  ],
};

/** @param {Record<number, number>} weights */
function draw(weights) {
  return Number(pick(Object.entries(weights).flatMap(([spell, weight]) => Array(weight).fill(spell))));
}

for (const [spell, weights] of Object.entries(OUTCOMES)) {
  spellEvents.onHit.add(Number(spell), ({ self, target }) => castProc(self, draw(weights), target));
}

spellEvents.onHit.add(SAVORY_DEVIATE_DELIGHT.spell, ({ self }) => {
  const [male, female] = SAVORY_DEVIATE_DELIGHT.guises;
  castProc(self, pick(self.get(Field.identity, Identity.Gender) === Gender.Female ? female : male), self);
});
