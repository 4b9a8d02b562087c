// The parts that the screens are made of.
/** @import { Child } from "../shared/dom.js" */
import { h } from "../shared/dom.js";
import { withQuery } from "./api.js";
import { sentence } from "./format.js";

const TOAST_MS = 5000;

/** Like `fill`, but keeps the nodes that are as before, so that a refresh spoils no click, selection or scroll.
 * @param {Node} parent @param {(Node | false | undefined)[]} children */
export function patch(parent, ...children) {
  const wanted = children.filter((child) => child instanceof Node);
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (
      old instanceof HTMLDetailsElement &&
      fresh instanceof HTMLDetailsElement &&
      old.dataset.fold === fresh.dataset.fold
    )
      fresh.open = old.open;
    if (!old) parent.appendChild(fresh);
    else if (!old.cloneNode().isEqualNode(fresh.cloneNode())) old.replaceWith(fresh);
    else if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
      old.onclick = fresh.onclick;
      patch(old, ...fresh.childNodes);
    }
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {string} title @param {Child[]} tools Beside the title. @param {Child[]} children */
export function card(title, tools, ...children) {
  return h("section", "card", h("header", "", h("h2", "", title), tools), children);
}

/** @param {string[]} columns One that begins with ">" is aligned to the right.
 * @param {(Child | Child[])[][]} rows @param {string} [empty] Said in place of a table with no rows. */
export function table(columns, rows, empty = "None") {
  if (rows.length === 0) return h("p", "empty", empty);
  const side = (/** @type {number} */ column) => (columns[column]?.startsWith(">") ? "right" : "");
  const headings = columns.map((title, column) => h("th", side(column), title.replace(/^>/, "")));
  const cells = rows.map((row) => row.map((cell, column) => h("td", side(column), cell)));
  const body = cells.map((row) => h("tr", "", row));
  return h("table", "", columns.some(Boolean) && h("thead", "", h("tr", "", headings)), h("tbody", "", body));
}

/** A button whose action may fail.
 * @param {string} label @param {() => unknown} action @param {string} [className] */
export function button(label, action, className = "") {
  const attempt = async () => action();
  const onclick = () => attempt().catch((error) => toast(sentence(error), "bad"));
  return h("button", { type: "button", className, onclick }, label);
}

/** @param {string} screen @param {Record<string, unknown>} query @param {Child[]} children */
export function link(screen, query, ...children) {
  return h("a", { href: withQuery(`#${screen}`, query) }, children);
}

/** @param {string} label @param {(string | [value: string, text: string])[]} choices @param {string} [chosen] */
export function select(label, choices, chosen) {
  const element = h("select", { ariaLabel: label }, options(choices));
  if (chosen !== undefined) element.value = chosen;
  return element;
}

/** @param {(string | [value: string, text: string])[]} choices */
export function options(choices) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  return pairs.map(([value, text]) => h("option", { value }, text));
}

/** @param {string} placeholder @param {Partial<Omit<HTMLInputElement, "style">>} [properties] */
export function input(placeholder, properties) {
  return h("input", { placeholder, ariaLabel: placeholder, spellcheck: false, autocomplete: "off", ...properties });
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  return h("label", "field", h("span", "", text), control);
}

/** @param {number} share From 0 to 1. @param {string} className */
export function bar(share, className) {
  const filled = h("span");
  filled.style.width = `${Math.round(100 * share)}%`;
  return h("span", `bar ${className}`, filled);
}

/** @param {string} text @param {"good" | "bad"} [tone] */
export function toast(text, tone = "good") {
  document.querySelector(".toast")?.remove();
  const note = document.body.appendChild(h("div", { className: `toast ${tone}`, role: "status" }, text));
  setTimeout(() => note.remove(), TOAST_MS);
}

/** A form that shows why its action failed.
 * @param {string} className @param {() => Promise<unknown>} action @param {Child[]} children */
export function form(className, action, ...children) {
  const problem = h("p", { className: "problem bad", role: "alert" });
  const element = h("form", className, children, problem);
  element.onsubmit = (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    problem.textContent = "";
    element.ariaBusy = "true";
    action()
      .catch((error) => problem.append(sentence(error)))
      .finally(() => element.removeAttribute("aria-busy"));
  };
  return element;
}

/** Opens a dialog, which Escape closes.
 * @param {string} title @param {string} className @param {Child[]} children */
export function dialog(title, className, ...children) {
  const element = h("dialog", { className, ariaLabel: title, onclose: () => element.remove() });
  const close = button("×", () => element.close(), "close");
  close.ariaLabel = "Close";
  // The cross comes last, so that the focus begins elsewhere.
  element.append(h("h2", "", title), h("div", "", children), close);
  document.body.appendChild(element).showModal();
  return element;
}

/** Asks before doing something.
 * @param {string} title @param {string} verb @param {Child[]} fields @param {() => Promise<unknown>} action */
export function ask(title, verb, fields, action) {
  const cancel = button("Cancel", () => asking.close());
  const buttons = h("footer", "", cancel, h("button", "primary", verb));
  const finish = () => action().then(() => asking.close());
  const asking = dialog(title, "", form("stack", finish, ...fields, buttons));
}

/** A text with a button that copies it.
 * @param {string} text */
export function copyable(text) {
  const shown = h("pre", "", text);
  async function copy() {
    getSelection()?.selectAllChildren(shown);
    // Browsers keep the clipboard from plain HTTP, except on loopback.
    await navigator.clipboard?.writeText(text);
    toast(navigator.clipboard ? "Copied." : "Selected; copy it with the keyboard.");
  }
  return h("div", "copyable", shown, button("Copy", copy));
}
