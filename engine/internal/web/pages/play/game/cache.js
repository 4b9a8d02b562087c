/** Things that are asked for once, when first wanted.
 * @template Key, Value */
export class Cache {
  /** @type {Map<Key, { value: Value | null, loaded: Promise<Value | null> }>} */
  #entries = new Map();

  /** @param {(key: Key) => Promise<Value | null>} fetch */
  constructor(fetch) {
    this.fetch = fetch;
  }

  /** Null until the answer has come. Views are drawn again and again, so they need not wait.
   * @param {Key} key */
  get(key) {
    return this.#entry(key).value;
  }

  /** @param {Key} key */
  load(key) {
    return this.#entry(key).loaded;
  }

  clear() {
    this.#entries.clear();
  }

  /** @param {Key} key */
  #entry(key) {
    const known = this.#entries.get(key);
    if (known) return known;
    const entry = { value: /** @type {Value | null} */ (null), loaded: this.fetch(key) };
    entry.loaded.then((value) => {
      entry.value = value;
    });
    this.#entries.set(key, entry);
    return entry;
  }
}
