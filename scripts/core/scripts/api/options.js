/** Refuses an option that a method does not have, as a misspelt one would silently do nothing.
 * @template {object} T @param {string} method @param {T | null | undefined} options @param {(keyof T & string)[]} known
 * @returns {Partial<T>} */
export function optionsOf(method, options, known) {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object") throw new TypeError(`${method}: the options must be an object, not ${options}`);
  for (const key of Object.keys(options)) {
    if (!(/** @type {string[]} */ (known).includes(key)))
      throw new TypeError(`${method}: there is no option "${key}"; it takes ${known.join(", ")}`);
  }
  return options;
}
