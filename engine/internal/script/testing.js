// "realmsmith/test", as scripts/types/test.d.ts describes it.
import { now } from "realmsmith/host";
import { ChatType, Class, Language, Race } from "realmsmith/protocol";
import * as simulator from "realmsmith/simulator";
import { withActions } from "realmsmith/test-actions";

/** @import { Connection, Game, Matchers } from "realmsmith/test" */

const NAMES = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gwen", "Hugo"];
const MINUTE = 60_000;

/**
 * @param {string} name
 * @param {any} options
 * @param {(game: Game) => unknown} [run]
 */
export function test(name, options, run = options) {
  simulator.declare(name, options === run ? null : options, () => run(newGame()));
}

/** @returns {Game} */
function newGame() {
  let joined = 0;
  return {
    async join(options = {}) {
      const name = nameOf(joined++);
      const number = await simulator.join({
        name,
        race: Race.Human,
        class: Class.Warrior,
        access: "player",
        ...options,
      });
      return withActions(newClient(number), this);
    },
    advance: (milliseconds) => simulator.advance(milliseconds),
    sample(list) {
      let wanted = simulator.sampleSize() || list.length;
      return list.filter((_, index) => Math.random() * (list.length - index) < wanted && wanted--);
    },
    async until(condition, milliseconds = MINUTE) {
      // Made before the first await, so that its stack has the line of the test.
      const timeout = new Error(`still not true after ${milliseconds / 1000} s: ${sourceOf(condition)}`);
      for (const deadline = now() + milliseconds; ; await simulator.advance(0)) {
        const result = condition();
        if (result) return result;
        if (now() >= deadline) throw timeout;
      }
    },
  };
}

/** @param {number} index */
function nameOf(index) {
  const round = Math.floor(index / NAMES.length);
  const suffix = round ? [...String(round)].map((digit) => "abcdefghij"[Number(digit)]).join("") : "";
  return NAMES[index % NAMES.length] + suffix;
}

/** @param {Function} condition */
const sourceOf = (condition) => String(condition).replace(/import_\w+\.|^\(\) => /g, "");

/**
 * @param {number} number
 * @returns {Connection}
 */
function newClient(number) {
  return {
    get player() {
      return simulator.player(number);
    },
    send: (name, fields) => simulator.send(number, name, fields),
    say: (text) => simulator.send(number, "CMSG_MESSAGECHAT", { type: ChatType.Say, language: tongueOf(number), text }),
    moveTo: ({ x, y, z, orientation = simulator.player(number).orientation }) =>
      simulator.send(number, "MSG_MOVE_STOP", { position: { x, y, z }, orientation }),
    received: (name) => simulator.received(number, name),
    chat: () => simulator.received(number, "SMSG_MESSAGECHAT").map((line) => line.text),
    clear: () => simulator.clear(number),
    leave: () => simulator.leave(number),
    rejoin: () => simulator.rejoin(number),
  };
}

/** @param {number} client */
function tongueOf(client) {
  /** @type {number[]} */
  const horde = [Race.Orc, Race.Undead, Race.Tauren, Race.Troll];
  return horde.includes(simulator.player(client).race) ? Language.Orcish : Language.Common;
}

/**
 * @param {any} actual
 * @param {string} [label]
 */
export function expect(actual, label) {
  const subject = () => (label ? `${label} (${show(actual)})` : show(actual));
  /**
   * @param {boolean} wanted
   * @returns {Matchers}
   */
  const matchers = (wanted) => {
    /**
     * @param {unknown} holds
     * @param {string} claim
     * @param {unknown[]} values
     */
    const check = (holds, claim, ...values) => {
      if (Boolean(holds) === wanted) return;
      throw new Error(
        `expected ${subject()} ${wanted ? "" : "not "}to ${claim} ${values.map(show).join(" and ")}`.trim(),
      );
    };
    return {
      toBe: (expected) => check(actual === expected || Object.is(actual, expected), "be", expected),
      toEqual: (expected) => check(equal(actual, expected, true), "equal", expected),
      toMatchObject: (expected) => check(equal(actual, expected, false), "match", expected),
      toContain: (part) => check(contains(actual, part), "contain", part),
      toHaveLength: (length) => check(actual?.length === length, "have length", length),
      toBeNull: () => check(actual === null, "be null"),
      toBeUndefined: () => check(actual === undefined, "be undefined"),
      toBeTruthy: () => check(actual, "be truthy"),
      toBeGreaterThan: (limit) => check(actual > limit, "be greater than", limit),
      toBeLessThan: (limit) => check(actual < limit, "be less than", limit),
      toBeBetween: (low, high) => check(actual >= low && actual <= high, "be between", low, high),
      toBeCloseTo: (expected, tolerance = 0.01) =>
        check(Math.abs(actual - expected) <= tolerance, `be within ${tolerance} of`, expected),
      toThrow(part = "") {
        const thrown = messageThrownBy(actual);
        check(thrown?.includes(part), `throw ${show(part)}; it threw`, thrown ?? "nothing");
      },
    };
  };
  return { ...matchers(true), not: matchers(false) };
}

/** @param {any} value */
const isHandle = (value) => "exists" in value && Object.getPrototypeOf(value) !== Object.prototype;

/**
 * @param {any} actual
 * @param {any} expected
 * @param {boolean} exact Whether fields that `expected` lacks make a difference.
 * @returns {boolean}
 */
function equal(actual, expected, exact) {
  if (actual === expected || Object.is(actual, expected)) return true;
  if (typeof actual !== "object" || typeof expected !== "object" || !actual || !expected) return false;
  if (isHandle(expected) || Array.isArray(actual) !== Array.isArray(expected)) return false;
  const keys = Object.keys(expected);
  if ((exact || Array.isArray(expected)) && Object.keys(actual).length !== keys.length) return false;
  return keys.every((key) => equal(actual[key], expected[key], exact));
}

/**
 * @param {any} whole
 * @param {any} part
 */
function contains(whole, part) {
  return typeof whole === "string" ? whole.includes(part) : [...whole].some((element) => equal(element, part, true));
}

/** @param {() => unknown} action */
function messageThrownBy(action) {
  if (typeof action !== "function") throw new Error(`toThrow needs a function, not ${show(action)}`);
  try {
    action();
  } catch (error) {
    return String(error);
  }
  return undefined;
}

/** @param {unknown} value */
function show(value) {
  if (typeof value === "function") return sourceOf(value);
  return typeof value === "number" || value === undefined ? String(value) : JSON.stringify(value);
}
