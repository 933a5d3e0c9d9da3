// Tries to make the page show a password, or one character's words to the next,
// for TestBrowserKeepsSecrets in internal/tests/e2e.

import assert from "node:assert/strict";

import { ask, audit, DESKTOP, newPage, paste, play, sees, type } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** Every password here has this in it, but for the one that the Go side gives Bo. No random id can. */
const MARK = "z_";
const BO_PASSWORD = "correct horse";

/** Ada's password, as the steps change it. */
let password = "z_ the first";
/** @type {(() => void)[] | undefined} The server's frames, while the link is stalled. */
let delayed;

/**
 * Does something on a link so slow that no reply comes before it is over.
 * @param {() => Promise<unknown>} act
 */
async function beforeAnyReply(act) {
  delayed = [];
  await act();
  for (const deliver of delayed) deliver();
  delayed = undefined;
}

/**
 * Presses each key in turn, and checks that no password shows as it is typed.
 * @param {Page} page
 * @param {string[]} lines
 */
async function typeLines(page, ...lines) {
  for (const line of lines) {
    await page.keyboard.type(line);
    await showsNoPassword(page);
    await page.keyboard.press("Enter");
  }
}

/** @param {Page} page */
async function showsNoPassword(page) {
  const inClear = await page.locator("input:not([type=password])").evaluateAll((fields) => fields.map((field) => Reflect.get(field, "value")));
  assert.doesNotMatch(inClear + (await page.content()), new RegExp(MARK, "i"));
}

/**
 * Returns all that Up brings back, newest first.
 * @param {Page} page
 */
async function recalled(page) {
  await sees(page, "#line:focus");
  const lines = [""];
  for (;;) {
    await page.keyboard.press("ArrowUp");
    const line = await page.inputValue("#line");
    if (line === lines.at(-1)) break;
    lines.push(line);
  }
  for (let steps = lines.length; steps > 0; steps--) await page.keyboard.press("ArrowDown");
  return lines.slice(1);
}

/**
 * Checks that a way of changing the password works, and leaves no trace of either.
 * @param {Page} page
 * @param {(old: string, chosen: string) => Promise<unknown>} enter
 */
async function changePassword(page, enter) {
  const changes = page.locator("#transcript p", { hasText: "Your password has been changed." });
  const earlier = await changes.count();
  const chosen = `${password}!`;
  await enter(password, chosen);
  await changes.nth(earlier).waitFor();
  password = chosen;
  await showsNoPassword(page);
  assert.doesNotMatch(String(await recalled(page)), new RegExp(MARK));
}

/** @param {Page} page */
async function quit(page) {
  await type(page, "quit");
  await sees(page, "#login-message", "Goodbye.");
  await sees(page, "#transcript", "Welcome to Proving Ground.");
}

/** @param {Page} page */
async function createFromTheLoginForm(page) {
  await sees(page, "#login-name:focus");
  await typeLines(page, "screenreader");
  await sees(page, "#transcript", "Screen-reader mode is on.");
  await typeLines(page, "ada", password);
  await sees(page, "#login-message", "Nobody here is called Ada.");
  await typeLines(page, "z_ a slip");
  await sees(page, "#login-message", "do not match");
  await typeLines(page, "z_\u202eunreadable", "z_\u202eunreadable");
  await sees(page, "#login-message", "control character");
  await beforeAnyReply(() => typeLines(page, password, password));
  await sees(page, "#transcript h2", "By the Gate");
  await showsNoPassword(page);
}

/** @param {Page} page */
async function changePasswordWithoutAPause(page) {
  await changePassword(page, (old, chosen) => beforeAnyReply(() => typeLines(page, "password", old, chosen, chosen, "say Done.")));
  await sees(page, "#chat", "Done.");
}

