// A browser that may erase the games: the advice, installing, and taking the games along.
import { readFileSync } from "node:fs";
import { faults } from "./faults.js";
import { expect, Phone, test } from "./phone.js";
import { choose } from "./tour.js";

test.use({ persistent: false });

const advice = (phone) => phone.page.getByText("This browser may erase your games.");

// What an iPhone's browser tells a page. Each context has storage of its own, as an app on the Home
// Screen does.
async function openOnIphone(browser, { installed }) {
  const context = await browser.newContext({ hasTouch: true });
  await context.addInitScript((installed) => (navigator.standalone = installed), installed);
  const page = await context.newPage();
  await page.goto("./");
  return new Phone(page);
}

function offerInstall() {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
  dispatchEvent(offer);
}

test("on an iPhone the advice comes once, and a backup takes the games to the installed app", async ({
  browser,
}) => {
  const safari = await openOnIphone(browser, { installed: false });
  await safari.start();
  await expect(advice(safari)).toHaveCount(0);
  await safari.score("Ana", 30);
  await expect(advice(safari)).toBeVisible();
  expect(await faults(safari.page)).toEqual([]);
  await safari.tap("Keep them");
  await expect(safari.page.getByText(/after seven days/)).toBeVisible();
  await expect(safari.page.getByRole("listitem").nth(1)).toContainText("Add to Home Screen");
  expect(await faults(safari.page)).toEqual([]);
  const download = safari.page.waitForEvent("download");
  await safari.tap("Save a backup");
  const backup = readFileSync(await (await download).path());
  await safari.tap("Back");
  await safari.expectTotals({ Ana: 30 });
  await safari.reload();
  await expect(safari.button("Continue")).toBeVisible();
  await expect(advice(safari)).toHaveCount(0);

  const app = await openOnIphone(browser, { installed: true });
  await expect(app.button("Bring my games")).toBeVisible();
  expect(await faults(app.page)).toEqual([]);
  await choose(app, app.button("Bring my games"), "backup.json", backup);
  await app.tap("Add to this device", "Back", "Continue");
  await app.expectTotals({ Ana: 30 });
  await app.tap("Back");
  await expect(app.button("Bring my games")).toHaveCount(0);
  await expect(advice(app)).toHaveCount(0);
});

test("a browser that agrees to keep the games gets no advice", async ({ phone, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () =>
      Boolean((navigator.storage.persisted = async () => true));
  });
  await phone.start();
  await phone.score("Ana", 30);
  await phone.tap("Back");
  await expect(advice(phone)).toHaveCount(0);
  await phone.tap("Settings");
  await expect(phone.button(/^Keep your games Your games stay here/)).toBeVisible();
});

test("a question that the user never answers counts as a no, and dismissed advice stays in Settings", async ({
  phone,
  page,
}) => {
  await page.evaluate(() => void (navigator.storage.persist = () => new Promise(() => {})));
  await phone.start();
  await phone.score("Ana", 30);
  await phone.tap("Dismiss");
  await expect(advice(phone)).toHaveCount(0);
  await phone.tap("Back", "Settings", /^Keep your games/);
  await expect(page.getByText(/has not agreed/)).toBeVisible();
});

test("Install shows while the browser offers it, also when the offer comes before the app has started", async ({
  phone,
  page,
}) => {
  await expect(phone.button("Scan")).toBeVisible();
  await expect(phone.button("Install")).toHaveCount(0);
  await page.route("**/*.wasm", async (route) => {
    await page.waitForSelector("#main", { state: "attached" });
    await page.evaluate(offerInstall);
    await route.continue();
  });
  await page.reload({ waitUntil: "commit" });
  await phone.button("Install").dblclick();
  await expect(phone.button("Install")).toHaveCount(0);
  expect(await page.evaluate(() => window.prompts)).toBe(1);

  await page.evaluate(offerInstall);
  await phone.tap("Settings", /^Keep your games/, "Install");
  expect(await page.evaluate(() => window.prompts)).toBe(2);
});

test("the file field is in the page, where iOS wants it", async ({ phone, page }) => {
  await phone.tap("Scan");
  const chooser = page.waitForEvent("filechooser");
  await phone.tap("Choose a picture or file");
  expect(
    await (
      await chooser
    )
      .element()
      .evaluate((field) => field.isConnected && !field.closest("#main")),
  ).toBe(true);
});
