import { creature, GossipIcon } from "realmsmith";
import { FARE, travel } from "./fares.js";
import { itemOf, lettersAtHand } from "./letters.js";
import { asked, offered, refunded } from "./puzzle.js";

/** As many as the client's window has room for, beside the journey. */
const MAX_OFFERS = 14;

creature("riddle:envoy", {
  onGossip({ self, player, options }) {
    asked.toRealm(player.guid);
    for (const { letter, owner } of lettersAtHand(self, player).slice(0, MAX_OFFERS)) {
      options.push({ id: letter, text: owner === player ? `Offer ${letter}` : `Offer ${owner.name}'s ${letter}` });
    }
    options.push({
      id: "travel",
      icon: GossipIcon.Flight,
      text: `Send me to the other envoy (${FARE} copper, shared)`,
    });
  },
  onGossipSelect({ self, player, id }) {
    if (id === "travel") return travel(self, player);
    // The lender may have walked off since the window opened.
    const owner = lettersAtHand(self, player).find(({ letter }) => letter === id)?.owner;
    if (owner?.takeItem(itemOf(id))) offered.toRealm({ letter: id, guesser: player.guid, owner: owner.guid });
    else self.whisper("That letter is no longer at hand.", player);
  },
});

refunded.onPlayer(({ player, data: letter }) => player.giveItem(itemOf(letter)));
