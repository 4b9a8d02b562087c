// Puts the server's refusals and news into words.
import { on } from "../net/connection.js";
import * as protocol from "../net/world_gen.js";
import { areas, spells } from "./content.js";
import { announce, chatLines, complain, tell } from "./notices.js";
import { items, quests } from "./queries.js";
import { moneyText, plain, spellOut } from "./words.js";
import { when, world } from "./world.js";

const { CastFailure, CastStatus, InventoryResult, LogoutResult, Power, QuestFailure } = protocol;

/** Where the name of the reason would not do. */
const CAST_FAILURES = {
  [CastFailure.NotReady]: "That is not ready yet",
  [CastFailure.SpellInProgress]: "You are already casting",
  [CastFailure.Moving]: "You cannot do that while moving",
  [CastFailure.BadTargets]: "That needs another target",
  [CastFailure.BadImplicitTargets]: "That needs a target",
  [CastFailure.TargetsDead]: "Your target is dead",
  [CastFailure.CasterDead]: "You are dead",
  [CastFailure.LineOfSight]: "Your target is out of sight",
  [CastFailure.AffectingCombat]: "You cannot do that in a fight",
  [CastFailure.AuraBounced]: "A stronger spell is already at work",
  [CastFailure.Reagents]: "You lack a reagent",
};

/** @param {Record<string, number>} reasons @returns {(refusal: { reason: number }) => void} */
const explain = (reasons) => (refusal) => complain(`${spellOut(reasons, refusal.reason)}.`);

on("SMSG_CAST_RESULT", ({ spell, status, reason }) => {
  if (status === CastStatus.Success || reason === CastFailure.DontReport) return;
  const power = spellOut(Power, (spells.get(spell)?.powerType ?? 0) & 0xff).toLowerCase();
  const known = reason === CastFailure.NoPower ? `Not enough ${power}` : CAST_FAILURES[reason];
  complain(`${known ?? spellOut(CastFailure, reason)}.`);
});

on("SMSG_INVENTORY_CHANGE_FAILURE", ({ result, requiredLevel }) => {
  if (result === InventoryResult.LevelTooLow) complain(`That needs level ${requiredLevel}.`);
  else if (result !== InventoryResult.Ok && result !== InventoryResult.None)
    explain(InventoryResult)({ reason: result });
});

on("SMSG_BUY_FAILED", explain(protocol.BuyFailure));
on("SMSG_SELL_ITEM", explain(protocol.SellFailure));
on("SMSG_TRAINER_BUY_FAILED", explain(protocol.TrainingFailure));
on("SMSG_TRANSFER_ABORTED", ({ reason }) =>
  complain(`You cannot enter: ${spellOut(protocol.TransferFailure, reason).toLowerCase()}.`),
);
on(["SMSG_QUESTGIVER_QUEST_INVALID", "SMSG_QUESTGIVER_QUEST_FAILED"], explain(QuestFailure));
on("SMSG_QUESTLOG_FULL", () => complain("Your quest log is full."));
on(["SMSG_QUESTUPDATE_FAILED", "SMSG_QUESTUPDATE_FAILEDTIMER"], () => complain("A quest has failed."));
on("SMSG_ATTACKSWING_NOTINRANGE", () => complain("You are too far away."));
on("SMSG_CHAT_PLAYER_NOT_FOUND", ({ name }) => tell(`Nobody called ${name} is playing.`));
on("SMSG_CHAT_WRONG_FACTION", () => tell("You cannot talk to the other side."));
on(["SMSG_NOTIFICATION", "SMSG_AREA_TRIGGER_MESSAGE"], ({ text }) => announce(plain(text)));
on("SMSG_SERVER_MESSAGE", ({ text }) => tell(`[Server] ${plain(text)}`));
on("SMSG_LOG_XPGAIN", ({ total }) => tell(`You gain ${total} experience.`, "gain"));
on("SMSG_PLAYERBOUND", () => tell("This is now your home."));
on("SMSG_PLAYED_TIME", ({ totalSeconds }) => tell(`You have played for ${Math.floor(totalSeconds / 60)} minutes.`));

on(
  ["SMSG_SHOW_BANK", "SMSG_SHOWTAXINODES", "MSG_AUCTION_HELLO", "MSG_LIST_STABLED_PETS", "MSG_TALENT_WIPE_CONFIRM"],
  () => complain("The browser client has no window for that."),
);

on("SMSG_LOGOUT_RESPONSE", ({ result }) => {
  if (result !== LogoutResult.Success) complain(`You cannot log out: ${spellOut(LogoutResult, result).toLowerCase()}.`);
});

on("SMSG_LEVELUP_INFO", ({ level }) => {
  announce(`Level ${level}`, "triumph");
  tell(`You have reached level ${level}.`);
});

on("SMSG_EXPLORATION_EXPERIENCE", async ({ area }) =>
  announce(`Discovered: ${(await areas.load(area))?.name ?? "a new place"}`),
);

on("SMSG_ITEM_PUSH_RESULT", async ({ player, item, count, showInChat }) => {
  const template = player === world.self.guid && showInChat && (await items.load(item));
  if (template) tell(`You receive ${template.name}${count > 1 ? ` ×${count}` : ""}.`, "loot");
});

on("SMSG_QUESTGIVER_QUEST_COMPLETE", async ({ quest, money }) => {
  const title = (await quests.load(quest))?.title;
  announce(`${title} completed`, "triumph");
  tell(`You have completed ${title}.`);
  if (money > 0) tell(`You receive ${moneyText(money)}.`, "loot");
});

when("loggedOut", () => chatLines.splice(0));
