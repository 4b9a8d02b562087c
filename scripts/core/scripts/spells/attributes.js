/** @import { Spell } from "realmsmith/content" */

/** A flag among a spell's five words of attributes. @typedef {readonly [word: number, bits: number]} SpellAttribute */

/** @satisfies {Record<string, SpellAttribute>} */
export const Attribute = {
  UsesRangedWeapon: [0, 0x2],
  NextSwing: [0, 0x4 | 0x400],
  Passive: [0, 0x40],
  NotInForms: [0, 0x1_0000],
  OnlyStealthed: [0, 0x2_0000],
  NoActiveDefense: [0, 0x20_0000],
  WhileDead: [0, 0x80_0000],
  Debuff: [0, 0x400_0000],
  WhileSitting: [0, 0x800_0000],
  NotInCombat: [0, 0x1000_0000],
  CannotCancel: [0, 0x8000_0000],
  Channeled: [1, 0x4 | 0x40],
  ExcludesCaster: [1, 0x8_0000],
  NoThreat: [1, 0x400],
  FinishingMove: [1, 0x10_0000 | 0x40_0000],
  CastWhenLearned: [1, 0x8000_0000],
  AutoRepeat: [2, 0x20],
  FormOptional: [2, 0x8_0000],
  CannotCrit: [2, 0x2000_0000],
  OutlastsDeath: [3, 0x10_0000],
};

/** What cuts a cast short, in Spell.interruptFlags. */
export const CastInterrupt = Object.freeze({ Moving: 0x1 });
/** What ends an aura, in Spell.auraInterruptFlags. */
export const AuraInterrupt = Object.freeze({ Damage: 0x2, Moving: 0x8, Standing: 0x4_0000 });
/** How a spell can miss, in Spell.defenseType. */
export const DefenseType = Object.freeze({ None: 0, Magic: 1, Melee: 2, Ranged: 3 });

/** @param {Spell} spell @param {SpellAttribute} attribute */
export function hasAttribute(spell, attribute) {
  return (spell.attributes[attribute[0]] & attribute[1]) !== 0;
}
