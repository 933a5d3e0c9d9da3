// Joins the session, the login form, the text, the command line and the panels.

import { byId } from "./dom.js";
import { Entry } from "./entry.js";
import { setUpFrame, showState } from "./frame.js";
import { LoginForm } from "./login.js";
import { Panels } from "./panels.js";
import { Session } from "./session.js";
import { plainText } from "./spans.js";
import { Transcript } from "./transcript.js";

/** @import { Output, Room } from "./protocol.js" */

const session = new Session({
  onState(state) {
    showState(state);
    if (state === "connected") return;
    panels.reset();
    entry.linkLost();
  },
  onGreeting: (prose) => transcript.show(prose, []),
  onRefused: (attempt, message) => login.refused(attempt, message),
  onTurnedAway: (reason) => login.say(reason),
  onLoggedIn() {
    login.remove();
    document.body.classList.add("playing");
    entry.open();
  },
  onOutputs: receive,
  onLeft: startAfresh,
});
const login = new LoginForm({
  logIn: (attempt) => session.logIn(attempt),
  useScreenReader: () => session.useScreenReader(),
});
const transcript = new Transcript((command) => (session.credentials.saved ? entry.run(command) : login.focus()));
const panels = new Panels((command) => entry.run(command), session);
const entry = new Entry(session, {
  echo,
  note: (text) => transcript.note(text),
  complete: (line) => panels.complete(line),
  turn: (pages) => transcript.turn(pages),
});

setUpFrame(() => session.connect());
document.addEventListener("keydown", returnToTyping);
login.say(history.state?.lastWords ?? "");
history.replaceState(null, "");
session.connect();

/**
 * Hands each part of the page its share of a frame.
 * @param {Output[]} outputs
 */
function receive(outputs) {
  /** @param {...Output["kind"]} kinds */
  const only = (...kinds) => outputs.filter((output) => kinds.includes(output.kind));
  const prompt = only("prompt", "secret").at(-1);
  /** @type {Room[]} One frame can hold a whole walk. */
  const entered = outputs.filter(({ name }) => name === "Room.Info").map(({ data }) => data);
  const rooms = panels.room ? [panels.room, ...entered] : entered;
  panels.apply(only("gmcp"));
  for (const { data } of only("display")) document.body.classList.toggle("colorless", data.color === "off");
  transcript.show(only("prose", "speech"), rooms);
  if (prompt) entry.ask(plainText(prompt.spans), prompt.kind === "secret");
  if (!panels.room || entered.length === 0) return;
  byId("place").textContent = panels.room.name;
  document.title = `${session.credentials.saved?.account} · ${panels.room.name}`;
}

/**
 * @param {string} command
 * @param {string} question
 */
function echo(command, question) {
  transcript.echo(command, question);
  const shown = panels.illustratedBy(command);
  if (shown?.illustration) transcript.illustrate(shown.illustration, shown.name);
}

/**
 * Loads the page anew, so that no part of it can keep anything of one character
 * for whoever comes next.
 * @param {string} lastWords
 */
function startAfresh(lastWords) {
  document.body.hidden = true;
  history.replaceState({ lastWords }, "");
  location.reload();
}

/**
 * Escape or a letter, pressed anywhere, returns to where the player types.
 * @param {KeyboardEvent} event
 */
function returnToTyping(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || /** @type {Element} */ (event.target).closest("input, dialog")) return;
  if (event.key === "Escape" || /^\S$/u.test(event.key)) (session.credentials.saved ? entry : login).focus();
}
