// The game's colours: 1 to 16 for the terminal's, else 0x1RRGGBB. Zero is none.

const TRUE_COLOR = 1 << 24;
const NAMES = [
  "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white", "gray",
  "bright-red", "bright-green", "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan", "bright-white",
];

/** @param {string} name As markup has it, or "#rrggbb". */
export function colorNamed(name) {
  if (/^#[0-9a-f]{6}$/i.test(name)) return TRUE_COLOR | parseInt(name.slice(1), 16);
  return NAMES.indexOf(name) + 1;
}

/**
 * Gives an element the class "tinted", and a --tint that suits the theme.
 * @param {HTMLElement} element
 * @param {number} color
 */
export function tint(element, color) {
  if (color & TRUE_COLOR) {
    element.classList.add("tinted", "true-color");
    element.style.setProperty("--rgb", "#" + color.toString(16).slice(1));
  } else if (color) {
    element.classList.add("tinted");
    element.style.setProperty("--tint", `var(--color-${color})`);
  }
}
