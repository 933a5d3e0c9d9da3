// Joins the session, the text, the command line and the panels.

import { byId } from "./dom.js";
import { Entry } from "./entry.js";
import { setUpFrame, showState } from "./frame.js";
import { Panels } from "./panels.js";
import { Session } from "./session.js";
import { plainText } from "./spans.js";
import { Transcript } from "./transcript.js";

/** @import { Output, Room } from "./protocol.js" */

const session = new Session({
  onOutputs: receive,
  onState(state, reason) {
    showState(state, reason);
    if (state !== "connected") panels.reset();
    if (state === "ended") document.body.classList.remove("playing");
  },
});
const { credentials } = session;
const transcript = new Transcript(run);
const panels = new Panels(run, (name, data) => session.link?.request(name, data));
const entry = new Entry(credentials, {
  send,
  sendSecret,
  complete: (line) => panels.complete(line),
  turn: (pages) => transcript.turn(pages),
});

setUpFrame(() => session.connect());
session.connect();

/**
 * Hands each part of the page its share of a frame.
 * @param {Output[]} outputs
 */
function receive(outputs) {
  /** @param {...Output["kind"]} kinds */
  const only = (...kinds) => outputs.filter((output) => kinds.includes(output.kind));
  const prompt = only("prompt", "secret").at(-1);
  if (prompt) document.body.classList.toggle("playing", credentials.playing);
  /** @type {Room[]} One frame can hold a whole walk. */
  const entered = outputs.filter(({ name }) => name === "Room.Info").map(({ data }) => data);
  const rooms = panels.room ? [panels.room, ...entered] : entered;
  panels.apply(only("gmcp"));
  for (const { data } of only("display")) document.body.classList.toggle("colorless", data.color === "off");
  transcript.show(only("prose", "speech"), rooms);
  if (prompt) entry.ask(plainText(prompt.spans), prompt.kind === "secret");
  if (!panels.room || entered.length === 0) return;
  byId("place").textContent = panels.room.name;
  document.title = `${credentials.account} · ${panels.room.name}`;
}

/**
 * Does what a click asks. It must never be taken for the answer to a password prompt.
 * @param {string} command One that ends in a space is left for the player to finish.
 */
function run(command) {
  if (entry.secret) entry.focus();
  else if (command.endsWith(" ")) entry.begin(command);
  else send(command);
}

/** @param {string} line */
function send(line) {
  if (session.state !== "connected") return false;
  credentials.answered(entry.question, line);
  session.link?.sendLine(line);
  transcript.echo(line, entry.question);
  const shown = panels.illustratedBy(line);
  if (shown?.illustration) transcript.illustrate(shown.illustration, shown.name);
  return true;
}

/** @param {string} secret */
function sendSecret(secret) {
  if (session.state !== "connected") return;
  credentials.answeredSecretly(secret);
  session.link?.sendLine(secret);
}
