// What all requests at a mailbox have in common.
/** @import { GuidLike, LedgerFailure, Player } from "realmsmith/host" */
import { Field, GameObjectType, MailResult } from "realmsmith/protocol";
import { inventoryResultOf } from "../items/receiving.js";
import { findUsable } from "../objects/use.js";

/** The fields of SMSG_SEND_MAIL_RESULT that say how it went.
 * @typedef {{ result: number, inventoryResult?: number, item?: number, count?: number }} Answer */

const DONE = Object.freeze({ result: MailResult.Ok });
export const REFUSED = Object.freeze({ result: MailResult.InternalError });

/** @param {Player} player @param {GuidLike} guid */
export function isAtMailbox(player, guid) {
  return findUsable(player, guid)?.get(Field.gameObjectType) === GameObjectType.Mailbox;
}

/** @param {LedgerFailure | null} failure @returns {Answer} */
export function answerTo(failure) {
  if (!failure) return DONE;
  if (failure === "noMoney") return { result: MailResult.NotEnoughMoney };
  return failure === "notSaved"
    ? REFUSED
    : { result: MailResult.Inventory, inventoryResult: inventoryResultOf(failure) };
}
