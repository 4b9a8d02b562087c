/** @import { Spell } from "realmsmith/content" */

/** A flag among a spell's five words of attributes. @typedef {readonly [word: number, bits: number]} SpellAttribute */

/** @satisfies {Record<string, SpellAttribute>} */
export const Attribute = {
  UsesRangedWeapon: [0, 0x2],
  NextSwing: [0, 0x4 | 0x400],
  Ability: [0, 0x10],
  Passive: [0, 0x40],
  Hidden: [0, 0x80],
  OnlyIndoors: [0, 0x4000],
  OnlyOutdoors: [0, 0x8000],
  NotInForms: [0, 0x1_0000],
  OnlyStealthed: [0, 0x2_0000],
  StopsAttack: [0, 0x10_0000],
  HeldItemOnly: [0, 0x200],
  NoActiveDefense: [0, 0x20_0000],
  WhileDead: [0, 0x80_0000],
  WhileMounted: [0, 0x100_0000],
  CooldownAfterAura: [0, 0x200_0000],
  Debuff: [0, 0x400_0000],
  WhileSitting: [0, 0x800_0000],
  NotInCombat: [0, 0x1000_0000],
  PiercesImmunity: [0, 0x2000_0000],
  LongControl: [0, 0x4000_0000],
  CannotCancel: [0, 0x8000_0000],
  DismissesPet: [1, 0x1],
  UsesAllPower: [1, 0x2],
  Channeled: [1, 0x4 | 0x40],
  KeepsStealth: [1, 0x20],
  CannotReflect: [1, 0x80],
  OnlyPeacefulTargets: [1, 0x100],
  StartsAttack: [1, 0x200],
  NoThreat: [1, 0x400],
  ImmunityPurges: [1, 0x8000],
  ImmunityBlocksFriends: [1, 0x1_0000],
  ExcludesCaster: [1, 0x8_0000],
  FinishingMove: [1, 0x10_0000 | 0x40_0000],
  RefundOnMiss: [1, 0x800_0000],
  CastWhenLearned: [1, 0x8000_0000],
  MayTargetDead: [2, 0x1],
  IgnoresWalls: [2, 0x4],
  MayBuffLowLevels: [2, 0x8],
  AutoRepeat: [2, 0x20],
  NotOnTapped: [2, 0x40],
  OwnItemOnly: [2, 0x2000],
  KeepsInvisibility: [2, 0x4000],
  KeepsSwingTimer: [2, 0x2_0000],
  FromBehind: [2, 0x10_0000],
  FormOptional: [2, 0x8_0000],
  KeepsManaRegeneration: [2, 0x200_0000],
  PiercesSchoolImmunity: [2, 0x400_0000],
  CannotCrit: [2, 0x2000_0000],
  WellFed: [2, 0x8000_0000],
  StacksPerCaster: [3, 0x80],
  OnlyOnPlayers: [3, 0x100],
  OnlyInBattlegrounds: [3, 0x800],
  OnlyOnGhosts: [3, 0x1000],
  OutlastsDeath: [3, 0x10_0000],
  ProcsWithAnyWeapon: [3, 0x2],
  NoReviveDelay: [3, 0x10],
  NotAProc: [3, 0x200],
  NeedsMainHand: [3, 0x400],
  PlainShot: [3, 0x8000],
  NoCasterProcs: [3, 0x1_0000],
  NoTargetProcs: [3, 0x2_0000],
  AlwaysHits: [3, 0x4_0000],
  StopsShooting: [3, 0x40_0000],
  NeedsOffHand: [3, 0x100_0000],
  CountsAsPeriodic: [3, 0x200_0000],
  ProcsFromProcs: [3, 0x400_0000],
  IgnoresCasterBonuses: [3, 0x2000_0000],
  NeverResisted: [4, 0x1],
};

/** What cuts a cast short or delays it, in Spell.interruptFlags. */
export const CastInterrupt = Object.freeze({ Moving: 0x1, Pushback: 0x2, Combat: 0x8, Damage: 0x10 });

/** What ends an aura, in Spell.auraInterruptFlags, or a channel, in Spell.channelInterruptFlags. */
export const AuraInterrupt = Object.freeze({
  HostileAction: 0x1,
  Damage: 0x2,
  Casting: 0x4,
  Moving: 0x8,
  Dismounting: 0x40,
  Swimming: 0x80,
  LeavingWater: 0x100,
  Talking: 0x400,
  Looting: 0x800,
  Attacking: 0x1000,
  UsingItem: 0x2000,
  Pushback: 0x4000,
  Shapeshifting: 0x8000,
  Releasing: 0x1_0000,
  Mounting: 0x2_0000,
  Standing: 0x4_0000,
  LeavingMap: 0x8_0000,
  Hiding: 0x10_0000,
  Invulnerability: 0x20_0000,
});

/** What keeps a spell from being cast, in Spell.preventionType. */
export const Prevention = Object.freeze({ Silence: 1, Pacify: 2 });

/** Whose talents can change a spell, in Spell.family. */
export const Family = Object.freeze({
  Mage: 3,
  Warrior: 4,
  Warlock: 5,
  Priest: 6,
  Druid: 7,
  Rogue: 8,
  Hunter: 9,
  Paladin: 10,
  Shaman: 11,
});

/** How a spell can miss, in Spell.defenseType. */
export const DefenseType = Object.freeze({ None: 0, Magic: 1, Melee: 2, Ranged: 3 });

/** @param {Spell} spell @param {SpellAttribute} attribute */
export function hasAttribute(spell, attribute) {
  return (spell.attributes[attribute[0]] & attribute[1]) !== 0;
}
