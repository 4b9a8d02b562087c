// Leads from screen to screen: the login, the character list, the world, and a lost connection.
import "./game/orders.js";
import "./game/reports.js";
import "./ui/action-bar.js";
import "./ui/controls.js";
import "./ui/frames.js";
import "./ui/services.js";
import { runFrame, scenePen } from "./frame.js";
import { loadRealm, realm } from "./game/content.js";
import { tell } from "./game/notices.js";
import { isInWorld, when } from "./game/world.js";
import { on } from "./net/connection.js";
import { Class, Gender, Race } from "./net/world_gen.js";
import { showCharacters } from "./ui/character-screen.js";
import { portrait } from "./ui/icons.js";
import { byId } from "./ui/live.js";
import { askForLogin } from "./ui/login-screen.js";
import { closeWindows } from "./ui/windows.js";
import { drawBackdrop } from "./view/backdrop.js";
import { beastFigure, playerFigure, thingFigure } from "./view/figures.js";

/** /play?fps=20 spares a battery. Without it, frames come as fast as the screen shows them. */
const framePause = 1000 / (Number(new URLSearchParams(location.search).get("fps")) || Infinity);
const hud = byId("hud");

function loop() {
  if (hud.inert) return;
  if (framePause > 0) setTimeout(() => requestAnimationFrame(loop), framePause);
  else requestAnimationFrame(loop);
  if (isInWorld()) runFrame(performance.now());
}

function showLoss() {
  hud.inert = true;
  const notice = /** @type {HTMLDialogElement} */ (byId("lost"));
  notice.onclose = () => location.reload();
  notice.showModal();
}

on("SMSG_LOGIN_VERIFY_WORLD", () => {
  if (hud.hidden) tell("Click to walk and to talk. H shows the controls.", "gain");
  byId("lobby").hidden = true;
  hud.hidden = false;
});

when("loggedOut", () => {
  closeWindows();
  hud.hidden = true;
  byId("characters").hidden = true;
  byId("lobby").hidden = false;
  drawBackdrop(scenePen);
  showCharacters();
});

addEventListener("resize", () => hud.hidden && drawBackdrop(scenePen));

drawBackdrop(scenePen);
const party = [
  playerFigure({ race: Race.Dwarf, class: Class.Warrior, gender: Gender.Male }),
  playerFigure({ race: Race.Human, class: Class.Mage, gender: Gender.Female }),
  thingFigure("fire"),
  beastFigure("wolf", "#8d8f94"),
  playerFigure({ race: Race.Orc, class: Class.Hunter, gender: Gender.Female }),
];
byId("party").append(...party.map((figure) => portrait(figure)));

await loadRealm();
document.title = realm.name;
byId("realm-name").textContent = realm.name;
await askForLogin(showLoss);
showCharacters();
loop();