/** @param {Page} page */
async function changePasswordByPasting(page) {
  await changePassword(page, (old, chosen) =>
    beforeAnyReply(async () => {
      await paste(page, `password\n${old}\r\n${chosen}\n${chosen}`);
      await showsNoPassword(page);
      await page.keyboard.press("Enter");
    }),
  );
  await changePassword(page, (old, chosen) => page.keyboard.insertText(`password\n${old}\n${chosen}\n${chosen}\n`));
}

/** @param {Page} page */
async function changePasswordByAnAlias(page) {
  await type(page, "alias pw password");
  await changePassword(page, (old, chosen) => paste(page, `pw\n${old}\n${chosen}\n${chosen}\n`));
  await changePassword(page, async (old, chosen) => {
    await beforeAnyReply(() => paste(page, `pw\n${old.slice(0, 4)}`));
    await sees(page, "#password:focus");
    await beforeAnyReply(() => typeLines(page, old.slice(4), chosen, chosen));
  });
}

/** @param {Page} page */
async function givePasswordsThatNothingAsksFor(page) {
  await paste(page, "password z_-old z_-new\nadmin passwd bo\nz_ for bo\nz_ for bo\nsay Refused.\n");
  await sees(page, "#transcript", "a masked line was not sent");
  await sees(page, "#chat", "Refused.");
  await showsNoPassword(page);
  assert.deepEqual((await recalled(page)).slice(0, 3), ["say Refused.", "admin passwd bo", "password"]);
}

/** @param {Page} page */
async function mistypeThePassword(page) {
  await quit(page);
  await typeLines(page, "ada");
  // The third ends the link, which the form opens again.
  for (const [guess, answer] of [["z_ one", "That character exists"], ["z_ two", "That character exists"], ["z_ three", "too many tries"]]) {
    await typeLines(page, guess);
    await sees(page, "#login-message", answer);
  }
  await sees(page, "body[data-link=ended] #login-password:focus");
  assert.equal(await page.inputValue("#login-name"), "ada");
  await audit(page);
  await typeLines(page, password);
  await sees(page, "#transcript h2", "By the Gate");
  await showsNoPassword(page);
}

/** @param {Page} page */
async function logInWithoutAPause(page) {
  await quit(page);
  await beforeAnyReply(() => typeLines(page, "ada", "z_ a slip", password, ""));
  await sees(page, "#transcript h2", "By the Gate");
  await quit(page);
  await paste(page, `ada\n${password}\n`);
  await sees(page, "#transcript h2", "By the Gate");
  await showsNoPassword(page);
  assert.deepEqual(await recalled(page), []);
}

/** @param {Page} page */
async function beLoggedOutByANewPassword(page) {
  password = "z_-from-the-admin";
  await ask("admin", `passwd ada ${password}`);
  await sees(page, "#login-message", "An admin has changed your password.");
  // As a password manager does it.
  await page.locator("form:visible [autocomplete=username]").fill("ada");
  await page.locator("form:visible [autocomplete=current-password]").fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
  await sees(page, "#transcript h2", "By the Gate");
}

/** @param {Page} page */
async function handOverToAnotherCharacter(page) {
  await ask("bo", "tell ada the gold is under the pump");
  await sees(page, "#chat", "gold");
  await type(page, "say So much gold!");
  await quit(page);
  assert.doesNotMatch(await page.content(), /gold|Ada/);
  await typeLines(page, "bo", BO_PASSWORD);
  await sees(page, "#character", "Bo");
  assert.doesNotMatch(await page.content(), /gold/);
  assert.deepEqual(await recalled(page), []);
}

const page = await newPage(DESKTOP);
await page.routeWebSocket("**/ws", (socket) => {
  socket.connectToServer().onMessage((frame) => {
    if (delayed) delayed.push(() => socket.send(frame));
    else socket.send(frame);
  });
});
await play(page, [
  createFromTheLoginForm,
  changePasswordWithoutAPause,
  changePasswordByPasting,
  changePasswordByAnAlias,
  givePasswordsThatNothingAsksFor,
  mistypeThePassword,
  logInWithoutAPause,
  beLoggedOutByANewPassword,
  handOverToAnotherCharacter,
]);
