// The protocol's primitive values. Methods are named after the kinds in the generated layouts.

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Thrown by a read past the end. On a stream it means that more is still to come. */
export class ShortRead extends Error {}

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.offset = 0;
  }

  get left() {
    return this.bytes.length - this.offset;
  }

  /** Returns where the skipped bytes begin. @param {number} count */
  skip(count) {
    if (count > this.left) throw new ShortRead("the message ends too soon");
    this.offset += count;
    return this.offset - count;
  }

  U8() {
    return this.view.getUint8(this.skip(1));
  }
  U16() {
    return this.view.getUint16(this.skip(2), true);
  }
  U32() {
    return this.view.getUint32(this.skip(4), true);
  }
  I16() {
    return this.view.getInt16(this.skip(2), true);
  }
  I32() {
    return this.view.getInt32(this.skip(4), true);
  }
  F32() {
    return this.view.getFloat32(this.skip(4), true);
  }
  GUID() {
    return this.view.getBigUint64(this.skip(8), true) || null;
  }
  Packed() {
    let guid = 0n;
    for (let mask = this.U8(), shift = 0n; mask; mask >>= 1, shift += 8n) {
      if (mask & 1) guid |= BigInt(this.U8()) << shift;
    }
    return guid || null;
  }
  Text() {
    const end = this.bytes.indexOf(0, this.offset);
    const start = this.skip(end < 0 ? Infinity : end + 1 - this.offset);
    return decoder.decode(this.bytes.subarray(start, end));
  }
  LooseText() {
    return this.Text();
  }
  SizedText() {
    const start = this.skip(this.U32());
    return decoder.decode(this.bytes.subarray(start, Math.max(start, this.offset - 1)));
  }
}

/** Each method takes a missing value as zero or empty. */
export class Writer {
  /** @type {number[]} */
  bytes = [];

  U8(value = 0) {
    this.bytes.push(value & 0xff);
  }
  U16(value = 0) {
    this.U8(value);
    this.U8(value >> 8);
  }
  U32(value = 0) {
    this.U16(value);
    this.U16(value >> 16);
  }
  I16(value = 0) {
    this.U16(value);
  }
  I32(value = 0) {
    this.U32(value);
  }
  F32(value = 0) {
    this.U32(new Uint32Array(Float32Array.of(value).buffer)[0]);
  }
  GUID(guid = 0n) {
    this.bytes.push(...littleEndian(guid, 8));
  }
  Packed(guid = 0n) {
    const bytes = littleEndian(guid, 8);
    const mask = bytes.reduce((bits, byte, index) => (byte ? bits | (1 << index) : bits), 0);
    this.bytes.push(mask, ...bytes.filter(Boolean));
  }
  Text(text = "") {
    this.bytes.push(...utf8(text.replaceAll("\0", "")), 0);
  }
  LooseText(text = "") {
    this.Text(text);
  }
  SizedText(text = "") {
    this.U32(utf8(text.replaceAll("\0", "")).length + 1);
    this.Text(text);
  }
}

/** @param {string} text */
export function utf8(text) {
  return [...encoder.encode(text)];
}

/** @param {bigint} value @param {number} width */
export function littleEndian(value, width) {
  return Array.from({ length: width }, (_, index) => Number((value >> BigInt(8 * index)) & 0xffn));
}
