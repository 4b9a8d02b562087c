/** @import ts from "typescript" */
import { code, page, table } from "./markdown.js";
import { Symbols } from "./symbols.js";

/** Each handle with the one that it extends. */
const HANDLES = {
  Owner: "",
  Entity: "Owner",
  Unit: "Entity",
  Creature: "Unit",
  Player: "Unit",
  GameObject: "Entity",
  Item: "",
  World: "Owner",
  Realm: "Owner",
  Member: "",
  Controls: "",
  Content: "",
  Hook: "",
  Topic: "",
  Collection: "",
};
/** The engine's members that only the author of a game system needs. They go on the second page. */
const LOW_LEVEL = new Set(
  `appear remove get set setFlag getGuid setGuid override layers seesLayers revealTo broadcast send stopTimers
  movementFlags speed setSpeed setMovementMode moveAlong resetSenses senseRadius listFlags partyId watchMovement
  isAwake unload moveItem findItem createCreature createGameObject createCorpse createDynamicObject createPet doze
  createTransport strangersNear setSlot showDetailsTo board riding sailTo steered viewpoint carry passengers only`.split(
    /\s+/,
  ),
);
const SHARED_KEYS = ["state", "version", "migrate", "timers"];
/** How many of a table of constants are shown. */
const EXAMPLES = 9;
const CONTROLS = ["next", "cancel", "state"];

const DESIGNERS_INTRO = `# API reference

What a pack imports from \`"realmsmith"\`, and what it can do with the handles that its handlers get.
[How scripts run](designers.md#how-scripts-run) explains hooks, state and timers, and [the engine's API](api-engine.md) has the rest.

Every declaration also takes \`state\` (its defaults), \`version\` and \`migrate\`, and \`timers\` (handlers by name, which get
\`self\` and \`data\`). Every handler's event also has the [controls](#controls).`;

const ENGINE_INTRO = `# The engine's API

What \`"realmsmith/host"\` has beyond the [API reference](api.md). The built-in rules are written on it, and so can a pack's
own game system be. Messages, fields and constants are in \`"realmsmith/protocol"\`: see [the protocol](protocol.md).`;

/** @param {ts.Program} program */
export function writeReference(program) {
  const api = new Symbols(program);
  const exported = api.valuesOf(api.index);
  const declarations = exported.filter((symbol) => api.declarationOf(symbol));
  const others = exported.filter((symbol) => !declarations.includes(symbol));
  const hostOnly = api.valuesOf(api.host).filter(({ name }) => !exported.some((other) => other.name === name));
  const events = api.typeOf(api.hostExport("events")).getProperties();
  const eventRows = events.map((hook) => [code(hook.name), fields(api, api.eventOf(hook)), api.doc(hook)]);
  /** @param {boolean} lowLevel */
  const handles = (lowLevel) => Object.entries(HANDLES).flatMap((names) => handle(api, names, lowLevel));
  return {
    designers: page([
      DESIGNERS_INTRO,
      "## Declarations",
      ...declarations.flatMap((symbol) => declaration(api, symbol)),
      "## Functions and constants",
      members(api, others),
      "## Handles",
      ...handles(false),
    ]),
    engine: page([
      ENGINE_INTRO,
      "## Functions and constants",
      members(api, hostOnly),
      "## Events",
      table(["`events.`", "Event", "When"], eventRows),
      "## Handles",
      ...handles(true),
    ]),
  };
}

/** @param {Symbols} api @param {ts.Symbol} symbol */
function declaration(api, symbol) {
  const parameters = api.parametersOf(symbol).map(({ name }) => name);
  const about = [`### ${symbol.name}(${parameters.join(", ")})`, api.doc(symbol)];
  // It takes the handlers of two other declarations.
  if (symbol.name === "spawn") return about;
  const keys = api.declarationOf(symbol)?.getProperties() ?? [];
  const rows = keys
    .filter(({ name }) => !SHARED_KEYS.includes(name))
    .map((key) => {
      const [event] = api.parametersOf(key);
      return [code(key.name), event ? fields(api, api.typeOf(event)) : code(api.text(api.typeOf(key))), api.doc(key)];
    });
  return [...about, table(["Key", "Event or value", ""], rows)];
}

/** @param {Symbols} api @param {ts.Type} event */
function fields(api, event) {
  const own = event.getProperties().filter(({ name }) => !CONTROLS.includes(name));
  return own.map((field) => code(api.property(field))).join(", ");
}

/** @param {Symbols} api @param {[string, string]} names @param {boolean} lowLevel */
function handle(api, [name, parent], lowLevel) {
  const inherited = parent ? api.membersOf(parent).map((member) => member.name) : [];
  const own = api
    .membersOf(name)
    .filter((member) => !inherited.includes(member.name))
    .filter((member) => (LOW_LEVEL.has(member.name) && name !== "Collection") === lowLevel);
  if (own.length === 0) return [];
  const lineage = parent && ` It has all that [${parent}](#${parent.toLowerCase()}) has.`;
  return [`### ${name}`, ...(lowLevel ? [] : [api.doc(api.hostExport(name)) + lineage]), members(api, own)];
}

/** @param {Symbols} api @param {ts.Symbol[]} symbols */
function members(api, symbols) {
  const rows = symbols.map((symbol) => {
    const constants = api.constantsOf(symbol);
    if (constants.length === 0) return [api.signatures(symbol).map(code).join("<br>"), api.doc(symbol)];
    const examples = constants.slice(0, EXAMPLES).map(code).join(", ");
    const more = constants.length > EXAMPLES ? ` and ${constants.length - EXAMPLES} more` : "";
    return [code(symbol.name), `${api.doc(symbol)} ${examples}${more}.`.trim()];
  });
  return table(["Name", ""], rows);
}
