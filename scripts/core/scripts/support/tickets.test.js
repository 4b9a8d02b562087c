import { TicketResult, TicketStatus } from "realmsmith/protocol";
import { expect } from "realmsmith/test";
import { command, FAR_AWAY, gather, lastNamed, request } from "../social/testing.test.js";
import { last, starterTest } from "../testing.test.js";

async function ask(game, client, verb, fields) {
  await request(game, client, `CMSG_GMTICKET_${verb}`, fields);
  return lastNamed(client, `SMSG_GMTICKET_${verb}`, "result", TicketResult);
}

starterTest("a ticket is answered while its writer is away, and closed", async (game) => {
  const [ada, bram] = await gather(game, { access: "gm" }, { at: FAR_AWAY });
  const ticket = { category: 1, map: 1, position: { x: 5, y: 6, z: 7 }, text: "Stuck" };
  expect([await ask(game, bram, "CREATE", ticket), await ask(game, bram, "CREATE", ticket)]).toEqual([
    "Created",
    "AlreadyOpen",
  ]);
  expect(ada.chat()).toEqual(["Bram has opened a ticket."]);
  expect(await ask(game, bram, "UPDATETEXT", { category: 1, text: "In a\n|cff00ff00tree" })).toBe("Updated");
  await bram.leave();
  expect(await command(game, ada, ".ticket list")).toBe("Tickets: 1\nBram (offline, 0 min): In a ||cff00ff00tree");
  await command(game, ada, ".ticket go bram");
  expect(ada.player.position).toMatchObject({ map: 1, x: 5, y: 6 });
  await command(game, ada, ".ticket respond Bram Climb down.");
  expect(await command(game, ada, ".ticket show Bram")).toContain("Answer: Climb down.");
  await bram.rejoin();
  await ask(game, bram, "GETTICKET");
  expect(last(bram, "SMSG_GMTICKET_GETTICKET").text).toContain("Climb down.");
  await command(game, ada, ".ticket close Bram");
  await ask(game, bram, "GETTICKET");
  expect(bram.received("SMSG_GM_TICKET_STATUS_UPDATE")).toHaveLength(1);
  expect(last(bram, "SMSG_GMTICKET_GETTICKET").status).toBe(TicketStatus.None);
});

starterTest("a ticket can be withdrawn, the desk closed, and bugs reported", async (game) => {
  const [ada, bram] = await gather(game, { access: "admin" }, {});
  expect(await ask(game, bram, "CREATE", { text: "x".repeat(501) })).toBe("CreateFailed");
  await ask(game, bram, "CREATE", { text: "Help" });
  expect([await ask(game, bram, "DELETETICKET"), await ask(game, bram, "DELETETICKET")]).toEqual([
    "Deleted",
    "NotFound",
  ]);
  await command(game, ada, ".ticket off");
  await ask(game, bram, "SYSTEMSTATUS");
  expect(last(bram, "SMSG_GMTICKET_SYSTEMSTATUS").enabled).toBe(false);
  expect(await ask(game, bram, "CREATE", { text: "Help" })).toBe("CreateFailed");
  await request(game, bram, "CMSG_BUG", { suggestion: true, category: "Boars", text: "Fewer." });
  expect(await command(game, ada, ".bugs")).toBe("Bram suggests (Boars): Fewer.");
});
