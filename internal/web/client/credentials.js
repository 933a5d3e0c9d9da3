// What the page knows of passwords: which commands ask for them, and the one
// that logs back in after a lost link. That one is kept in memory only.

/** @typedef {{account: string, password: string}} Login What Char.Login.Credentials takes. */

const OWN_PASSWORD = String.raw`(?:^|;)\s*(?:password|passwd)`;
const OTHERS_PASSWORD = String.raw`(?:^|;)\s*admin\s+passwd\s+[^\s;]+`;
const WORDS_AFTER_COMMAND = new RegExp(String.raw`(${OWN_PASSWORD}|${OTHERS_PASSWORD})\s+[^\s;].*`, "i");
const QUESTIONS = [
  { command: new RegExp(String.raw`${OWN_PASSWORD}\s*(;|$)`, "i"), secrets: 3 },
  { command: new RegExp(String.raw`${OTHERS_PASSWORD}\s*(;|$)`, "i"), secrets: 2 },
];

export class Credentials {
  /** @type {Login | undefined} Set once a login has succeeded. */
  saved;
  #lastSecret = "";

  /** @param {string} secret */
  answeredSecretly(secret) {
    this.#lastSecret = secret;
  }

  /** @param {string} text Something that the game itself says. */
  told(text) {
    if (this.saved && text === "Your password has been changed.") this.saved.password = this.#lastSecret;
  }

  /** @param {string} name It changes if an admin renames the character. */
  called(name) {
    if (this.saved) this.saved.account = name;
  }
}

/**
 * Foretells how many secret prompts will follow a line, since a player types
 * faster than a slow link brings them.
 * @param {string} line
 */
export function secretsAskedBy(line) {
  return QUESTIONS.find(({ command }) => command.test(line))?.secrets ?? 0;
}

/**
 * Cuts "password old new", as other games have it, down to the command.
 * @param {string} line
 */
export function withoutPasswords(line) {
  return line.replace(WORDS_AFTER_COMMAND, "$1");
}
