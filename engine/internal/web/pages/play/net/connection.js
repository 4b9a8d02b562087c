// The page's one connection to the world server: framing, the header cipher, and who hears which message.
/** @import { ClientMessages, ReceivedMessages } from "realmsmith/protocol" */
import { decode, encode } from "./codec.js";
import { BUILD } from "./login.js";
import { worldProof } from "./srp.js";
import { Closed, Stream } from "./stream.js";
import { clientMessages, serverMessages, WorldResult } from "./world_gen.js";

const HEADER_BYTES = 4;
const PING_INTERVAL = 15_000;
/** So many pings without a word from the server mean that the network has gone, which no socket would report. */
const UNANSWERED_PINGS = 2;

const namesByOpcode = new Map(Object.entries(serverMessages).map(([name, [opcode]]) => [opcode, name]));
/** @type {Map<string, Set<(message: any) => void>>} */
const listeners = new Map();

class HeaderCipher {
  #index = 0;
  #previous = 0;

  /** @param {number[]} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {number} byte */
  encipher = (byte) => {
    this.#previous = ((byte ^ this.key[this.#index++ % this.key.length]) + this.#previous) & 0xff;
    return this.#previous;
  };

  /** @param {number} byte */
  decipher = (byte) => {
    const plain = ((byte - this.#previous) & 0xff) ^ this.key[this.#index++ % this.key.length];
    this.#previous = byte;
    return plain;
  };
}

/** @type {Stream | undefined} */
let stream;
/** @type {HeaderCipher | undefined} */
let outgoing;
let silentPings = 0;

/** Listens for a message, until the returned function is called.
 * @template {keyof ReceivedMessages} Name
 * @param {Name | Name[]} names @param {(message: ReceivedMessages[Name]) => void} listener */
export function on(names, listener) {
  const all = /** @type {string[]} */ ([names].flat());
  for (const name of all) listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
  return () => {
    for (const name of all) listeners.get(name)?.delete(listener);
  };
}

/** @template {keyof ReceivedMessages} Name @param {Name | Name[]} names @returns {Promise<ReceivedMessages[Name]>} */
export function next(names) {
  return new Promise((resolve) => {
    const stop = on(names, (message) => {
      stop();
      resolve(message);
    });
  });
}

/** @template {keyof ClientMessages} Name @param {Name} name @param {ClientMessages[Name]} [message] */
export function send(name, message) {
  const [opcode, layout] = clientMessages[name];
  const body = encode(layout, /** @type {object} */ (message ?? {}));
  const size = body.length + 4;
  const header = [size >> 8, size & 0xff, opcode & 0xff, opcode >> 8, 0, 0];
  stream?.write([...(outgoing ? header.map(outgoing.encipher) : header), ...body]);
}

/** @param {Uint8Array<ArrayBuffer>} body The size, and then a zlib stream. */
async function inflate(body) {
  const inflating = new Blob([body.subarray(4)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflating).arrayBuffer());
}

/** @param {Stream} from @param {HeaderCipher} [cipher] */
async function readMessage(from, cipher) {
  const sealed = await from.take(HEADER_BYTES);
  const header = cipher ? sealed.map(cipher.decipher) : sealed;
  const body = await from.take(((header[0] << 8) | header[1]) - 2);
  const name = namesByOpcode.get(header[2] | (header[3] << 8)) ?? "";
  if (name === "SMSG_COMPRESSED_UPDATE_OBJECT") return { name: "SMSG_UPDATE_OBJECT", body: await inflate(body) };
  return { name, body };
}

/** A fault in one message or listener is reported, and does not end the game.
 * @param {{ name: string, body: Uint8Array }} frame */
function deliver({ name, body }) {
  let message;
  for (const listener of listeners.get(name) ?? []) {
    try {
      message ??= decode(serverMessages[name][1], body);
      listener(message);
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {Stream} to @param {{ account: string, sessionKey: number[] }} ticket */
async function greet(to, { account, sessionKey }) {
  const challenge = decode(serverMessages.SMSG_AUTH_CHALLENGE[1], (await readMessage(to)).body);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const proof = worldProof(account, seed, challenge.seed, sessionKey);
  outgoing = undefined;
  send("CMSG_AUTH_SESSION", { build: BUILD, account, seed, proof });
  outgoing = new HeaderCipher(sessionKey);
}

/** @param {Stream} from @param {HeaderCipher} cipher */
async function listen(from, cipher) {
  const pinging = setInterval(
    () => (silentPings++ < UNANSWERED_PINGS ? send("CMSG_PING") : from.close()),
    PING_INTERVAL,
  );
  try {
    for (; ; silentPings = 0) deliver(await readMessage(from, cipher));
  } catch (error) {
    if (!(error instanceof Closed)) reportError(error);
  }
  clearInterval(pinging);
  from.close();
}

/** Returns at the character list. A failure's message is fit to show.
 * @param {{ account: string, sessionKey: number[] }} ticket
 * @param {{ onQueued: (place: number) => void, onLost: () => void }} watchers */
export async function connect(ticket, { onQueued, onLost }) {
  stream = new Stream("/play/world");
  silentPings = 0;
  await greet(stream, ticket);
  const ended = listen(stream, new HeaderCipher(ticket.sessionKey));
  let stop = () => {};
  const answered = new Promise((resolve) => {
    stop = on("SMSG_AUTH_RESPONSE", ({ result, queuePosition }) => {
      if (result === WorldResult.AuthWaitQueue) onQueued(queuePosition);
      else resolve(result);
    });
  });
  const result = await Promise.race([answered, ended]);
  stop();
  if (result === undefined) throw new Error("The server ended the connection.");
  if (result !== WorldResult.AuthOk) throw new Error(`The world refused the login with code ${result}.`);
  ended.then(onLost);
}
