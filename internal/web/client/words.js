// Small operations on names.

/** @param {string} text */
export function capitalize(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * @param {string} name
 * @returns {string[]}
 */
export function wordsOf(name) {
  return name.match(/[\p{L}\p{M}\p{N}'-]+/gu) ?? [];
}
