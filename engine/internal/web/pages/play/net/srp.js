// The client's side of SRP6, as netcore/srp has it. Numbers travel as little-endian bytes.
import { littleEndian, utf8 } from "./bytes.js";
import { sha1 } from "./sha1.js";

const PRIME = 0x894b645e89e1535bbdad5b8b290650530801b18ebfbf5e8fab3c82872a3e9bb7n;
const GENERATOR = 7n;
const MULTIPLIER = 3n;
const KEY_BYTES = 32;

/** Only ASCII letters change case. @param {string} text */
export function normalize(text) {
  return text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

/** @param {number[]} bytes */
const number = (bytes) => bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);

/** @param {bigint} base @param {bigint} exponent */
function power(base, exponent) {
  let result = 1n;
  for (let square = ((base % PRIME) + PRIME) % PRIME, rest = exponent; rest; rest >>= 1n) {
    if (rest & 1n) result = (result * square) % PRIME;
    square = (square * square) % PRIME;
  }
  return result;
}

/** Hashes the even and the odd bytes apart, after dropping each leading pair that begins with a zero.
 * @param {number[]} secret */
export function interleave(secret) {
  let rest = secret;
  while (rest[0] === 0) rest = rest.slice(2);
  const [even, odd] = [0, 1].map((parity) => sha1(rest.filter((_, index) => index % 2 === parity)));
  return even.flatMap((byte, index) => [byte, odd[index]]);
}

/** @param {string} account Normalized. @param {string} password @param {number[]} salt @param {number[]} serverKey */
export function answerChallenge(account, password, salt, serverKey) {
  if (number(serverKey) % PRIME === 0n) throw new Error("The server sent a key that is not safe to use.");
  const privateKey = number([...crypto.getRandomValues(new Uint8Array(KEY_BYTES))]);
  const publicKey = littleEndian(power(GENERATOR, privateKey), KEY_BYTES);
  const passwordKey = number(sha1(salt, sha1(utf8(`${account}:${normalize(password)}`))));
  const scrambler = number(sha1(publicKey, serverKey));
  const base = number(serverKey) - MULTIPLIER * power(GENERATOR, passwordKey);
  const sessionKey = interleave(littleEndian(power(base, privateKey + scrambler * passwordKey), KEY_BYTES));

  const generatorHash = sha1([Number(GENERATOR)]);
  const group = sha1(littleEndian(PRIME, KEY_BYTES)).map((byte, index) => byte ^ generatorHash[index]);
  const proof = sha1(group, sha1(utf8(account)), salt, publicKey, serverKey, sessionKey);
  return { publicKey, proof, sessionKey, serverProof: sha1(publicKey, proof, sessionKey) };
}

/** @param {string} account @param {number} clientSeed @param {number} serverSeed @param {number[]} sessionKey */
export function worldProof(account, clientSeed, serverSeed, sessionKey) {
  const seeds = [0, clientSeed, serverSeed].flatMap((word) => littleEndian(BigInt(word), 4));
  return sha1(utf8(account), seeds, sessionKey);
}
