/** The end of a stream, when more was wanted of it. */
export class Closed extends Error {}

/** A WebSocket as a stream of bytes, for one reader. */
export class Stream {
  /** What has arrived and is not yet taken. */
  unread = new Uint8Array();
  #closed = false;
  #wake = () => {};
  #socket;

  /** @param {string} path */
  constructor(path) {
    this.#socket = new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#wake();
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => {
      const joined = new Uint8Array(this.unread.length + data.byteLength);
      joined.set(this.unread);
      joined.set(new Uint8Array(data), this.unread.length);
      this.unread = joined;
      this.#wake();
    };
  }

  /** Waits for the socket to open, or for more bytes. */
  async change() {
    if (this.#closed) throw new Closed("The server does not answer.");
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
    });
  }

  /** @param {number} count */
  async take(count) {
    while (this.unread.length < count) await this.change();
    const taken = this.unread.subarray(0, count);
    this.unread = this.unread.subarray(count);
    return taken;
  }

  /** @param {number[]} bytes */
  write(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(Uint8Array.from(bytes));
  }

  close() {
    this.#closed = true;
    this.#socket.close();
    this.#wake();
  }
}
