// Follows the login dialogue, to learn the name and password for reconnecting.
// They are kept in memory only.

export class Credentials {
  /** The character's name, or the name being tried. */
  account = "";
  playing = false;
  /** Whether the player has just been asked to create a character. */
  #creating = false;
  #password = "";
  #lastSecret = "";

  /** What Char.Login.Credentials takes, once a login has succeeded. */
  get saved() {
    return this.#password ? { account: this.account, password: this.#password } : undefined;
  }

  /**
   * Reports whether a secret prompt asks for a password that is being chosen.
   * @param {string} prompt
   */
  isNew(prompt) {
    return this.playing ? /\b(new|again)\b/i.test(prompt) : this.#creating;
  }

  /**
   * @param {string} prompt
   * @param {string} line
   */
  answered(prompt, line) {
    if (this.playing) return;
    this.#creating = asksYesOrNo(prompt);
    if (!this.#creating) this.account = line.trim();
  }

  /** @param {string} secret */
  answeredSecretly(secret) {
    this.#lastSecret = secret;
  }

  /** @param {string} text Something that the game itself says. */
  told(text) {
    if (text === "Your password has been changed.") this.#password = this.#lastSecret;
  }

  /** @param {string} name */
  loggedIn(name) {
    this.account = name;
    if (this.playing) return;
    this.playing = true;
    this.#password ||= this.#lastSecret;
    this.#lastSecret = "";
  }

  forget() {
    this.#password = this.#lastSecret = "";
  }
}

/** @param {string} prompt */
export function asksYesOrNo(prompt) {
  return prompt.includes("yes or no");
}
