// Picking, creating and deleting characters.
/** @import { ListedCharacter } from "realmsmith/protocol" */
/** @import { Child } from "../../shared/dom.js" */
import { fill, h } from "../../shared/dom.js";
import { areas, classOf, raceOf, realm } from "../game/content.js";
import { spellOut } from "../game/words.js";
import { next, on, send } from "../net/connection.js";
import { Class, Gender, Race, WorldResult } from "../net/world_gen.js";
import { playerFigure } from "../view/figures.js";
import { portrait } from "./icons.js";
import { byId, update } from "./live.js";
import { button } from "./parts.js";

const LONGEST_NAME = 12;
const REFUSALS = {
  [WorldResult.CharCreateNameInUse]: "That name is taken.",
  [WorldResult.CharCreateServerLimit]: "This account has no room for another character.",
  [WorldResult.CharNameTooShort]: "That name is too short.",
  [WorldResult.CharNameOnlyLetters]: "A name can hold only letters.",
  [WorldResult.CharNameMixedLanguages]: "A name must keep to one alphabet.",
  [WorldResult.CharNameThreeConsecutive]: "A name cannot have the same letter three times in a row.",
};

const screen = byId("characters");
const problem = h("p", { className: "bad problem", role: "alert" });

/** @param {number} result */
function refuse(result) {
  problem.textContent =
    REFUSALS[result] ??
    `The server refused: ${spellOut(WorldResult, result)
      .replace(/^Char /, "")
      .toLowerCase()}.`;
}

/** @param {Child[]} children */
function show(...children) {
  problem.textContent = "";
  fill(screen, children);
  screen.hidden = false;
}

/** @param {ListedCharacter} character */
function confirmDeletion({ guid, name }) {
  const remove = async () => {
    send("CMSG_CHAR_DELETE", { guid });
    const { result } = await next("SMSG_CHAR_DELETE");
    if (result === WorldResult.CharDeleteSuccess) showCharacters();
    else refuse(result);
  };
  const buttons = h("div", "buttons", button("Delete", remove), button("Keep", showCharacters, { primary: true }));
  show(h("h2", {}, `Delete ${name}?`), h("p", "muted", "This cannot be undone."), problem, buttons);
}

/** @param {ListedCharacter} character */
function listing(character) {
  const { guid, name, level, race, zone } = character;
  const about = [`Level ${level} ${raceOf(race)?.name} ${classOf(character.class)?.name}`, areas.get(zone)?.name];
  return h(
    "li",
    {},
    portrait(playerFigure(character)),
    h("div", "name", h("h3", {}, name), h("span", "muted", about.filter(Boolean).join(" · "))),
    button("Delete", () => confirmDeletion(character)),
    button("Play", () => send("CMSG_PLAYER_LOGIN", { guid }), { primary: true }),
  );
}

export async function showCharacters() {
  send("CMSG_CHAR_ENUM");
  const { characters } = await next("SMSG_CHAR_ENUM");
  if (characters.length === 0) return showCreation(false);
  await Promise.all(characters.map(({ zone }) => areas.load(zone)));
  show(
    h("h2", {}, "Who will you be?"),
    h("ul", {}, characters.map(listing)),
    problem,
    button("New character", () => showCreation(true)),
  );
  screen.querySelector(/** @type {"button"} */ (".primary"))?.focus();
}

/** @param {number} race @param {number} calling */
const isPlayable = (race, calling) => realm.starts.includes(race * 100 + calling);

/** @param {boolean} canGoBack */
function showCreation(canGoBack) {
  const choice = { race: Race.Human, class: Class.Mage, gender: Gender.Male };
  const choices = h("div", "creation");
  const name = h("input", {
    name: "character",
    required: true,
    maxLength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: false,
  });

  /** @param {string} title @param {keyof typeof choice} key @param {readonly { id: number, name: string }[]} options */
  const group = (title, key, options) => {
    const buttons = options.map(({ id, name }) => {
      const disabled = key === "class" && !isPlayable(choice.race, id);
      return h(
        "button",
        { type: "button", disabled, ariaPressed: `${choice[key] === id}`, onclick: () => choose({ [key]: id }) },
        name,
      );
    });
    return h("fieldset", {}, h("legend", {}, title), buttons);
  };
  /** @param {Partial<typeof choice>} change */
  const choose = (change) => {
    const races = realm.races.filter((race) => realm.classes.some(({ id }) => isPlayable(race.id, id)));
    Object.assign(choice, change);
    if (!races.some(({ id }) => id === choice.race)) choice.race = races[0]?.id;
    if (!isPlayable(choice.race, choice.class))
      choice.class = realm.classes.find(({ id }) => isPlayable(choice.race, id))?.id ?? 0;
    const genders = [
      { id: Gender.Male, name: "Male" },
      { id: Gender.Female, name: "Female" },
    ];
    const groups = [
      group("Race", "race", races),
      group("Class", "class", realm.classes),
      group("Gender", "gender", genders),
    ];
    update(choices, [portrait(playerFigure(choice)), h("div", {}, groups)]);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    send("CMSG_CHAR_CREATE", { ...choice, name: name.value.trim() });
    const { result } = await next("SMSG_CHAR_CREATE");
    if (result === WorldResult.CharCreateSuccess) showCharacters();
    else refuse(result);
  };

  choose({});
  const buttons = h("div", "buttons", canGoBack && button("Back", showCharacters), h("button", "primary", "Create"));
  show(
    h("h2", {}, "Create a character"),
    h("form", { onsubmit }, choices, h("label", {}, "Name", name), problem, buttons),
  );
  name.focus();
}

on("SMSG_CHARACTER_LOGIN_FAILED", ({ result }) => refuse(result));
