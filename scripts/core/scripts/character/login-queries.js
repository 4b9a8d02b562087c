// What a client asks after logging in about things that a character cannot have: the answer is always "none".
import { events, onRealmMessage } from "realmsmith/host";
import { MeetingStoneStatus, TicketStatus } from "realmsmith/protocol";

events.playerEntered.add(({ player, login }) => {
  if (!login) return;
  player.send("SMSG_FRIEND_LIST");
  player.send("SMSG_IGNORE_LIST");
});

onRealmMessage("CMSG_FRIEND_LIST", ({ member }) => member.send("SMSG_FRIEND_LIST"));

onRealmMessage("CMSG_GMTICKET_GETTICKET", ({ member }) => {
  member.send("SMSG_GMTICKET_GETTICKET", { status: TicketStatus.None });
});

onRealmMessage("CMSG_GMTICKET_SYSTEMSTATUS", ({ member }) => {
  member.send("SMSG_GMTICKET_SYSTEMSTATUS", { enabled: false });
});

onRealmMessage("CMSG_MEETINGSTONE_INFO", ({ member }) => {
  member.send("SMSG_MEETINGSTONE_SETQUEUE", { status: MeetingStoneStatus.None });
});
