// The conversation with the login server.
/** @import { Layout } from "./codec.js" */
import { Reader, ShortRead, utf8 } from "./bytes.js";
import { decode, encode } from "./codec.js";
import { Command, Result, structs } from "./login_gen.js";
import { answerChallenge, normalize } from "./srp.js";
import { Stream } from "./stream.js";

export const BUILD = 5875;
const PATIENCE = 30_000;
/** The protocol's number and the size itself are not counted in a hello's size. */
const UNCOUNTED = 3;

const REFUSALS = {
  [Result.UnknownAccount]: "The account name or the password is wrong.",
  [Result.Banned]: "This account is banned.",
  [Result.Suspended]: "This account is suspended for a time.",
  [Result.Busy]: "The server is busy, or too many logins have failed. Try again in a minute.",
};

/** @param {Stream} stream @param {number} command @param {number[]} request @param {Layout} replyLayout */
async function ask(stream, command, request, replyLayout) {
  stream.write([command, ...request]);
  await stream.take(1);
  // A login packet does not state its length, so it is whole once it can be decoded.
  for (; ; await stream.change()) {
    try {
      const reader = new Reader(stream.unread);
      const reply = decode(replyLayout, reader);
      await stream.take(reader.offset);
      if (reply.result === Result.Success) return reply;
      throw new Error(REFUSALS[reply.result] ?? `The server refused the login with code ${reply.result}.`);
    } catch (error) {
      if (!(error instanceof ShortRead)) throw error;
    }
  }
}

/** @param {string} account */
function hello(account) {
  const fields = { protocol: 3, game: utf8("WoW"), version: [1, 12, 1], build: BUILD, account: utf8(account) };
  return encode(structs.Hello, { ...fields, size: encode(structs.Hello, fields).length - UNCOUNTED });
}

/** Proves a password without sending it. A failure's message is fit to show.
 * @param {string} name @param {string} password */
export async function logIn(name, password) {
  const account = normalize(name);
  const stream = new Stream("/play/login");
  const timeout = setTimeout(() => stream.close(), PATIENCE);
  try {
    await stream.change();
    const challenge = await ask(stream, Command.Challenge, hello(account), structs.Challenge);
    const answer = answerChallenge(account, password, challenge.salt, challenge.publicKey);
    const verdict = await ask(stream, Command.Proof, encode(structs.Proof, answer), structs.Verdict);
    if (String(verdict.proof) !== String(answer.serverProof)) throw new Error("The server could not prove who it is.");
    return { account, sessionKey: answer.sessionKey };
  } finally {
    clearTimeout(timeout);
    stream.close();
  }
}
