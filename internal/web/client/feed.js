// A bounded list that follows its own end, unless the reader has scrolled back.

const NEAR_END_PIXELS = 48;

export class Feed {
  #element;
  #limit;
  #following = true;
  #lastTop = 0;
  #nextScroll = 0;
  #onBehind;

  /**
   * @param {HTMLElement} element
   * @param {number} limit How many entries to keep.
   * @param {(behind: boolean) => void} onBehind Told whether there are entries below the view.
   */
  constructor(element, limit, onBehind = () => {}) {
    this.#element = element;
    this.#limit = limit;
    this.#onBehind = onBehind;
    element.addEventListener("scroll", () => this.#scrolled());
    new ResizeObserver(() => this.#following && this.toEnd()).observe(element);
  }

  /** @param {Element[]} entries */
  add(entries) {
    if (entries.length === 0) return;
    const element = this.#element;
    element.append(...entries.slice(-this.#limit));
    for (let extra = element.childElementCount - this.#limit; extra > 0; extra--) element.firstElementChild?.remove();
    if (this.#following) this.toEnd();
    else this.#onBehind(true);
  }

  /** Scrolling forces a layout, so a burst of entries scrolls only once. */
  toEnd() {
    this.#following = true;
    this.#nextScroll ||= requestAnimationFrame(() => {
      this.#nextScroll = 0;
      this.#element.scrollTop = this.#element.scrollHeight;
      this.#lastTop = this.#element.scrollTop;
      this.#onBehind(false);
    });
  }

  /** Only a move upwards stops the following: the list also scrolls as it grows. */
  #scrolled() {
    if (this.#nextScroll) return;
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) {
      this.#following = true;
      this.#onBehind(false);
    } else if (scrollTop < this.#lastTop) {
      this.#following = false;
    }
    this.#lastTop = scrollTop;
  }
}
