// The main journeys in Firefox, and in WebKit, which is Safari's engine.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { layoutFaults } from "./faults.js";
import { SITE } from "./playwright.config.js";
import { serve } from "./site.js";
import { BROWSERS, DrivenPhone } from "./webdriver.js";

const test = base.extend({
  engine: ["", { option: true }],
  // eslint-disable-next-line no-empty-pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "facedown-"));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve(SITE);
    await use(site);
    site.stop();
  },
  phone: async ({ engine, folder, site }, use) => {
    const { driver, end } = await BROWSERS[engine](folder);
    try {
      await driver.manage().window().setRect({ width: 500, height: 860 });
      await driver.get(site.address);
      await use(new DrivenPhone(driver));
    } finally {
      await end();
    }
  },
});

// On rare starts WebKit's driver cannot click at all. A second try has a new browser, and the
// report still shows the first one's error, as "flaky".
test.describe.configure({ retries: 1 });

async function scoreARound(phone) {
  await phone.tap("Score a game", "Start", "Player 1", "$.specials .key", "7", "Save round");
  await phone.expectButton("Player 1, 27");
}

async function reload(phone) {
  // Longer than a save takes.
  await phone.driver.sleep(500);
  // Firefox's driver makes a refresh a forced one, which goes past the service worker.
  await phone.driver.get(await phone.driver.getCurrentUrl());
}

for (const engine of Object.keys(BROWSERS)) {
  test.describe(engine, () => {
    test.use({ engine });

    async function look(phone, screen) {
      await phone.driver.sleep(300);
      if (process.env.FACEDOWN_TOUR)
        writeFileSync(
          `${process.env.FACEDOWN_TOUR}/${engine}-${screen}.png`,
          await phone.driver.takeScreenshot(),
          "base64",
        );
      expect(await phone.driver.executeScript(layoutFaults), screen).toEqual([]);
    }

    test("scores, rules, reloads, and goes on offline", async ({ phone, site }) => {
      await scoreARound(phone);
      await look(phone, "table");
      await phone.tap("Challenge!", "Player 2", "Player 3", "Lie");
      await phone.expectText("Player 2 takes it back and draws 1");
      await look(phone, "ruling");
      await phone.tap("Done", "Player 2", "9");
      await expect
        .poll(() =>
          phone.driver.executeScript("return Boolean(navigator.serviceWorker.controller)"),
        )
        .toBe(true);
      site.stop();
      await reload(phone);
      await phone.tap("Continue");
      await look(phone, "scoring");
      await phone.tap("Save round");
      await phone.expectButton("Player 2, 9");
      await phone.expectButton("Player 1, 27");
    });

    test("exports a backup, and restores it where the games are gone", async ({
      phone,
      folder,
    }) => {
      await scoreARound(phone);
      await phone.tap("Keep them");
      await look(phone, "keep-games");
      await phone.tap("Save a backup");
      const backups = () =>
        readdirSync(folder)
          .filter((name) => name.endsWith("-backup.json"))
          .map((name) => join(folder, name));
      await expect
        .poll(() =>
          backups()
            .map((path) => readFileSync(path, "utf8"))
            .join(),
        )
        .toContain('"scores":[27,0,0,0]');

      // Another port is another site, with empty storage.
      const other = await serve(SITE);
      await phone.driver.get(other.address);
      await phone.tap("Scan");
      await phone.driver.findElement({ css: "input[type=file]" }).sendKeys(backups()[0]);
      await phone.tap("Add to this device", "Back", "Continue");
      other.stop();
      await phone.expectButton("Player 1, 27");
    });

    test("plays a round against bots to its end", async ({ phone }) => {
      test.slow();
      await phone.driver.executeScript(
        "const wait = setTimeout; window.setTimeout = (work, millis) => wait(work, millis / 100);",
      );
      await phone.tap("Play against bots", "Choose game, players and rules", "Classic UNO", "Deal");
      await phone.expectText("Round 1");
      await look(phone, "cards");
      while (!(await phone.text()).includes("went out")) {
        let move = null;
        for (const wanted of [
          "$.choices .swatch",
          "$.uno.due",
          "$.mine .playable",
          "$.answers button",
          "$.pile.draws",
        ])
          move ??= await phone.find(wanted);
        // A bot's move can take a button away between seeing and tapping it.
        await move?.click().catch(() => {});
      }
      await phone.expectButton("Replay with open hands");
      await look(phone, "round-over");
    });
  });
}
