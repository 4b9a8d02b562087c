import { content } from "realmsmith";
import { expect, test } from "realmsmith/test";
import { mind } from "./mind.js";

/** The fights stand in a row on the open sea, out of each other's sight. */
const ARENA = { map: 0, x: 9000, y: -9000, z: 0, orientation: 0 };
const SPACING = 400;
const FIGHTS_AT_ONCE = 40;
/** Shares of its health that a creature is brought down to, for the rules that wait for them. */
const WOUNDS = [0.45, 0.12];
const ROUND = 600;
const FIRST_CASTS = 2200;

const isScripted = ({ ai, spellList }) => ai.length + spellList.length > 0;
const living = (fights) => fights.filter(({ foe }) => foe.isAlive);

/** Takes away whatever the last fight has left. */
function reset({ client, place }) {
  const { player } = client;
  if (!player.isAlive) player.revive();
  if (player.world.map !== place.map || player.distanceTo(place) > 0) player.teleport(place);
  else for (const unit of player.world.unitsNear(place, SPACING / 4)) if (unit !== player) unit.despawn();
  client.clear();
}

function begin(seat, template) {
  const { player } = seat.client;
  const foe = player.summon(template.id, { ...seat.place, x: seat.place.x + 2 });
  return { ...seat, foe };
}

/** The player is made to outlast it. */
function provoke({ client: { player }, foe }) {
  player.maxHealth = player.health = 1e6;
  foe.attack(player);
}

/** Each creature is provoked, wounded, made to evade and killed. Resolves to how many fought. */
async function fightAll(game, seats, templates, opening) {
  const fights = templates.map((template, index) => begin(seats[index], template));
  living(fights).forEach(provoke);
  const fought = living(fights).filter(({ foe }) => mind(foe).mode === "fighting").length;
  await game.advance(opening);
  for (const share of opening === FIRST_CASTS ? WOUNDS : []) {
    for (const { foe } of living(fights)) foe.health = Math.ceil(foe.maxHealth * share);
    await game.advance(ROUND);
  }
  for (const { foe } of living(fights)) foe.evade();
  await game.advance(0);
  for (const { foe, client } of living(fights)) foe.kill(client.player);
  await game.advance(0);
  seats.forEach(reset);
  await game.advance(0);
  return fought;
}

async function sweep(game, templates, opening) {
  const seats = [];
  for (let i = 0; i < Math.min(FIGHTS_AT_ONCE, templates.length); i++) {
    const place = { ...ARENA, y: ARENA.y + i * SPACING };
    seats.push({ client: await game.join({ at: place }), place });
  }
  let fought = 0;
  for (let first = 0; first < templates.length; first += FIGHTS_AT_ONCE) {
    fought += await fightAll(game, seats, templates.slice(first, first + FIGHTS_AT_ONCE), opening);
  }
  console.log(`${fought} of ${templates.length} creatures fought`);
  expect(fought, "creatures that fought").toBeGreaterThan(templates.length * 0.9 - 1);
}

const allTemplates = () => content.ids("creature").map((id) => content.creature(id));

test("every creature with AI rules or a spell list goes through a fight", (game) =>
  sweep(game, game.sample(allTemplates().filter(isScripted)), FIRST_CASTS));

test("every other creature goes through a fight", (game) =>
  sweep(game, game.sample(allTemplates().filter((template) => !isScripted(template))), ROUND));
