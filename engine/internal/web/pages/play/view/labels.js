// Outlined text. Outlining is slow, so each label is drawn once and kept as a picture.
/** @import { Pen } from "./canvas.js" */
import { sheet } from "./canvas.js";

const MOST_KEPT = 1500;
const MARGIN = 3;
export const FONT = 'system-ui, "Segoe UI", sans-serif';

const ruler = sheet(1, 1);
/** @type {Map<string, HTMLCanvasElement>} */
const labels = new Map();

/** @param {string} text @param {string} color @param {number} size */
function render(text, color, size) {
  const font = `600 ${size}px ${FONT}`;
  ruler.font = font;
  const pen = sheet(ruler.measureText(text).width + 2 * MARGIN, size + 2 * MARGIN, devicePixelRatio);
  Object.assign(pen, {
    font,
    textBaseline: "middle",
    lineJoin: "round",
    lineWidth: 3,
    strokeStyle: "#12160fe0",
    fillStyle: color,
  });
  pen.strokeText(text, MARGIN, MARGIN + size / 2);
  pen.fillText(text, MARGIN, MARGIN + size / 2);
  return pen.canvas;
}

/** @param {Pen} pen @param {string} text @param {number} middle @param {number} bottom @param {string} color @param {number} size */
export function drawLabel(pen, text, middle, bottom, color, size) {
  const key = `${size}${color}${text}`;
  let label = labels.get(key);
  if (!label) {
    if (labels.size >= MOST_KEPT) labels.clear();
    label = render(text, color, size);
    labels.set(key, label);
  }
  const [width, height] = [label.width / devicePixelRatio, label.height / devicePixelRatio];
  pen.drawImage(label, Math.round(middle - width / 2), Math.round(bottom - height + MARGIN), width, height);
}

/** Breaks text into lines that fit a width. @param {Pen} pen @param {string} text @param {number} width */
export function wrap(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.match(/\S{1,28}/gu) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
