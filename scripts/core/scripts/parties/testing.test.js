/** The first client invites the others, who accept. */
export async function formParty(game, leader, ...guests) {
  for (const guest of guests) {
    await leader.send("CMSG_GROUP_INVITE", { name: guest.player.name });
    await guest.send("CMSG_GROUP_ACCEPT");
  }
  await game.until(() => [leader, ...guests].every(({ player }) => player.partyId !== 0));
}

/** New characters of these names, in a party that the first leads. */
export async function joinAsParty(game, ...names) {
  const clients = [];
  for (const name of names) clients.push(await game.join({ name }));
  await formParty(game, ...clients);
  return clients;
}

/** As joinAsParty, for a raid of any size. */
export async function joinAsRaid(game, ...names) {
  const clients = await joinAsParty(game, names[0], names[1]);
  await clients[0].send("CMSG_GROUP_RAID_CONVERT");
  for (const name of names.slice(2)) clients.push(await game.join({ name }));
  await formParty(game, clients[0], ...clients.slice(2));
  await game.advance(100);
  return clients;
}
