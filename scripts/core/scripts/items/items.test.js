import { Class, content } from "realmsmith";
import { EquipmentSlot, Field, InventoryResult, ItemFlags } from "realmsmith/protocol";
import { expect, test } from "realmsmith/test";
import { belongings, castResult, findItem, last, nameIn, pull, starterTest } from "../testing.test.js";

const [OWN, FIRST_BAG, BANK, BUYBACK] = [255, 19, 39, 69];
const EMPTY = 38;
const refusal = (client) => nameIn(InventoryResult, last(client, "SMSG_INVENTORY_CHANGE_FAILURE")?.result);
const at = ({ bag, slot }) => ({ bag, slot });

function receive(client, ref, count = 1) {
  client.player.giveItem(ref, count);
  return findItem(client, ref);
}

starterTest("equipping swaps weapons and changes the sheet, and so does taking one off", async (game) => {
  const client = await game.join();
  const { player } = client;
  const blade = receive(client, "starter:fen_blade");
  const from = at(blade);
  expect(blade.get(Field.itemFlags) & ItemFlags.Bound).toBeTruthy();
  await client.send("CMSG_AUTOEQUIP_ITEM", from);
  expect(at(findItem(client, "starter:short_sword"))).toEqual(from);
  expect(player.get(Field.stats, 0)).toBe(24);
  expect(player.get(Field.minDamage)).toBeCloseTo(6 + (31 / 14) * 1.9);
  await client.send("CMSG_SWAP_INV_ITEM", { slot: EquipmentSlot.MainHand, toSlot: EMPTY });
  expect([player.get(Field.stats, 0), player.get(Field.attackTime, 0)]).toEqual([23, 2000]);
});

starterTest("an item goes only where it may, and a refusal changes nothing", async (game) => {
  const client = await game.join();
  const [knife, cloak] = [receive(client, "starter:knife"), receive(client, "starter:drovers_cloak")];
  const before = belongings(client);
  const swap = async (slot, toSlot, toBag = OWN) => {
    client.clear();
    await client.send("CMSG_SWAP_ITEM", { bag: OWN, slot, toBag, toSlot });
    return refusal(client);
  };
  expect(await swap(knife.slot, EquipmentSlot.MainHand)).toBe("NoRequiredProficiency");
  expect(await swap(knife.slot, EquipmentSlot.OffHand)).toBe("CantDualWield");
  expect(await swap(cloak.slot, EquipmentSlot.Head)).toBe("ItemDoesntGoToSlot");
  expect(await swap(EquipmentSlot.MainHand, cloak.slot)).toBe("ItemDoesntGoToSlot");
  for (const slot of [FIRST_BAG, BUYBACK, 250]) expect(await swap(cloak.slot, slot)).toBe("ItemDoesntGoToSlot");
  expect(await swap(cloak.slot, BANK)).toBe("TooFarAwayFromBank");
  expect(await swap(cloak.slot, 0, FIRST_BAG)).toBe("ItemDoesntGoIntoBag");
  expect(await swap(EMPTY, cloak.slot)).toBe("ItemNotFound");
  await pull(game, client, "starter:boar");
  expect(await swap(cloak.slot, EquipmentSlot.Back)).toBe("NotInCombat");
  client.player.kill();
  expect(await swap(EquipmentSlot.MainHand, EMPTY)).toBe("YouAreDead");
  expect(belongings(client)).toEqual(before);
});

starterTest("a bag holds items, and comes off only when it is empty", async (game) => {
  const client = await game.join();
  await client.send("CMSG_AUTOEQUIP_ITEM", at(receive(client, "starter:satchel")));
  const tonic = findItem(client, "starter:nettle_tonic");
  await client.send("CMSG_AUTOSTORE_BAG_ITEM", { ...at(tonic), toBag: FIRST_BAG });
  expect(at(tonic)).toEqual({ bag: FIRST_BAG, slot: 0 });
  const before = belongings(client);
  await client.send("CMSG_SWAP_INV_ITEM", { slot: FIRST_BAG, toSlot: EMPTY });
  expect(refusal(client)).toBe("CanOnlyDoWithEmptyBags");
  await client.send("CMSG_DESTROYITEM", { bag: OWN, slot: FIRST_BAG });
  await client.rejoin();
  expect(belongings(client)).toEqual(before);
});

