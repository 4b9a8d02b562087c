// What worlds and the realm tell each other about instances.
/** @import { Guid, Place, Topic } from "realmsmith/host" */
import { topic } from "realmsmith/host";

/** @type {Topic<{ guid: Guid, place: Required<Place> }>} */
export const entryAsked = topic("instance.entryAsked");
/** @type {Topic<{ instance: number, place: Required<Place> }>} */
export const entryGranted = topic("instance.entryGranted");
/** A player has entered a world, or its party has changed. @type {Topic<{ guid: Guid, instance: number }>} */
export const whereaboutsTold = topic("instance.whereabouts");
/** Whether a player may stay where it is. @type {Topic<{ instance: number, standing: "welcome" | "stranger" | "ended" }>} */
export const standingTold = topic("instance.standing");
/** @type {Topic<{ instance: number }>} */
export const bossKilled = topic("instance.bossKilled");
/** @type {Topic<{ map: number, instance: number }>} */
export const copyUnloaded = topic("instance.unloaded");
