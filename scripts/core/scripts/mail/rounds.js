// What happens to letters as time passes.
import { behavior, events, now, onRealmMessage, transact } from "realmsmith/host";
import { MailFlags } from "realmsmith/protocol";
import { inTurn } from "../lib/errands.js";
import { changing, sweepExpired } from "../lib/records.js";
import { MINUTE } from "../lib/time.js";
import { announce, escrowsOf, isInMailbox, letters, MOST_LETTERS, returning } from "./letters.js";

const UNREAD_MAIL = 0;
const NO_MAIL = -1;
const MOST_ANNOUNCED = 1000;

// Goods go back to their sender once, and are destroyed if they are not fetched then either.
sweepExpired("mailExpiry", letters, async (letter) => {
  const escrows = escrowsOf(letter);
  const journey = escrows.length > 0 ? returning(letter) : null;
  const failure = await (journey ? transact(journey.writes) : transact([changing(letters, letter, null)], escrows));
  if (journey && !failure) announce(journey.back);
  return !failure;
});

events.realmStarted.add(({ realm }) => realm.after("mailDelivery", MINUTE, now()));

behavior("realm", null, {
  timers: {
    async mailDelivery({ self, data: lastRound }) {
      self.after("mailDelivery", MINUTE, now());
      const arrived = await letters.find({
        where: { arrives: { from: lastRound + 1, to: now() } },
        limit: MOST_ANNOUNCED,
      });
      for (const { value } of arrived) if (value.delayed && !(value.flags & MailFlags.Read)) announce(value);
    },
  },
});

onRealmMessage("MSG_QUERY_NEXT_MAIL_TIME", ({ member }) =>
  inTurn(member, async () => {
    const where = { to: member.guid };
    const found = await letters.find({ where, orderBy: "arrives", descending: true, limit: MOST_LETTERS });
    const unread = found.some(({ value }) => isInMailbox(value) && !(value.flags & MailFlags.Read));
    if (member.exists) member.send("MSG_QUERY_NEXT_MAIL_TIME", { seconds: unread ? UNREAD_MAIL : NO_MAIL });
  }),
);
