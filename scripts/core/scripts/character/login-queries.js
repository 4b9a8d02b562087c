// What a client asks after logging in about things that a character cannot have: the answer is always "none".
import { onRealmMessage } from "realmsmith/host";
import { MeetingStoneStatus } from "realmsmith/protocol";

onRealmMessage("CMSG_MEETINGSTONE_INFO", ({ member }) => {
  member.send("SMSG_MEETINGSTONE_SETQUEUE", { status: MeetingStoneStatus.None });
});
