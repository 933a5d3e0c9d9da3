// What the tests add to each page, before its own scripts run.

/**
 * @typedef {object} Probe
 * @property {(ms: number) => void} pass Moves the page's clock on.
 * @property {number} unanswered How many pings of the newest link await their answer.
 * @property {(frame: object[]) => void} receive Hands the newest link a frame, as if the server had sent it.
 * @property {(selector: string, text: string) => Element[]} find The visible elements that match, and hold the text.
 */

/** This runs in the page, so it can use nothing outside itself. */
export function installProbe() {
  /** Shorter timers are the tools' own, and stay real. The page's fire only when a test says so. */
  const SHORTEST_FAKE_MS = 200;
  const { setTimeout: realSet, clearTimeout: realClear } = window;
  /** @type {Map<number, {due: number, then: () => void}>} */
  const timers = new Map();
  let now = 0;
  let lastId = 0;
  /** @type {WebSocket | undefined} */
  let newestLink;

  /** @type {Probe} */
  const probe = {
    unanswered: 0,
    pass(ms) {
      now += ms;
      for (const [id, { due, then }] of timers) {
        if (due > now) continue;
        timers.delete(id);
        then();
      }
    },
    receive(frame) {
      newestLink?.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(frame) }));
    },
    find(selector, text) {
      const isVisible = (/** @type {Element} */ element) => element.getClientRects().length > 0;
      return [...document.querySelectorAll(selector)].filter((element) => element.textContent.includes(text) && isVisible(element));
    },
  };

  performance.now = () => now;
  Object.assign(window, {
    probe,
    /** @type {(then: () => void, ms?: number) => unknown} */
    setTimeout(then, ms = 0) {
      if (ms < SHORTEST_FAKE_MS) return realSet(then, ms);
      lastId--;
      timers.set(lastId, { due: now + ms, then });
      return lastId;
    },
    clearTimeout: (/** @type {number} */ id) => timers.delete(id) || realClear(id),
    WebSocket: class extends WebSocket {
      /** @param {string} url */
      constructor(url) {
        super(url);
        newestLink = this;
        probe.unanswered = 0;
        this.addEventListener("message", ({ data }) => (probe.unanswered -= data.split('"name":"Core.Ping"').length - 1));
      }

      /** @param {string} frame */
      send(frame) {
        if (JSON.parse(frame).gmcp === "Core.Ping") probe.unanswered++;
        super.send(frame);
      }
    },
  });
}
