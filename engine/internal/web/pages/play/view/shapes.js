// The drawings of people, beasts and things. Each is a list of coloured SVG paths that faces right, with its feet at
// the origin and a person about 44 units tall.

/** @typedef {[color: string, path: string, outlined?: false][]} Shape */

export const INK = "#20201c";
const WOOD = "#8a6238";
const STEEL = "#d5dde2";
const GOLD = "#e9b858";
const IVORY = "#f6efdc";
const SHADE = "#00000030";

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @param {string} path @returns {Shape[number]} */
const mark = (path, color = INK) => [color, path, false];

/** @satisfies {Record<string, Shape>} */
export const GEAR = {
  none: [],
  sword: [
    [STEEL, "M10-21l1.5-19 2.5-4 2 4-2.5 19z"],
    [GOLD, "M7-23l10 1v3l-10-1z"],
  ],
  dagger: [[STEEL, "M11-20l9-9-5 12z"]],
  club: [[WOOD, "M10-15l3-22q5-5 8 2l-8 20z"]],
  hammer: [
    [WOOD, "M11-12l1-24h3l-1 24z"],
    [STEEL, "M9-41h11v8h-11z"],
  ],
  staff: [
    [WOOD, "M11 0l1-40h3l-1 40z"],
    ["#9be3f5", circle(13.5, -43, 4)],
  ],
  bow: [[WOOD, "M11-37q14 17 0 35q8-18 0-35z"]],
};

/** @param {{ skin: string, hair: string, cloth: string, gear: Shape, robed?: boolean, hatted?: boolean, longHair?: boolean }} look
 * @returns {Shape} */
export function person({ skin, hair, cloth, gear, robed, hatted, longHair }) {
  /** @type {(Shape[number] | false | undefined)[]} */
  const parts = [
    longHair && [hair, "M-8-38q-6 10-3 16l9-3z"],
    ["#4d3b2c", "M-6-12h5v12h-6zM1-12h5l2 12h-7z"],
    [cloth, robed ? "M-7-28q7-3 14 0l4 25h-22z" : "M-7-28q7-3 14 0l2 18h-18z"],
    mark(robed ? "M-7-28h4l-2 25h-6z" : "M-7-28h4l-1 18h-5z", SHADE),
    mark("M-8-18h16v3h-16z", "#3b2c20"),
    mark("M1-18h3v3h-3z", GOLD),
    [skin, circle(0, -35, 8)],
    mark(circle(2, -34, 1.1) + circle(6, -34, 1.1)),
    hatted ? [cloth, "M-12-38q12 3 24-1l-6-3-9-12-4 12z"] : [hair, "M-8-31q-3-13 8-13q8 0 8 6q-7 1-11-1q0 6-5 8z"],
    ...gear,
    [skin, circle(11, -18, 2.8)],
  ];
  return parts.filter((part) => !!part);
}

