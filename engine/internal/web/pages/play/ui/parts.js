// The pieces that the frames and windows share.
/** @import { Child } from "../../shared/dom.js" */
import { h } from "../../shared/dom.js";
import { clamp } from "../game/geometry.js";
import { coins } from "../game/words.js";
import { styled } from "./live.js";

/** @param {string} kind Its class. @param {number} share @param {Child[]} text */
export function bar(kind, share, ...text) {
  const fill = styled(h("div", "fill"), { share: clamp(share || 0, 0, 1).toFixed(3) });
  return h("div", `bar ${kind}`, fill, h("span", {}, text));
}

/** @param {number} copper */
export function money(copper) {
  return h(
    "span",
    "money",
    coins(copper).map(([metal, count]) => h("span", { className: metal, title: metal }, count)),
  );
}

/** @param {string} text @param {() => void} onclick */
export function button(text, onclick, { primary = false, disabled = false } = {}) {
  return h("button", { type: "button", className: primary ? "primary" : "", disabled, onclick }, text);
}

/** @typedef {{ title: string, body: (Child | Child[])[], footer?: Child[] }} Page */

/** @param {Page} page @param {() => void} close */
export function panel({ title, body, footer }, close) {
  return h(
    "section",
    { className: "panel", ariaLabel: title },
    h("header", {}, h("h2", {}, title), h("button", { className: "close", ariaLabel: "Close", onclick: close }, "×")),
    h("div", "body", ...body),
    footer && h("footer", {}, footer),
  );
}

/** A name and its value, on one line. @param {Child} name @param {Child} value */
export const fact = (name, value) => h("div", "fact", h("span", {}, name), h("span", {}, value));
