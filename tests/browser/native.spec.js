// What the page's scripts do in a phone's own app. The web build stands in, given what the webview
// and activity add.
import { expect, test } from "./phone.js";

test.beforeEach(async ({ context }) => {
  await context.addInitScript(() => {
    window.ipc = {};
    // As a release build of Dioxus does.
    document.addEventListener("contextmenu", (event) => event.preventDefault());
  });
});

test("a long press offers Paste in a field, and nothing elsewhere", async ({ phone }) => {
  const opensMenu = (target) =>
    target.evaluate((element) =>
      element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
  await phone.tap("Scan");
  expect(await opensMenu(phone.field("Or paste a link or cells"))).toBe(true);
  expect(await opensMenu(phone.button("Open"))).toBe(false);
});

test("Android's Back closes a sheet, goes up, and from Home lets the app be left", async ({
  phone,
  page,
}) => {
  const back = () => page.evaluate(() => window.facedownBack());
  await phone.start();
  await phone.tap("Menu");
  expect(await back()).toBe(true);
  await expect(phone.dialog).toHaveCount(0);
  expect(await back()).toBe(true);
  await expect(phone.button("Continue")).toBeVisible();
  expect(await back()).toBe(false);
});

test("it has nothing to say about a browser's storage", async ({ phone }) => {
  await phone.tap("Settings");
  await expect(phone.button(/^Save a backup/)).toBeVisible();
  await expect(phone.button(/^Keep your games/)).toHaveCount(0);
});
