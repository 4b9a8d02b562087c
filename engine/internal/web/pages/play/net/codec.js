// Reads and writes messages by the layouts that tools/msggen generates. netcore/wire/layout.go explains them.
import { Reader, Writer } from "./bytes.js";

/** @typedef {"U8" | "U16" | "U32" | "I16" | "I32" | "F32" | "GUID" | "Packed" | "Text" | "LooseText" | "SizedText"} Kind
 * @typedef {"Constant" | "Count" | "Optional" | "Fixed" | "Counted" | "Bits" | "Rest" | "Deflated"} Shape
 * @typedef {{ name: string, kind: Kind | "Struct", shape?: Shape, n?: number, bool?: true, fields?: Layout, path?: string[] }} Value
 * @typedef {{ test: "Is" | "IsNot" | "HasAny", path: string[], values: number[], fields: Layout, otherwise: Layout }} Choice
 * @typedef {(Value | Choice)[]} Layout
 * @typedef {Record<string, any>} Fields */

/** A message has all its fields: those of a branch that was not taken are zero, empty or null.
 * @param {Layout} layout @param {Reader | Uint8Array} source A compressed part must have been inflated. @returns {any} */
export function decode(layout, source) {
  const message = {};
  readInto(message, layout, source instanceof Reader ? source : new Reader(source), {});
  return message;
}

/** @param {Layout} layout @param {Fields} message Any field may be left out. */
export function encode(layout, message) {
  const writer = new Writer();
  write(message, layout, writer);
  return writer.bytes;
}

/** @param {Fields} message @param {string[]} path */
function at(message, path) {
  return path.reduce((/** @type {any} */ holder, name) => holder?.[name], message) ?? 0;
}

/** The layout that a choice takes, and the other. @param {Choice} choice @param {Fields} message */
function branches({ test, path, values, fields, otherwise }, message) {
  const found = at(message, path);
  const value = Array.isArray(found) ? found.length : Number(found);
  const holds = test === "HasAny" ? values.some((flag) => value & flag) : values.includes(value) === (test === "Is");
  return holds ? [fields, otherwise] : [otherwise, fields];
}

/** @param {number | number[]} mask */
function countBits(mask) {
  let count = 0;
  for (let word of [mask].flat()) for (; word; word &= word - 1) count++;
  return count;
}

/** @param {Fields} message @param {Layout} layout @param {Reader} reader @param {Record<string, number>} lengths */
function readInto(message, layout, reader, lengths) {
  for (const field of layout) {
    if ("test" in field) {
      const [taken, other] = branches(field, message);
      fillWithZeros(message, other);
      readInto(message, taken, reader, lengths);
    } else if (field.shape === "Constant") readOne(field, reader);
    else if (field.shape === "Count") lengths[field.name] = readOne(field, reader) - (field.n ?? 0);
    else if (field.shape === "Optional") message[field.name] = reader.left ? readOne(field, reader) : null;
    else if (field.shape) message[field.name] = readList(field, reader, lengthOf(field, message, lengths));
    else message[field.name] = readOne(field, reader);
  }
}

/** Undefined for a list that runs to the end.
 * @param {Value} field @param {Fields} message @param {Record<string, number>} lengths */
function lengthOf({ shape, name, n, path = [] }, message, lengths) {
  if (shape === "Bits") return countBits(at(message, path));
  return shape === "Counted" ? lengths[name] : n;
}

/** @param {Value} field @param {Reader} reader @param {number | undefined} length */
function readList(field, reader, length) {
  const list = [];
  while (length === undefined ? reader.left > 0 : list.length < length) list.push(readOne(field, reader));
  return list;
}

/** @param {Value} field @param {Reader} reader @returns {any} */
function readOne({ kind, bool, fields = [] }, reader) {
  if (kind === "Struct") return decode(fields, reader);
  return bool ? reader[kind]() !== 0 : reader[kind]();
}

/** @param {Fields} message @param {Layout} layout */
function fillWithZeros(message, layout) {
  for (const field of layout) {
    if ("test" in field) fillWithZeros(message, [...field.fields, ...field.otherwise]);
    else if (field.shape !== "Constant" && field.shape !== "Count") message[field.name] ??= zeroOf(field);
  }
}

/** @param {Value} field */
function zeroOf({ kind, shape, bool }) {
  if (shape) return shape === "Optional" ? null : [];
  if (kind === "Struct" || kind === "GUID" || kind === "Packed") return null;
  if (kind.endsWith("Text")) return "";
  return bool ? false : 0;
}

/** @param {Fields} message @param {Layout} layout @param {Writer} writer */
function write(message, layout, writer) {
  for (const field of layout) {
    if ("test" in field) write(message, branches(field, message)[0], writer);
    else for (const value of valuesOf(field, message)) writeOne(field, value ?? undefined, writer);
    if ("shape" in field && field.shape === "Deflated") writer.U32(0);
  }
}

/** @param {Value} field @param {Fields} message @returns {unknown[]} */
function valuesOf({ name, shape, n, path = [] }, message) {
  const value = message[name];
  switch (shape) {
    case undefined:
      return [value];
    case "Constant":
      return [n];
    case "Count":
      return [(value?.length ?? 0) + (n ?? 0)];
    case "Optional":
      return value === null || value === undefined ? [] : [value];
    case "Fixed":
    case "Bits":
      return Array.from({ length: n ?? countBits(at(message, path)) }, (_, index) => value?.[index]);
    case "Deflated":
      if (value?.length) throw new Error(`${name} must be empty, since the page does not compress`);
      return [];
    default:
      return value ?? [];
  }
}

/** @param {Value} field @param {any} value @param {Writer} writer */
function writeOne({ kind, fields = [] }, value, writer) {
  if (kind === "Struct") write(value ?? {}, fields, writer);
  else writer[kind](value);
}
