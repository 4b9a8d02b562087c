// Plots of tick time, players and traffic.
/** @import { Sample } from "../answers.js" */
import { fill, h } from "../../shared/dom.js";
import { get, poll } from "../api.js";
import { freshContext, onResize, roundUp, theme } from "../canvas.js";
import { clock, count, duration, rate } from "../format.js";
import { onStatus } from "../status.js";
import { card, select } from "../widgets.js";

/** @typedef {{ key: keyof Sample, label: string, colour: string }} Series */
/** @typedef {{ title: string, format: (value: number) => string, leastStep: number, series: Series[] }} Plot */

const MINUTE = 60_000;
const KEPT_SAMPLES = 1800;
const MARGIN = { left: 64, right: 26, top: 8, bottom: 20 };

/** @type {Plot[]} */
const PLOTS = [
  {
    title: "Tick time",
    format: duration,
    leastStep: 0.5,
    series: [
      { key: "longestTickMs", label: "longest", colour: "accent" },
      { key: "meanTickMs", label: "mean", colour: "info" },
    ],
  },
  { title: "Players", format: count, leastStep: 1, series: [{ key: "players", label: "online", colour: "good" }] },
  {
    title: "Traffic",
    format: rate,
    leastStep: 100,
    series: [
      { key: "bytesOut", label: "to clients", colour: "accent" },
      { key: "bytesIn", label: "from clients", colour: "info" },
    ],
  },
];

/** Draws the last `span` milliseconds, and returns the sample nearest to the pointer, or else the last.
 * @param {HTMLCanvasElement} canvas @param {Plot} plot @param {Sample[]} all @param {number} span
 * @param {number | null} pointer */
function draw(canvas, { series, format, leastStep }, all, span, pointer) {
  const context = freshContext(canvas);
  const end = all.at(-1)?.time ?? Date.now();
  const samples = all.filter(({ time }) => time >= end - span);
  const [right, bottom] = [canvas.clientWidth - MARGIN.right, canvas.clientHeight - MARGIN.bottom];
  const most = Math.max(leastStep, ...samples.flatMap((sample) => series.map(({ key }) => sample[key])));
  const step = roundUp(Math.max(leastStep, most / 4));
  const steps = Math.ceil(most / step);
  const xOf = (/** @type {number} */ time) => right - ((end - time) / span) * (right - MARGIN.left);
  const yOf = (/** @type {number} */ value) => bottom - (value / step / steps) * (bottom - MARGIN.top);

  context.textBaseline = "middle";
  context.textAlign = "right";
  for (let line = 0; line <= steps; line++) {
    context.fillStyle = theme("raised");
    context.fillRect(MARGIN.left, Math.round(yOf(line * step)), right - MARGIN.left, 1);
    context.fillStyle = theme("muted");
    context.fillText(format(line * step), MARGIN.left - 8, yOf(line * step));
  }
  context.textAlign = "center";
  const interval = span / (span > MINUTE ? 5 : 6);
  for (let time = end - (end % interval); time >= end - span; time -= interval)
    context.fillText(clock(time).slice(0, span > MINUTE ? 5 : 8), xOf(time), bottom + 13);

  for (const { key, colour } of samples.length > 0 ? series : []) {
    context.beginPath();
    for (const sample of samples) context.lineTo(xOf(sample.time), yOf(sample[key]));
    Object.assign(context, {
      strokeStyle: theme(colour),
      fillStyle: `${theme(colour)}18`,
      lineWidth: 1.5,
      lineJoin: "round",
    });
    context.stroke();
    context.lineTo(right, bottom);
    context.lineTo(xOf(samples[0].time), bottom);
    context.fill();
  }

  const pointed = pointer === null ? undefined : samples.find(({ time }) => xOf(time) >= pointer);
  context.fillStyle = theme("muted");
  if (pointed) context.fillRect(xOf(pointed.time), MARGIN.top, 1, bottom - MARGIN.top);
  return pointed ?? samples.at(-1);
}

/** @param {AbortSignal} signal */
export function loadScreen(signal) {
  /** @type {Sample[]} */
  let samples = [];
  /** @type {number | null} */
  let pointer = null;
  const minutes = select("Span", [
    ["5", "5 minutes"],
    ["15", "15 minutes"],
    ["60", "an hour"],
  ]);
  const shown = PLOTS.map((plot) => ({
    plot,
    canvas: h("canvas", { ariaLabel: plot.title }),
    legend: h("span", "legend"),
  }));

  function redraw() {
    // A server that has just started would otherwise have a sliver of a plot.
    const known = samples.length > 0 ? samples[samples.length - 1].time - samples[0].time : 0;
    const span = known < MINUTE ? MINUTE : Number(minutes.value) * MINUTE;
    for (const { plot, canvas, legend } of shown) {
      const sample = draw(canvas, plot, samples, span, pointer);
      if (!sample) continue;
      const values = plot.series.map(({ key, label, colour }) =>
        h("span", colour, `${label} ${plot.format(sample[key])}`),
      );
      fill(legend, values, h("span", "muted", clock(sample.time)));
    }
  }
  poll(signal, 2000, async () => {
    samples = samples.concat(await get("history", { after: samples.at(-1)?.time ?? 0 }, signal)).slice(-KEPT_SAMPLES);
    redraw();
  });
  minutes.onchange = redraw;

  const cards = shown.map(({ plot, canvas, legend }) => {
    canvas.onpointermove = canvas.onpointerleave = (event) => {
      pointer = event.type === "pointermove" ? event.offsetX : null;
      redraw();
    };
    return card(plot.title, [legend], h("div", "plot", canvas));
  });
  const note = h("span", "muted");
  onStatus(signal, ({ tickMs }) => fill(note, `A worker falls behind when its ticks take over ${duration(tickMs)}.`));
  const screen = h("div", "screen plots", h("div", "spread", note, minutes), cards);
  onResize(screen, signal, redraw);
  return screen;
}
