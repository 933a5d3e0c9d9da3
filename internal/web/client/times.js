// Puts spans of time, and the game's time of day, into figures and words.

/** @import { WorldTime } from "./protocol.js" */

const UNITS = [
  { name: "day", seconds: 86_400 },
  { name: "hour", seconds: 3600 },
  { name: "minute", seconds: 60 },
  { name: "second", seconds: 1 },
];
const MINUTES_PER_DAY = 24 * 60;
const LAST_MINUTE = 59;

/**
 * Gives a span of time in its two largest units, as "4m 5s" and as "4 minutes 5 seconds".
 * @param {number} seconds
 */
export function duration(seconds) {
  let rest = Math.max(0, Math.ceil(seconds));
  const largest = UNITS.findIndex((unit) => unit.seconds <= Math.max(rest, 1));
  const parts = UNITS.slice(largest, largest + 2).map((unit) => {
    const count = Math.floor(rest / unit.seconds);
    rest %= unit.seconds;
    return { count, name: unit.name };
  });
  return {
    figures: parts.map(({ count, name }) => `${count}${name[0]}`).join(" "),
    words: parts.map(({ count, name }) => `${count} ${name}${count === 1 ? "" : "s"}`).join(" "),
  };
}

/**
 * Reads the game's clock, as "08:05". It stops at the end of the hour, since the server sends the next one.
 * @param {WorldTime} time
 * @param {number} seconds Real ones, since the time was sent.
 */
export function clockFace({ hour, minute, day_seconds: daySeconds }, seconds) {
  const passed = daySeconds > 0 ? Math.floor((seconds * MINUTES_PER_DAY) / daySeconds) : 0;
  const figures = [hour, Math.min(minute + passed, LAST_MINUTE)];
  return figures.map((figure) => String(figure).padStart(2, "0")).join(":");
}