starterTest("stacks split, merge and are destroyed by the count", async (game) => {
  const client = await game.join();
  const from = at(receive(client, "starter:chipped_tusk", 7));
  const counts = () => [from.slot, EMPTY].map((slot) => client.player.itemAt(OWN, slot)?.count);
  for (const count of [0, 7, 200, 3])
    await client.send("CMSG_SPLIT_ITEM", { ...from, toBag: OWN, toSlot: EMPTY, count });
  expect(counts()).toEqual([4, 3]);
  await client.send("CMSG_SPLIT_ITEM", { ...from, toBag: OWN, toSlot: EquipmentSlot.Head, count: 1 });
  await client.send("CMSG_DESTROYITEM", { ...from, count: 5 });
  await client.send("CMSG_DESTROYITEM", { ...from, count: 1 });
  await client.send("CMSG_SWAP_INV_ITEM", { slot: from.slot, toSlot: EMPTY });
  expect(counts()).toEqual([undefined, 6]);
  await client.send("CMSG_DESTROYITEM", { bag: OWN, slot: EMPTY, count: 0 });
  expect(client.player.countItem("starter:chipped_tusk")).toBe(0);
});

starterTest("a tonic heals and is used up, and the next must wait", async (game) => {
  const client = await game.join();
  const { player } = client;
  const use = () =>
    client.send("CMSG_USE_ITEM", { ...at(findItem(client, "starter:nettle_tonic")), targets: { flags: 0 } });
  player.damage(60);
  await use();
  expect([player.health, player.countItem("starter:nettle_tonic")]).toEqual([80, 1]);
  await use();
  expect([castResult(client), player.countItem("starter:nettle_tonic")]).toEqual(["NotReady", 1]);
  await game.advance(120_000);
  player.damage(60);
  await use();
  expect(player.countItem("starter:nettle_tonic")).toBe(0);
});

starterTest("items are given all or none", async (game) => {
  const client = await game.join();
  const before = belongings(client);
  expect(client.player.giveItem("starter:knife", 16)).toBe(false);
  expect(client.player.takeItem("starter:nettle_tonic", 3)).toBe(false);
  expect(client.player.giveMoney(-1)).toBe(false);
  expect(belongings(client)).toEqual(before);
});

test("a two-handed weapon sends the shield to the backpack, and keeps it off", { needs: "import" }, async (game) => {
  const [GREATSWORD, TWO_HANDED_SWORDS] = [1194, 202];
  const client = await game.join();
  const shield = client.player.itemAt(OWN, EquipmentSlot.OffHand);
  client.player.learnSpell(TWO_HANDED_SWORDS);
  await client.send("CMSG_AUTOEQUIP_ITEM", at(receive(client, GREATSWORD)));
  expect(client.player.itemAt(OWN, EquipmentSlot.MainHand).entry).toBe(GREATSWORD);
  await client.send("CMSG_AUTOEQUIP_ITEM", at(shield));
  expect([refusal(client), client.player.get(Field.blockChance)]).toEqual(["CantEquipWithTwoHanded", 0]);
});

test("a worn item keeps up its spell", { needs: "import" }, async (game) => {
  const [BLACKHANDS_BREADTH, CRIT] = [13965, 2];
  const client = await game.join({ access: "gm" });
  await client.say(".level 60");
  const crit = () => client.player.get(Field.critChance);
  const bare = crit();
  await client.send("CMSG_AUTOEQUIP_ITEM", at(receive(client, BLACKHANDS_BREADTH)));
  await client.rejoin();
  expect(crit()).toBeCloseTo(bare + CRIT);
  await client.send("CMSG_SWAP_INV_ITEM", { slot: EquipmentSlot.Trinket1, toSlot: EMPTY });
  expect(crit()).toBeCloseTo(bare);
});

test("a hearthstone leads home from another map", { needs: "import" }, async (game) => {
  const HEARTHSTONE = 6948;
  const client = await game.join({ class: Class.Mage, access: "gm" });
  await client.say(".go -9000 9000 0 1");
  await game.until(() => client.player.exists && client.player.world.map === 1);
  await client.send("CMSG_USE_ITEM", { ...at(findItem(client, HEARTHSTONE)), targets: { flags: 0 } });
  await game.advance(11_000);
  expect(castResult(client)).toBe("Success");
  expect(client.player.world.map).toBe(0);
  expect(client.player.distanceTo(content.start(108).position)).toBeLessThan(0.1);
  expect(client.player.countItem(HEARTHSTONE)).toBe(1);
});
