// Numbered records, which any world and the realm may be changing at once.
/** @import { Collection } from "realmsmith/host" */
import { behavior, events, now } from "realmsmith/host";
import { MINUTE } from "./time.js";

/** @typedef {{ id: number, revision: number, expires: number }} Numbered */

const SWEPT_AT_ONCE = 50;

/** Keys sort as their numbers do.
 * @param {number} id */
export function keyOf(id) {
  return String(id).padStart(10, "0");
}

/** @template {Numbered} T @param {Collection<T>} table @param {T} record */
export function adding(table, record) {
  return table.write(keyOf(record.id), record);
}

/** A write that fails its transaction if the record has changed since it was read. Null removes the record.
 * @template {Numbered} T @param {Collection<T>} table @param {T} record @param {Partial<T> | null} changes */
export function changing(table, record, changes) {
  const { id, revision } = record;
  const expected = /** @type {Partial<T>} */ ({ revision });
  return table.write(keyOf(id), changes && { ...record, ...changes, revision: revision + 1 }, expected);
}

/** Has the realm look for records whose time is up, on starting and each minute.
 * @template {Numbered} T @param {string} name @param {Collection<T>} table It needs an index on `expires`.
 * @param {(record: T) => Promise<boolean>} expire Says whether the record is dealt with. */
export function sweepExpired(name, table, expire) {
  const sweep = async () => {
    for (;;) {
      const due = await table.find({ where: { expires: { to: now() } }, limit: SWEPT_AT_ONCE });
      const ended = await Promise.all(due.map(({ value }) => expire(value)));
      if (due.length < SWEPT_AT_ONCE || !ended.includes(true)) return;
    }
  };
  behavior("realm", null, { timers: { [name]: sweep } });
  events.realmStarted.add(({ realm }) => {
    realm.every(name, MINUTE);
    return sweep();
  });
}
