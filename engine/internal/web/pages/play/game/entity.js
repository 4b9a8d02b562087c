/** @import { Point } from "./geometry.js" */
/** @import { Motion } from "./motion.js" */
import { DynamicFlags, Field, ObjectKind, PlayerFlags, slotCounts, UnitFlags } from "../net/world_gen.js";
import { creatures, gameObjects, playerNames } from "./queries.js";

/** @typedef {{ spell: number, start: number, end: number, channelled: boolean }} Cast */

/** Anything in view, and the character's items. Times are those of performance.now. */
export class Entity {
  /** Where it is drawn. */
  x = 0;
  y = 0;
  z = 0;
  facing = 0;
  moving = false;
  speeds = { walk: 0, run: 0, runBack: 0, swim: 0, swimBack: 0, turn: 0 };
  /** @type {Motion | null} */
  motion = null;
  /** @type {Cast | null} */
  cast = null;
  /** A QuestGiverStatus. */
  questMark = 0;
  swungAt = -Infinity;
  /** @type {{ text: string, until: number } | null} */
  speech = null;

  /** @param {bigint} guid @param {number} kind */
  constructor(guid, kind) {
    this.guid = guid;
    this.kind = kind;
    this.fields = new Uint32Array(slotCounts[kind]);
    this.floats = new Float32Array(this.fields.buffer);
  }

  /** @param {Point} point @param {number} facing */
  place({ x, y, z }, facing) {
    Object.assign(this, { x, y, z, facing, motion: null, moving: false });
  }

  /** Zero for a field that its kind lacks. @param {number} field */
  get(field, index = 0) {
    return this.fields[field + index] ?? 0;
  }

  /** @param {number} field @param {number} index */
  byte(field, index) {
    return (this.get(field, index >> 2) >>> (8 * (index & 3))) & 0xff;
  }

  /** @param {number} field */
  guidAt(field, index = 0) {
    return (BigInt(this.get(field, 2 * index + 1)) << 32n) | BigInt(this.get(field, 2 * index)) || null;
  }

  get entry() {
    return this.get(Field.entry);
  }
  get isPlayer() {
    return this.kind === ObjectKind.Player;
  }
  get isUnit() {
    return this.isPlayer || this.kind === ObjectKind.Unit;
  }
  get isGameObject() {
    return this.kind === ObjectKind.GameObject;
  }
  get isDead() {
    return this.isUnit && this.get(Field.health) === 0;
  }
  get isGhost() {
    return this.isPlayer && (this.get(Field.playerFlags) & PlayerFlags.Ghost) !== 0;
  }
  get isLootable() {
    return this.isUnit && (this.get(Field.dynamicFlags) & DynamicFlags.Lootable) !== 0;
  }
  get isSelectable() {
    return this.isUnit && !(this.get(Field.unitFlags) & UnitFlags.NotSelectable);
  }
  get npcFlags() {
    return this.isUnit ? this.get(Field.npcFlags) : 0;
  }
  get level() {
    return this.get(Field.level);
  }
  get race() {
    return this.byte(Field.identity, 0);
  }
  get class() {
    return this.byte(Field.identity, 1);
  }
  get gender() {
    return this.byte(Field.identity, 2);
  }
  get powerType() {
    return this.byte(Field.identity, 3);
  }
  get healthShare() {
    return this.get(Field.health) / Math.max(1, this.get(Field.maxHealth));
  }
  /** Null for a player, and until the server has answered. */
  get creature() {
    return this.kind === ObjectKind.Unit ? creatures.get(this.entry) : null;
  }
  get gameObject() {
    return this.isGameObject ? gameObjects.get(this.entry) : null;
  }
  get name() {
    return (this.isPlayer ? playerNames.get(this.guid) : (this.creature ?? this.gameObject)?.name) ?? "";
  }
}
