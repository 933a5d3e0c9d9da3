// What Tab offers.

import { wordsOf } from "./words.js";

/** The everyday verbs. The `help` command lists them all. */
const VERBS = `ask buy chat close drop emote empty enter examine exits extinguish feel follow get give help inventory knock
  light list listen lock look open push put quit read recall remove reply say search sell settings shout smell take talk
  taste tell unlock wear weigh whisper who wield`.split(/\s+/);

/**
 * Returns each way to finish the last word of a line, as a whole line.
 * @param {string} line
 * @param {string[]} exits
 * @param {string[]} names Of the things and people in sight.
 */
export function completions(line, exits, names) {
  const start = Math.max(line.lastIndexOf(" "), line.lastIndexOf(";")) + 1;
  const before = line.slice(0, start);
  const prefix = line.slice(start).toLowerCase();
  if (!prefix) return [];
  const startsCommand = /(^|;)\s*$/.test(before);
  const words = [...exits, ...(startsCommand ? VERBS : names.flatMap(wordsOf))];
  return [...new Set(words)]
    .filter((word) => word.toLowerCase().startsWith(prefix) && !/^(a|an|the|of|some|\d+)$/i.test(word))
    .sort()
    .map((word) => `${before}${word} `);
}
