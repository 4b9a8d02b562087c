// Views are functions from the game's state to elements. They run several times a second, and the page takes over only
// the differences, so that a button under the mouse and a scrolled list stay as they are.
/** @import { Child } from "../../shared/dom.js" */
import { h } from "../../shared/dom.js";

const HANDLERS = ["onclick", "oncontextmenu", "onpointermove", "ondragstart", "ondragover", "ondrop"];

/** @type {(() => void)[]} */
const views = [];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Keeps the element with an id filled by a view. @param {string} id @param {() => Child | Child[]} view */
export function live(id, view) {
  views.push(() => update(byId(id), view()));
}

export function refreshViews() {
  for (const refresh of views) refresh();
}

/** @param {Element} element @param {Child | Child[]} content */
export function update(element, content) {
  morphChildren(element, h("div", {}, content));
}

/** @param {Node} shown @param {Node} wanted */
function morphChildren(shown, wanted) {
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.appendChild(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old instanceof Element) morph(/** @type {HTMLElement} */ (old), /** @type {HTMLElement} */ (child));
    else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
}

/** @param {HTMLElement} shown @param {HTMLElement} wanted */
function morph(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy allows styles only through the style object.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Reflect.set(shown, handler, Reflect.get(wanted, handler));
  morphChildren(shown, wanted);
}

/** Sets variables for the style sheet.
 * @template {HTMLElement} E @param {E} element @param {Record<string, string | number>} variables */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}
