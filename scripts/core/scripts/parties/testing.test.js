/** The first client invites the others, who accept. */
export async function formParty(game, leader, ...guests) {
  for (const guest of guests) {
    await leader.send("CMSG_GROUP_INVITE", { name: guest.player.name });
    await guest.send("CMSG_GROUP_ACCEPT");
  }
  await game.until(() => [leader, ...guests].every(({ player }) => player.partyId !== 0));
}
