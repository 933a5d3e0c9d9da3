// One WebSocket to the server.

/** @import { Output } from "./protocol.js" */

/** One more than the server takes, so that it refuses a long line in its own words. */
const MAX_LINE_LENGTH = 4097;
/** A link that died while the device slept looks open until something goes unanswered. */
const ANSWER_WITHIN_MS = 30_000;

export class Link {
  #socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  #listeners = new AbortController();
  #watchdog = 0;
  /** @type {(() => void)[]} One for each Core.Ping that is unanswered. */
  #awaitingPongs = [];
  #onFrame;
  #onClose;

  /**
   * @param {object} events
   * @param {() => void} events.onOpen
   * @param {(outputs: Output[]) => void} events.onFrame
   * @param {() => void} events.onClose Called once; nothing follows it.
   */
  constructor({ onOpen, onFrame, onClose }) {
    const { signal } = this.#listeners;
    this.#onFrame = onFrame;
    this.#onClose = onClose;
    this.#socket.addEventListener("open", onOpen, { signal });
    this.#socket.addEventListener("close", () => this.#close(), { signal });
    this.#socket.addEventListener("message", (event) => this.#received(JSON.parse(event.data)), { signal });
  }

  /** @param {string} line */
  sendLine(line) {
    this.#watchdog ||= window.setTimeout(() => this.#close(), ANSWER_WITHIN_MS);
    this.#send({ line: line.slice(0, MAX_LINE_LENGTH) });
  }

  /**
   * @param {string} name
   * @param {unknown} [data]
   */
  request(name, data) {
    this.#send({ gmcp: name, data });
  }

  /**
   * Calls back between the replies to all that has been sent and whatever follows them.
   * @param {() => void} then
   */
  afterReplies(then) {
    this.#awaitingPongs.push(then);
    this.request("Core.Ping");
  }

  /** @param {Output[]} outputs */
  #received(outputs) {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    let start = 0;
    for (const [index, { name }] of outputs.entries()) {
      if (name !== "Core.Ping") continue;
      this.#onFrame(outputs.slice(start, index));
      this.#awaitingPongs.shift()?.();
      start = index + 1;
    }
    this.#onFrame(outputs.slice(start));
  }

  /** @param {object} frame */
  #send(frame) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  #close() {
    clearTimeout(this.#watchdog);
    this.#listeners.abort();
    this.#socket.close();
    this.#onClose();
  }
}

/** Asks why a handshake failed, which a WebSocket never tells. Gives "" unless the server refuses this page. */
export async function refusal() {
  const response = await fetch("ws", { method: "POST" }).catch(() => undefined);
  return response?.status === 403 ? response.text() : "";
}
