// Wraps built-ins with a check of how much they are about to make or walk. See builtins.go.
/**
 * @param {number} maxText
 * @param {number} maxElements
 */
(maxText, maxElements) => {
  const { apply, construct, defineProperty, ownKeys } = Reflect;
  /** @param {any} value */
  const lengthOf = (value) => Number(value?.length ?? 0);

  /**
   * @param {string} what
   * @param {number} limit
   * @returns {(size: number) => void}
   */
  const limiter = (what, limit) => (size) => {
    if (size > limit) throw new RangeError(`${what} of length ${size} is over the limit of ${limit}`);
  };
  const checkText = limiter("a string", maxText);
  const checkArray = limiter("an array", maxElements);

  /**
   * @param {any} holder
   * @param {PropertyKey[]} names
   * @param {(original: Function) => (this: any, ...args: any[]) => unknown} wrap
   */
  const replace = (holder, names, wrap) => {
    for (const name of names) defineProperty(holder, name, { value: wrap(holder[name]) });
  };

  /**
   * @param {any} holder
   * @param {PropertyKey[]} names
   * @param {(self: any, args: any[]) => void} check
   */
  const before = (holder, names, check) =>
    replace(
      holder,
      names,
      (original) =>
        function (...args) {
          check(this, args);
          return apply(original, this, args);
        },
    );

  // Doubling a string with + costs nothing until a method looks at it.
  const textMethods = ownKeys(String.prototype).filter((name) => name !== "constructor" && name !== "length");
  before(String.prototype, textMethods, (text) => checkText(lengthOf(text)));
  before(String.prototype, ["repeat"], (text, [count]) => checkText(lengthOf(text) * count));
  before(String.prototype, ["padStart", "padEnd"], (_, [length]) => checkText(length));
  before(String.prototype, ["split"], (text, [separator]) => checkArray(separator === "" ? lengthOf(text) : 0));

  // Array(n) and setting length cost nothing either, until one of these walks the array.
  const walkers = ["fill", "copyWithin", "flat", "reverse", "sort", "toReversed", "toSorted", "toSpliced", "with"];
  before(Array.prototype, walkers, (array) => checkArray(lengthOf(array)));
  before(Array.prototype, ["concat"], (array, others) =>
    checkArray(others.reduce((sum, other) => sum + (Array.isArray(other) ? other.length : 1), lengthOf(array))),
  );
  before(Array.prototype, ["join"], (array, [separator]) => {
    checkArray(lengthOf(array));
    checkText(lengthOf(array) * (lengthOf(separator) + (typeof array[0] === "string" ? array[0].length : 0)));
  });
  before(Array, ["from"], (_, [source]) => checkArray(lengthOf(source)));

  const sized = ownKeys(globalThis).filter((name) => /^(\w*Array|ArrayBuffer)$/.test(String(name)));
  replace(globalThis, sized, (original) => {
    /** @param {any[]} args */
    const checked = (args) => {
      if (args.length === 1 && typeof args[0] === "number") checkArray(args[0]);
      return args;
    };
    // A plain function sharing the prototype is far cheaper to reach through than a Proxy.
    /** @param {any[]} args */
    function limited(...args) {
      return construct(original, checked(args), new.target ?? original);
    }
    for (const key of ownKeys(original)) {
      defineProperty(limited, key, { ...Reflect.getOwnPropertyDescriptor(original, key) });
    }
    return Object.setPrototypeOf(limited, Object.getPrototypeOf(original));
  });
};
