// Tap to paint at a real table and a dealt one, in this build and an earlier one. `benches/taps`
// runs it. The two take turns, so that a busy machine slows both alike.
import { SITE } from "../tests/browser/playwright.config.js";
import { Phone, test } from "../tests/browser/phone.js";
import { serve } from "../tests/browser/site.js";
import { percentile, slowDown } from "./slow_phone.js";

test.setTimeout(1_800_000);

const TURNS = Number(process.env.TURNS ?? 2);

/** The first release has no `<dialog>`. */
class AnyPhone extends Phone {
  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }
}

/** @param {Phone} phone */
async function realTable(phone) {
  await phone.start();
  await phone.page.evaluate(() => (window.times = []));
  for (let again = 0; again < 12; again++) {
    await phone.tap("Challenge!", "@Ben", "@Cy", "Lie", "Done", /^Reverse/);
    await phone.tap("@Ana", "5", /^20/, "9", "7", "3", "Save round");
    await phone.tap("Undo", "Undo", "Undo");
  }
}

/**
 * Liar's UNO against three bots, by one who tells the truth and challenges every third time.
 * @param {Phone} phone
 */
async function dealtTable(phone) {
  const { page } = phone;
  await phone.tap("Play against bots");
  const choose = phone.button("Choose game, players and rules");
  await choose.or(phone.button("Deal")).waitFor();
  if (await choose.count()) await choose.click();
  await phone.tap("Deal", "Menu", "Fast", "Done");
  // The bots' waits are halved again, which still leaves each tap to itself.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (work, millis) => wait(work, millis >= 600 ? millis / 2 : millis);
  });
  await page.evaluate(() => (window.times = []));
  const taps = () => page.evaluate(() => window.times.length);
  while ((await taps()) < 60) {
    const doubts = (await taps()) % 3 === 0;
    const moves = [
      page.locator(".choices button, .answers:has(:text-is('Cancel')) button"),
      page.locator(".mine .playable:not(.lie)"),
      phone.button(doubts ? /^(Challenge!|Liar!)$/ : "Believe"),
      page.locator(".answers").getByRole("button", { name: /^(?!Bluff|Wait|Challenge|Liar)/ }),
      page.locator(".pile.draws"),
      phone.button("Next round"),
    ];
    for (const move of moves) {
      if (!(await move.count())) continue;
      // A timer can take a button away between seeing and tapping it.
      await move
        .first()
        .click({ timeout: 1500 })
        .catch(() => {});
      break;
    }
    await page.waitForTimeout(300);
  }
}

/**
 * The milliseconds that each kind of work takes of a tap, on average.
 * @param {Buffer} trace
 */
function profile(trace) {
  const events = JSON.parse(String(trace)).traceEvents.toSorted((a, b) => a.ts - b.ts);
  const [spent, open] = [{}, []];
  let [taps, thread] = [0, null];
  for (const event of events) {
    const mark = event.args?.data?.message;
    if (mark === "tap") [taps, thread] = [taps + 1, event.tid];
    if (mark === "paint") thread = null;
    if (event.tid !== thread || !event.dur) continue;
    while (open.length && open.at(-1).ts + open.at(-1).dur <= event.ts) open.pop();
    if (open.length) spent[open.at(-1).name] -= event.dur;
    spent[event.name] = (spent[event.name] ?? 0) + event.dur;
    open.push(event);
  }
  return Object.entries(spent)
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, 8)
    .map(([name, micros]) => `${name} ${(micros / taps / 1000).toFixed(1)}`)
    .join(", ");
}

for (const [name, play] of Object.entries({ real: realTable, dealt: dealtTable })) {
  test(`tap to paint at a ${name} table`, async ({ browser }) => {
    const builds = { earlier: process.env.EARLIER_SITE, now: SITE };
    const times = { earlier: [], now: [] };
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [build, folder] of Object.entries(builds)) {
        const site = await serve(folder);
        const page = await browser.newPage({ reducedMotion: "no-preference" });
        await page.addInitScript(() => (navigator.storage.persisted = async () => true));
        await slowDown(page);
        await page.goto(site.address);
        const categories = ["devtools.timeline", "v8.execute"];
        if (process.env.PROFILE_TAPS) await browser.startTracing(page, { categories });
        await play(new AnyPhone(page));
        if (process.env.PROFILE_TAPS) console.log(build, profile(await browser.stopTracing()));
        times[build].push(...(await page.evaluate(() => window.times)));
        await page.close();
        site.stop();
      }
    }
    for (const [build, taken] of Object.entries(times)) {
      const [median, most] = [percentile(taken, 0.5), percentile(taken, 0.95)];
      console.log(`${build}: ${taken.length} taps, median ${median} ms, 95% within ${most} ms`);
    }
    const share = percentile(times.now, 0.95) / percentile(times.earlier, 0.95);
    console.log(`Now ${Math.round(100 * share)}% of the earlier`);
  });
}
