/** @import { Guid, Member, Realm } from "realmsmith/host" */
import { defineState, events, now } from "realmsmith/host";
import { MINUTE } from "../lib/time.js";

/** `to` is the number of what the guest is asked into, where the host alone does not say.
 * @typedef {{ host: Guid, to: number, expires: number }} Invitation */

/** The client's dialog closes by then. */
const INVITATION_TIME = MINUTE;

/** Declares a kind of invitation, of which a member can have one at a time.
 * @param {string} name That of its state. */
export function defineInvitations(name) {
  const invitations = defineState(name, { initial: { byGuest: /** @type {Record<Guid, Invitation>} */ ({}) } });

  /** @param {Realm} realm @param {Member} guest */
  function find(realm, guest) {
    const invitation = invitations(realm).byGuest[guest.guid];
    return invitation?.expires > now() ? invitation : null;
  }

  /** Ends a guest's invitation, and returns it if it still stood. @param {Realm} realm @param {Member} guest */
  function take(realm, guest) {
    const invitation = find(realm, guest);
    delete invitations(realm).byGuest[guest.guid];
    return invitation;
  }

  /** @param {Realm} realm @param {Member} host @param {Member} guest */
  function extend(realm, host, guest, to = 0) {
    invitations(realm).byGuest[guest.guid] = { host: host.guid, to, expires: now() + INVITATION_TIME };
  }

  events.memberOffline.add(({ realm, member }) => take(realm, member));
  return { find, take, extend };
}
