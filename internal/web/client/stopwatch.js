// Keeps countdowns and the game's clock running between the server's messages.

const SECOND_MS = 1000;

export class Stopwatch {
  #timer = 0;

  /**
   * Calls show now and after each second, until the watch is stopped or started again.
   * It is given the time that has really passed, since a tab in the background is woken seldom.
   * @param {(seconds: number) => void} show
   */
  start(show) {
    this.stop();
    const started = performance.now();
    const tick = () => {
      const passed = performance.now() - started;
      show(Math.floor(passed / SECOND_MS));
      this.#timer = window.setTimeout(tick, SECOND_MS - (passed % SECOND_MS));
    };
    tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