/** Each takes the colour of its coat. @satisfies {Record<string, (coat: string) => Shape>} */
export const BEASTS = {
  wolf: (coat) => [
    [coat, "M-15-20q-9 0-12 11q8 0 13-6z"],
    [coat, "M-17-17q0-7 8-7l17-2 8 10-3 7v9h-4l-2-9h-15l-4 4v5h-4z"],
    mark("M-8-13h16l-1 4h-15z", SHADE),
    [coat, "M7-24l2-11 5 6 4-5 2 8 8 4-1 4-12 3z"],
    mark(circle(18, -24, 1.2) + circle(27, -21.5, 1.5)),
  ],
  boar: (coat) => [
    ["#4a382c", "M-14-21l3-6 3 3 3-5 3 4 4-5 2 5 5-3 1 7z"],
    [coat, "M-19-13q0-11 15-11q13-1 18 4l9 7v6l-11 1v6h-5l-1-5h-15l-2 5h-5v-6q-3-2-3-7z"],
    mark("M-17-9q12 3 24-1l-1 5h-21z", SHADE),
    [coat, "M7-20l1-8 6 7z"],
    ["#d99a8c", "M21-14h4v7h-4z"],
    [IVORY, "M15-8q5 0 4-8q5 8-3 11z"],
    mark(circle(14, -16, 1.2)),
  ],
  hare: (coat) => [
    [IVORY, circle(-10, -6, 3)],
    [coat, "M-9 0q-3-13 8-13q8 1 9 13z"],
    [coat, "M4-15q-7-12-2-13q4 3 5 12q0-12 4-11q2 4-2 13z"],
    [coat, circle(7, -12, 5)],
    mark(circle(9, -13, 1)),
  ],
  spider: (coat) => [
    [coat, "M0-11l-15-9-9 20 10-15zM0-10l-9-2-5 12 7-9zM2-11l14-9 9 20-10-15zM2-10l8-1 5 11-7-8z"],
    [coat, circle(-6, -15, 9)],
    [coat, circle(7, -11, 5.5)],
    mark(circle(8, -12, 1.2) + circle(11, -11, 1), "#ff6b57"),
  ],
  bird: (coat) => [
    [GOLD, "M-3-12h2v12h-2zM3-12h2v12h-2z"],
    [coat, "M-20-24l12 1q8-3 11-2q0-11 8-10q6 2 3 12q-2 14-14 13q-12 0-20-14z"],
    mark("M-12-20q10-3 17 0q-6 10-17 0z", SHADE),
    [GOLD, "M14-32l8 3-8 3z"],
    mark(circle(11, -30, 1.2)),
  ],
  drake: (coat) => [
    [coat, "M-2-20l-16-22q14 1 22 9z"],
    [coat, "M-29-16q10 4 16-3q9-6 19-3l3-12 4 3 13 4v5l-11 1q0 9-4 12v9h-5l-1-7h-11l-2 7h-5v-7q-11 0-16-9z"],
    mark("M-10-11q14 3 22-7l-2 10h-18z", SHADE),
    mark(circle(16, -27, 1.2)),
  ],
  spirit: (coat) => [
    [coat, "M-10-32a10 11 0 0 1 20 0q0 9 5 14l-6-1q-1 13-14 17q3-5 0-8l-8 2q4-10 3-24z"],
    mark("M-6-33q0-7 7-7q6 1 6 8q-1 7-6 7t-7-8z", "#1b2c3a"),
    mark(circle(-1, -33, 1.3) + circle(4, -33, 1.3), IVORY),
  ],
};

/** @satisfies {Record<string, Shape>} */
export const THINGS = {
  chest: [
    [WOOD, "M-13 0v-13q0-8 13-8t13 8v13z"],
    mark("M-13-12h26v2h-26zM-9-19h2v19h-2zM7-19h2v19h-2z", "#4d3b2c"),
    [GOLD, "M-2-13h4v6h-4z"],
  ],
  crate: [["#a98552", "M-10 0v-18h20v18z"], mark("M-10-18h3l17 16v2h-3l-17-16zM-10-18h20v2h-20z", SHADE)],
  door: [
    [WOOD, "M-11 0v-24a11 11 0 0 1 22 0v24z"],
    mark("M-4-34h1v34h-1zM3-34h1v34h-1z", SHADE),
    mark(circle(7, -14, 1.6), GOLD),
  ],
  sign: [[WOOD, "M-2 0v-28h4v28z"], ["#c9a56c", "M-11-26h19l5 6-5 6h-19z"], mark("M-7-22h13v1h-13zM-7-19h10v1h-10z")],
  fire: [
    ["#6b4a2c", "M-14-3l26-5 2 5-26 5zM-12-8l26 5-2 5-26-5z"],
    mark("M0-4q-13-2-8-15l3 3q-1-9 6-15q-1 8 6 13q6 12-7 14z", "#f47b2a"),
    mark("M0-4q-7-2-3-9l3-6q8 11 0 15z", "#ffdf70"),
  ],
  grave: [["#a5a9a8", "M-9 0v-16a9 9 0 0 1 18 0v16z"], mark("M-1-19h2v12h-2zM-4-16h8v2h-8z", "#5b6060")],
};
