// The events and actions that a creature's `ai` rules are made of. Each is a module under events/ or actions/.
/** @import { AIAction, AIRule } from "realmsmith/content" */
/** @import { Creature, Entity, Hook, Unit } from "realmsmith/host" */
import { hook } from "realmsmith/host";

/** What is known of an event that has happened. `detail` is whatever its test needs.
 * @typedef {{ invoker?: Unit | null, sender?: Entity | null, detail?: any }} Occasion */
/**
 * @typedef {object} AiEvent
 * @property {"fighting" | "idle" | "always"} [watched] When the creature looks for it by itself. Otherwise its module raises it.
 * @property {boolean} [timed] It first waits for the rule's `first`.
 * @property {(self: Creature, rule: AIRule, occasion: Occasion) => boolean | Unit | null} [test] A unit becomes the invoker.
 */
/** `target` is null if there is nobody of the kind that the action names.
 * @typedef {{ self: Creature, action: AIAction, target: Unit | null, invoker: Unit | null }} Deed */

/** By the event's word. A pack may replace one. @type {Map<string, AiEvent>} */
export const aiEvents = new Map();

/** Keyed by the action's word. @type {Hook<Deed>} */
export const aiActions = hook("ai.action");
