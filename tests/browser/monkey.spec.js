// Random taps. FACEDOWN_BROWSER_MONKEY is how many.
import { execFileSync } from "node:child_process";
import { hurry } from "./cards.js";
import { PROGRAM } from "./host.js";
import { expect, test } from "./phone.js";

const TAPS = Number(process.env.FACEDOWN_BROWSER_MONKEY ?? 300);

test("random taps meet no panic and no dead end, and the totals equal a replay of the record", async ({
  phone,
  page,
}) => {
  test.setTimeout(60_000 + TAPS * 500);
  let [seed, checked] = [7, 0];
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const buttons = page
    .locator(
      ":is(#app:not(:has(dialog)) main, dialog[open], .notice) button:enabled:not([data-does])",
    )
    .filter({ visible: true });
  await hurry(page);
  for (let tap = 1; tap <= TAPS; tap++) {
    await expect(buttons.first()).toBeAttached();
    const count = await buttons.count();
    // A timer can take a button away between seeing and tapping it.
    await (below(30)
      ? buttons
          .nth(below(count || 1))
          .click({ timeout: 1000 })
          .catch(() => {})
      : page.keyboard.press("Escape"));
    if (tap % 50) continue;
    await phone.reload();
    await page.locator(".home-screen .tile").last().click();
    await phone.tap("English", "Back");
    if (!(await phone.button("Continue").count())) await phone.tap("Score a game", "Start");
    else await phone.tap("Continue");
    if (await page.locator(".score-screen").count()) await phone.tap("Back");
    if (await page.locator(".table-screen").count()) {
      const seats = await page
        .locator(".seat")
        .evaluateAll((all) => all.map((seat) => seat.ariaLabel));
      await phone.tap("Menu", /^Score sheet/, "Game as text");
      const { players } = JSON.parse(
        execFileSync(PROGRAM, ["replay", "-", "--json"], {
          input: await phone.field("Game as text").inputValue(),
        }),
      );
      for (const seat of seats)
        expect(
          players.some(({ name, total }) =>
            `${seat},`.replace(" pts,", ",").startsWith(`${name}, ${total},`),
          ),
          seat,
        ).toBe(true);
      await phone.tap("Done", "Back");
      checked++;
    }
    if (tap % 200 === 0) await phone.reload();
  }
  expect(checked).toBeGreaterThan(0);
});
