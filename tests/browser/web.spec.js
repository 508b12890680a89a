// The web app as something to install and keep.
import { cpSync, readdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, Phone, test } from "./phone.js";
import { SITE } from "./playwright.config.js";
import { serve } from "./site.js";

test.use({ serviceWorkers: "allow" });

test.describe("in German", () => {
  test.use({ locale: "de-DE", serviceWorkers: "block" });

  test("what it takes to paint Home is at most 1.2 MB gzipped", async ({ page }) => {
    const fetched = new Set(["index.html"]);
    page.on("request", (request) => {
      if (request.url().startsWith("http"))
        fetched.add(new URL(request.url()).pathname.slice(1) || "index.html");
    });
    await page.goto("./");
    await expect(page.locator("#app[lang=de] .hero")).toBeVisible();
    const files = [...fetched];
    expect(files.filter((file) => /^(words|ask|bots)\//.test(file))).toEqual(["words/de.ftl"]);
    expect(files).toContain("facedown_bg.wasm");
    const sizes = files.map((file) => gzipSync(readFileSync(join(SITE, file))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_200_000);
  });
});

test("a language and the bots that were never used are there offline", async ({ context }) => {
  const site = await serve(SITE);
  const phone = new Phone(await context.newPage());
  await phone.page.goto(site.address);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await phone.reload();
  const weights = phone.page.waitForResponse(/bots\//);
  await phone.tap("Quick round");
  expect((await weights).ok()).toBe(true);
  await phone.tap("Back", "Settings", "Français");
  await expect(phone.page.locator("#app")).toHaveAttribute("lang", "fr");
  await expect(phone.page.locator(".warning:visible")).toHaveCount(0);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("a language that cannot be fetched says so, and comes once it can", async ({
    phone,
    page,
  }) => {
    await page.route("**/words/*", (route) => route.fulfill({ body: "<!doctype html>" }));
    await phone.tap("Settings", "Deutsch");
    await expect(page.getByRole("alert")).toContainText("language");
    await page.unroute("**/words/*");
    await phone.tap("OK");
    await expect(page.locator("#app")).toHaveAttribute("lang", "de");
  });

  test("a game goes on when the bots' weights cannot be fetched", async ({ phone, page }) => {
    await page.route("**/bots/*", (route) => route.fulfill({ body: "<!doctype html>" }));
    await phone.tap("Quick round");
    await expect(page.getByRole("alert")).toContainText("bot");
    await phone.tap("OK");
    await expect(page.getByRole("group", { name: "Your hand" })).toBeVisible();
  });
});

test("from a sub-path it installs, works offline, and updates only once it is closed", async ({
  context,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "facedown-"));
  cpSync(SITE, join(folder, "games/uno"), { recursive: true });
  const site = await serve(folder);
  const open = async (rest = "") => {
    const page = await context.newPage();
    await page.goto(`${address}${rest}`);
    return new Phone(page);
  };
  const address = `${site.address}games/uno/`;
  let phone = await open();
  await phone.start();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (
    await context.newCDPSession(phone.page)
  ).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

  const edit = (file, from, to) =>
    writeFileSync(
      join(folder, "games/uno", file),
      readFileSync(join(SITE, file), "utf8").replace(from, to),
    );
  edit("index.html", "<title>Facedown", "<title>Newer");
  edit("worker.js", 'VERSION = "', 'VERSION = "newer');
  await phone.page.evaluate(
    async () => void (await (window.registration = await navigator.serviceWorker.ready).update()),
  );
  await phone.page.waitForFunction(() => window.registration.waiting);
  await phone.score("Ana", 30);
  await phone.reload();
  await expect(phone.page).toHaveTitle("Facedown");

  site.stop();
  await expect(async () => {
    await phone.page.close();
    await new Promise((resolve) => setTimeout(resolve, 500));
    phone = await open("index.html?from=home");
    expect(await phone.page.title()).toBe("Newer");
  }).toPass();
  await phone.tap("Continue");
  await phone.expectTotals({ Ana: 30 });
  expect(await phone.page.evaluate(() => caches.keys())).toHaveLength(1);
  rmSync(folder, { recursive: true });
});

test("a game asks for persistent storage, keeps the screen awake, and buzzes", async ({
  phone,
  page,
}) => {
  await page.evaluate(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push("persist");
    navigator.wakeLock.request = async () => (
      window.asked.push("awake"),
      { release: () => window.asked.push("sleep") }
    );
    navigator.vibrate = () => window.asked.push("buzz");
  });
  await phone.start();
  await phone.tap("@Ana", "5", "Back", "Back");
  await expect
    .poll(() => page.evaluate(() => window.asked))
    .toEqual(["awake", "persist", "buzz", "sleep"]);
});

async function twoTabs(phone, context) {
  await phone.start();
  await phone.reload();
  const second = new Phone(await context.newPage());
  await second.page.goto("./");
  for (const tab of [phone, second]) await tab.tap("Continue");
  return second;
}

test("a tab that comes to the front has what the other one played", async ({ phone, context }) => {
  const second = await twoTabs(phone, context);
  await phone.score("Ana", 10);
  await phone.reload();
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.expectTotals({ Ana: 10 });
  await second.score("Ben", 20);
  await second.reload();
  await second.tap("History");
  await expect(second.button(/^(Ana|Ben) leads with/)).toHaveCount(1);
});

test("two tabs never overwrite each other's games", async ({ phone, context }) => {
  const second = await twoTabs(phone, context);
  await phone.score("Ana", 10);
  await phone.reload();
  await second.tap("@Ben");
  await expect(second.notice).toContainText("Changes from another window were taken over.");
  await second.score("Ben", 20);
  await second.reload();
  await phone.reload();
  await phone.tap("Continue");
  await phone.expectTotals({ Ana: 10, Ben: 20 });
});

test("what version 1 left in a browser opens, and can be played on", async ({ phone, page }) => {
  await expect(phone.button("History")).toBeVisible();
  const folder = new URL("../formats/saves-1/", import.meta.url);
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".json")))
    await phone.documents("put", readFileSync(new URL(name, folder), "utf8"), name.slice(0, -5));
  await phone.reload();
  await phone.tap("History");
  await expect(page.locator(".player > .row")).toHaveCount(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator(".player > .row", { hasText: "Eve" }).click();
  await phone.tap("Save round");
  await phone.reload();
  await phone.tap("People", "Ana");
  await expect(page.getByText(/^Went out in \d of \d rounds/)).toBeVisible();
});

test("storage that is cleared in the middle of a game is written again", async ({
  phone,
  page,
  context,
  baseURL,
}) => {
  await phone.start();
  await phone.score("Ana", 30);
  await (
    await context.newCDPSession(page)
  ).send("Storage.clearDataForOrigin", {
    origin: new URL(baseURL).origin,
    storageTypes: "indexeddb",
  });
  await phone.score("Ben", 5);
  await expect(page.getByRole("alert")).toContainText("cleared from outside the app");
  await phone.reload();
  await phone.tap("Continue");
  await phone.expectTotals({ Ana: 30, Ben: 5 });
});
