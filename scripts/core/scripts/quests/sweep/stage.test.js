// Everything that the sweep sets up rather than plays. None of it counts towards an objective.
import { content, events } from "realmsmith/host";
import { maxLevel, setLevel } from "../../character/levels.js";
import { setSkill } from "../../character/skills.js";
import { leaveCombat } from "../../combat/engagement.js";
import { meets } from "../../conditions/check.js";
import { maskAllows } from "../../lib/numbers.js";
import { SECOND } from "../../lib/time.js";
import { tables as lootTables } from "../../loot/tables.js";
import { changeStanding, RANK_BEGINS, reputation, standingWith } from "../../reputation/standing.js";
import { eventRuled, isEventActive } from "../../spawns/calendar.js";
import { callUp, withdraw } from "../../spawns/spawning.js";
import { removeAuras } from "../../spells/aura.js";
import { castPreparing } from "../../spells/hooks.js";
import { addEntry, findEntry, freeLogSlot, hasDone, questLog, showLog } from "../log.js";

const RICHES = 100_000_000;
const OWN_SLOTS = 255;
const BAG_SLOTS = [19, 20, 21, 22];
const LARGE_BAG = 4500;
const MASTERY = 300;
const ENEMY_GROUP = { alliance: 2, horde: 4 };

/** The content has no way to do something. Any other error is a failure of the rules or of the sweep. */
export class Impossible extends Error {}

/** It takes a character of other classes. */
export class Miscast extends Error {
  constructor(classes) {
    super("no class can use all that it needs");
    this.classes = classes;
  }
}

/** It needs something that an earlier quest gives, which was only counted as done. */
export class Unprepared extends Impossible {
  constructor(quest) {
    super("an earlier quest gives too few of an item");
    this.quest = quest;
  }
}

/** What is on the stage for the quest at hand. */
const props = [];

// Only the spawns that a quest needs appear, or the sweep would spend its time on bystanders.
events.spawnWoke.add(({ cancel }) => cancel());

castPreparing.add("player", ({ cast, next }) => {
  next();
  cast.castTime = cast.cost = 0;
});

/** Runs an action while some loot tables roll nothing but one entry each. The rules read them anew afterwards. */
export async function withLuck(route, action) {
  for (const { table, entry } of route) lootTables.set(table, { single: [{ ...entry, chance: 100 }], groups: [] });
  try {
    return await action();
  } finally {
    for (const { table } of route) lootTables.delete(table);
  }
}

function isWelcome(team, quest) {
  return [...quest.givers.slice(0, 1), ...quest.enders.slice(0, 1)].every(
    (entry) => !(content.factionTemplate(content.creature(entry).faction)?.enemyGroups & ENEMY_GROUP[team]),
  );
}

/** The characters of a sweep, one for each race and class that it comes to need. */
export class Troupe {
  heroes = new Map();
  starts = content.ids("start").map((id) => ({ race: Math.floor(id / 100), class: id % 100 }));

  /** @param pursuits Functions of a hero that become its methods, since each can call for the others. */
  constructor(game, pursuits) {
    this.game = game;
    this.pursuits = pursuits;
  }

  /** A character that may take a quest, with an empty log and empty bags. */
  async heroFor(quest, classes = 0) {
    const allowed = this.starts.filter(
      (start) =>
        maskAllows(quest.races, start.race) && [quest.classes, classes].every((mask) => maskAllows(mask, start.class)),
    );
    const start = allowed.find(({ race }) => isWelcome(content.race(race).team, quest)) ?? allowed[0];
    if (!start) throw new Impossible("no race and class may take it");
    if (!this.heroes.has(start)) {
      // A game master may enter any number of dungeons in an hour, and a raid alone.
      const client = await this.game.join({ ...start, access: "gm" });
      this.heroes.set(start, new Hero(this.game, client, this.pursuits).equip());
    }
    return Object.assign(this.heroes.get(start).reset(), { quest });
  }
}

class Hero {
  /** By faction, the highest standing that it has played its way to. */
  earned = new Map();
  /** The quests that count as done without having been played. */
  assumed = new Set();

  constructor(game, client, pursuits) {
    for (const [name, pursue] of Object.entries(pursuits)) this[name] = (...args) => pursue(this, ...args);
    this.game = game;
    this.client = client;
  }

  get player() {
    return this.client.player;
  }

  send(name, fields) {
    return this.client.send(name, fields);
  }

  equip() {
    const { player } = this;
    setLevel(player, maxLevel(player));
    const bags = content.item(LARGE_BAG) ? BAG_SLOTS.map((slot) => ({ item: LARGE_BAG, bag: OWN_SLOTS, slot })) : [];
    player.exchange({ reason: "test", give: bags });
    return this;
  }

  reset() {
    const { player } = this;
    for (const prop of props.splice(0)) this.strike(prop);
    if (!player.isAlive) player.revive();
    leaveCombat(player);
    removeAuras(player, "removed", ({ passive }) => !passive);
    Object.assign(questLog(player), { entries: [], done: {} });
    showLog(player);
    this.assumed.clear();
    Object.assign(reputation(player), { earned: {}, flags: {} });
    this.dropAllBut([]);
    player.exchange({ reason: "test", money: RICHES - player.money });
    this.client.clear();
    return this;
  }

  dropAllBut(entries) {
    const carried = this.player.items().filter(({ bag, slot }) => bag !== OWN_SLOTS || slot > BAG_SLOTS.at(-1));
    const take = carried.filter(({ entry }) => !entries.includes(entry)).map((item) => ({ item }));
    if (take.length > 0) this.player.exchange({ reason: "test", take });
  }

