// What the page remembers between visits. Storage may be full or switched off,
// and play goes on without it.

/**
 * @param {string} key
 * @returns {any} Null if nothing readable is stored.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not remember ${key}.`, error);
  }
}
