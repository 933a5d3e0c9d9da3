// What surrounds the game: the theme, the tabs of a small screen, and the state of the link.

import { byId } from "./dom.js";
import { deviceStore } from "./storage.js";

/** @import { State } from "./session.js" */

/** @type {Record<State, string>} */
const NOTICES = {
  connecting: "Connecting…",
  connected: "",
  retrying: "The link is down. Trying again…",
  ended: "", // the login form connects when it is sent
};

/** @param {() => void} reconnect */
export function setUpFrame(reconnect) {
  byId("reconnect").addEventListener("click", reconnect);
  setUpTheme();
  const tabs = [...byId("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      const opening = tab.ariaExpanded !== "true";
      for (const each of tabs) {
        const open = opening && each === tab;
        each.ariaExpanded = String(open);
        byId(each.getAttribute("aria-controls") ?? "").classList.toggle("chosen", open);
      }
    });
  }
}

/**
 * Shows or hides a panel that only some worlds have, with its tab.
 * @param {string} id
 * @param {boolean} offered
 */
export function offerPanel(id, offered) {
  const tab = /** @type {HTMLElement} */ (byId("tabs").querySelector(`[aria-controls="${id}"]`));
  if (!offered && tab.ariaExpanded === "true") tab.click();
  tab.hidden = !offered;
  byId(id).hidden = !offered;
}

/** @param {State} state */
export function showState(state) {
  document.body.dataset.link = state;
  byId("notice-text").textContent = NOTICES[state];
  byId("reconnect").hidden = state !== "retrying";
}

/** @param {boolean} overdue Whether the server is slow to answer. */
export function showOverdue(overdue) {
  if (byId("reconnect").hidden !== overdue) return;
  byId("notice-text").textContent = overdue ? "No answer from the game yet…" : "";
  byId("reconnect").hidden = !overdue;
}

/** The page follows the system's theme until the player picks the other one. */
function setUpTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : systemIsDark.matches);
  const showChoice = () => (byId("theme").ariaPressed = String(isDark()));
  style.colorScheme = deviceStore.get("theme") ?? "";
  showChoice();
  systemIsDark.addEventListener("change", showChoice);
  byId("theme").addEventListener("click", () => {
    const dark = !isDark();
    style.colorScheme = dark === systemIsDark.matches ? "" : dark ? "dark" : "light";
    deviceStore.set("theme", style.colorScheme);
    showChoice();
  });
}