  async travel({ x, y, z }, map) {
    const { player } = this;
    player.health = player.maxHealth;
    if (map === player.world.map && player.distanceTo({ x, y, z }) < 2) return;
    player.teleport({ x: x - 1, y, z, orientation: 0, map });
    await this.game.until(() => this.isOn(map));
  }

  isOn(map) {
    try {
      return this.player.world.map === map;
    } catch {
      return false; // between worlds
    }
  }

  async approach(entity) {
    await this.travel(entity.position, entity.world.map);
    if (entity.kind === "creature" && entity.exists) await this.unveil(entity);
    await this.game.until(() => !entity.exists || this.player.sees(entity), 5 * SECOND);
    return entity;
  }

  /** Goes to a spawn and has it appear afresh, without its wait. */
  async visit(spawn) {
    await this.travel(spawn.position, spawn.map);
    this.strike(this.player.world.spawned(spawn.id));
    return this.approach(this.callUp(spawn));
  }

  callUp(spawn) {
    const entity = callUp(this.player.world, spawn.id);
    props.push(entity);
    return entity;
  }

  /** Takes something off the stage. */
  strike(entity) {
    if (entity?.exists) withdraw(entity);
  }

  /** Counts what others have summoned nearby as being on the stage. */
  noteSummons() {
    const near = this.player.world.entitiesNear(this.player, 150);
    props.push(...near.filter(({ kind, spawnId }) => !spawnId && (kind === "creature" || kind === "gameObject")));
  }

  /** The nearest of some spawns. */
  nearest(spawns) {
    const { player } = this;
    const { map } = player.world;
    return spawns.slice(0, 20).reduce((best, spawn) => (best.map !== map && spawn.map === map ? spawn : best));
  }

  learn(spell, skill = 0) {
    this.player.learnSpell(spell);
    if (skill) this.master(skill);
  }

  /** Provides the tools of a trade. */
  lend(...tools) {
    for (const tool of tools) if (this.player.countItem(tool) === 0) this.player.giveItem(tool);
  }

  master(skill, value = MASTERY) {
    setSkill(this.player, skill, { value, max: Math.max(value, MASTERY) });
  }

  setStanding(faction, standing) {
    changeStanding(this.player, faction, standing - standingWith(this.player, faction));
  }

  setRank(faction, rank) {
    this.setStanding(faction, RANK_BEGINS[rank]);
  }

  /** Brings a poor standing with a creature's faction up to neutral, unless that is of the other team. */
  async beWelcomeTo(npc) {
    const { faction = 0, enemyGroups } = content.factionTemplate(npc.faction) ?? {};
    const isFoe = enemyGroups & ENEMY_GROUP[content.race(this.player.race).team];
    if (!isFoe && standingWith(this.player, faction) < 0) this.setStanding(faction, 0);
    await this.winOver(npc);
  }

  async startEvent(event) {
    if (!event || isEventActive(this.player.world, event)) return;
    eventRuled.toRealm({ event, active: true });
    await this.game.until(() => isEventActive(this.player.world, event));
  }

  /** Puts another quest in the log, as if it had been taken. */
  beOn(id) {
    if (!findEntry(this.player, id)) addEntry(this.player, content.quest(id), freeLogSlot(this.player), 0);
  }

  assumeDone(id) {
    if (id === this.quest.id) throw new Impossible("an item comes only from a later quest");
    if (!hasDone(this.player, id)) this.assumed.add(id);
    questLog(this.player).done[id] = true;
  }

  /** Meets what a quest requires of whoever takes it. The quests before it count as done: each has its own turn. */
  async qualify(quest) {
    const { player } = this;
    if (quest.minLevel > player.level) throw new Impossible("it needs a level above the highest");
    const withGroup = (id) => {
      const { exclusiveGroup } = content.quest(id);
      return exclusiveGroup < 0
        ? content.find("questsInExclusiveGroup", -exclusiveGroup).map((other) => other.id)
        : [id];
    };
    if (quest.after.length > 0) for (const id of withGroup(quest.after[0])) this.assumeDone(id);
    else if (quest.during.length > 0) for (const id of withGroup(quest.during[0])) this.beOn(id);
    if (quest.requiredSkill) this.master(quest.requiredSkill, Math.max(quest.requiredSkillRank, MASTERY));
    const { minReputation: least, maxReputation: most } = quest;
    if (most.faction && standingWith(player, most.faction) >= most.value)
      this.setStanding(most.faction, most.value - 1);
    if (least.faction && standingWith(player, least.faction) < least.value)
      this.setStanding(least.faction, least.value);
    await this.startEvent(quest.event);
    await this.arrange(quest.condition);
  }

  /** Makes a condition hold, as far as that is a matter of who the character is. */
  async arrange(id, source = null) {
    if (meets(this.player, id, source)) return true;
    const { test, not, of, quest, skill, min, faction, spells, events, item, count } = content.condition(id);
    if (not) return false;
    for (const part of of) if ((await this.arrange(part, source)) && test === "any") break;
    if (test === "questRewarded") this.assumeDone(quest);
    else if (test.startsWith("quest") && test !== "questAvailable") this.beOn(quest);
    else if (test === "skill") this.master(skill, Math.max(1, min));
    else if (test === "reputation") this.setRank(faction, min);
    else if (test === "knowsSpell") this.learn(spells[0]);
    else if (test === "hasAura") this.player.addAura(spells[0]);
    else if (test === "calendarEvent") await this.startEvent(events[0]);
    else if (test === "hasItem") await this.obtain(item, count);
    return meets(this.player, id, source);
  }
}
