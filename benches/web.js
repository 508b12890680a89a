// The web app in Chromium, with its CPU slowed four times.
import { expect, Phone, test } from "../tests/browser/phone.js";
import { choose } from "../tests/browser/tour.js";
import { percentile, slowDown } from "./slow_phone.js";

test.use({ serviceWorkers: "allow", reducedMotion: "no-preference" });
test.setTimeout(900_000);

/**
 * A new tab, as when the installed app is opened.
 * @param {import("@playwright/test").BrowserContext} context
 */
async function launch(context) {
  const phone = new Phone(await context.newPage());
  await slowDown(phone.page);
  await phone.page.goto("./");
  await expect(phone.button("History")).toBeVisible();
  return phone;
}

/**
 * @param {Phone} phone
 * @param {string} text
 * @param {string} button
 */
async function take(phone, text, button) {
  await phone.tap("Scan");
  await choose(phone, phone.button("Choose a picture or file"), "file", text);
  await phone.button(button).click({ timeout: 120_000 });
}

const HEADER = "game: liars\nplayers: Ana, Ben, Cy, Dee\ntarget: 90000\n";
const ROUND = "round\nCy challenges Ben lying\nAna out\nleft 5 20 9 7 3\n";

/** @param {number} rounds */
const record = (rounds) => HEADER + ROUND.repeat(rounds);

for (const rounds of [0, 99]) {
  test(`tap to paint at round ${rounds + 1}`, async ({ phone: first, context }) => {
    await take(first, record(rounds), "Add to my games");
    await first.reload();
    await first.page.close();
    const phone = await launch(context);
    await phone.tap("Continue");
    for (let again = 0; again < 12; again++) {
      await phone.tap("Challenge!", "@Ben", "@Cy", "Lie", "Done", /^Reverse/);
      await phone.tap("@Ana", "5", /^20/, "9", "7", "3", "Save round");
      await phone.tap("Undo", "Undo", "Undo");
    }
    const times = await phone.page.evaluate(() => window.times);
    console.log(`Round ${rounds + 1}, ${times.length} taps`);
    console.log(`Median ${percentile(times, 0.5)} ms, 95% within ${percentile(times, 0.95)} ms`);
  });
}

const QUESTIONS = [
  "my brother put a plus 2 down can i put mine on top",
  "can i put a blue skip on a red skip",
  "i called bluff and she was telling the truth",
  "how much is a skip worth",
  "what goes well with pizza",
];

test("keystroke to paint in Ask, beside the keypad", async ({ phone: first, context }) => {
  await take(first, record(0), "Add to my games");
  await first.reload();
  await first.page.close();
  const phone = await launch(context);
  const report = (/** @type {string} */ what, /** @type {number[]} */ times) =>
    console.log(
      `${times.length} ${what}: median ${percentile(times, 0.5)} ms,`,
      `95% within ${percentile(times, 0.95)} ms`,
    );
  await phone.tap("Continue", "Ask");
  for (const question of QUESTIONS) {
    await phone.field("Your question").clear();
    await phone.field("Your question").pressSequentially(question, { delay: 150 });
  }
  report("keystrokes", await phone.page.evaluate(() => window.keystrokes));
  await phone.tap("Back", "@Ana", "5");
  await phone.page.evaluate(() => (window.times = []));
  for (let again = 0; again < 10; again++) await phone.tap("9", "7", "3", "1");
  report("taps on the keypad", await phone.page.evaluate(() => window.times));
});

for (const count of [20, 2000]) {
  test(`launch and History with ${count} games`, async ({ phone: first, context }) => {
    await take(first, record(8), "Add to my games");
    await first.reload();
    const [{ data: game }, { data: library }] = (await first.documents("getAll")).map((text) =>
      JSON.parse(text),
    );
    const games = Array.from({ length: count - 1 }, (_, id) => ({ ...game, id, rank: id }));
    await take(
      first,
      JSON.stringify({ facedown: "backup", version: 1, data: { library, games } }),
      "Add to this device",
    );
    await expect
      .poll(async () => (await first.documents("getAllKeys")).length, { timeout: 600_000 })
      .toBe(count + 2);
    await first.reload();
    await first.page.close();
    const [launches, histories] = [[], []];
    for (let again = 0; again < 9; again++) {
      const phone = await launch(context);
      launches.push(await phone.page.evaluate(() => window.usable));
      await phone.tap("History");
      histories.push(await (await phone.page.waitForFunction(() => window.times[0])).jsonValue());
      await phone.page.close();
    }
    console.log(`${count} games, medians of 9: usable after ${percentile(launches, 0.5)} ms`);
    console.log(`History in ${percentile(histories, 0.5)} ms`);
  });
}
