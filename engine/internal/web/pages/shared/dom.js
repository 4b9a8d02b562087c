// Building elements. A string only ever becomes a text node, so nobody's text can turn into markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/** Makes an element, such as `h("button", { className: "primary", onclick }, "Save")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">> | string} [properties] A string is the class.
 * @param {(Child | Child[])[]} children */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/** Replaces what an element holds. False, null and undefined are left out.
 * @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}
