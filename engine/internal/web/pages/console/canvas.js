// What the map and the plots share.

/** Sizes a canvas to its element and the screen's density, which clears it.
 * @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `11px ${theme("font")}`;
  return context;
}

/** @type {Record<string, string>} */
const known = {};

/** @param {string} name A variable of theme.css. */
export function theme(name) {
  known[name] ||= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return known[name];
}

/** @param {Element} element @param {AbortSignal} signal @param {() => void} act */
export function onResize(element, signal, act) {
  const observer = new ResizeObserver(act);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches a number.
 * @param {number} number */
export function roundUp(number) {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([1, 2, 5].find((step) => step * power >= number) ?? 10);
}
