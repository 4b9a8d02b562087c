// How the sweep gets a foe to talk, or a friend to fight, where the content has a way.
import { content } from "realmsmith/host";
import { AuraType, Field, NpcFlags } from "realmsmith/protocol";
import { fight } from "../../combat/engagement.js";
import { chainsTo } from "../../coverage/causes.js";
import { SECOND } from "../../lib/time.js";
import { aurasOn } from "../../spells/aura.js";
import { last } from "../../testing.test.js";
import { canAttack, Reaction, reaction } from "../../units/reaction.js";
import { kill } from "./actions.test.js";
import { bringAbout, firstOf, pickFight, within } from "./finding.test.js";

const LONGEST_WAIT = 600 * SECOND;
/** For the script that has summoned a creature to make it hostile. */
const SUMMONING = 10 * SECOND;

/** Has a creature stop being hostile, by a disguise or by beating it until it yields. */
export async function winOver(hero, npc) {
  const isWon = () => reaction(npc, hero.player) !== Reaction.Hostile;
  if (isWon()) return;
  const { faction } = content.factionTemplate(npc.faction);
  const ways = chainsTo("disguise", faction).map((chain) => () => bringAbout(hero, chain, isWon));
  const { ai } = content.creature(npc.entry);
  if (ai.some(({ event, actions }) => event === "reachedHome" && actions.some(({ type }) => type === "setFaction")))
    ways.push(async () => {
      await pickFight(hero, npc, ai.find(({ event }) => event === "health") ?? {});
      if (!(await within(hero, LONGEST_WAIT, isWon))) throw new Error(`creature ${npc.entry} did not yield`);
    });
  await firstOf(`win ${npc.entry}`, ways, "somebody to deal with is hostile");
  await hero.approach(npc);
}

/** Follows and defends a creature, and picks whatever it offers at each stop that runs a script. */
async function pester(hero, npc, options, isDone) {
  for (let time = 0; time < LONGEST_WAIT && !isDone(); time += 5 * SECOND) {
    if (await within(hero, 5 * SECOND, isDone)) break;
    for (const { unit } of fight(npc).foes) await kill(hero, await hero.approach(unit));
    await hero.approach(npc);
    if (npc.isMoving || !(npc.get(Field.npcFlags) & NpcFlags.Gossip)) continue;
    hero.client.clear();
    await hero.send("CMSG_GOSSIP_HELLO", { npc });
    const shown = last(hero.client, "SMSG_GOSSIP_MESSAGE")?.options ?? [];
    const line = shown.findLast(({ text }) => options.some((option) => option.script && option.text === text));
    if (line) await hero.send("CMSG_GOSSIP_SELECT_OPTION", { npc, index: line.index });
  }
  if (!isDone()) throw new Error(`creature ${npc.entry} did not turn hostile`);
  await hero.approach(npc);
}

/** Has a creature become one that can be attacked, by dropping a disguise, opening its cage or goading it. */
export async function antagonise(hero, creature) {
  const isFoe = () => canAttack(hero.player, creature);
  for (const { spell, effects } of aurasOn(hero.player))
    if (effects.some(({ type }) => type === AuraType.ForceReaction)) await hero.send("CMSG_CANCEL_AURA", { spell });
  if (!creature.spawnId) await within(hero, SUMMONING, isFoe);
  const options = content.gossipMenu(content.creature(creature.entry).gossipMenu)?.options ?? [];
  const changesSides = ({ script }) => content.script(script)?.steps.some(({ command }) => command === "setFaction");
  const canBeGoaded = options.some(changesSides);
  const [cage] = chainsTo("stir", creature.entry);
  if (cage && !isFoe()) {
    await bringAbout(hero, cage, () => isFoe() || (canBeGoaded && creature.isMoving));
    await hero.approach(creature);
  }
  if (canBeGoaded && !isFoe()) await pester(hero, creature, options, isFoe);
}
