// Every screen, for every person at the table. With FACEDOWN_TOUR set to a folder, each is also
// saved there as a picture.
import { faults } from "./faults.js";
import { expect, Phone, test } from "./phone.js";
import { CROWD, tour } from "./tour.js";

const SMALL = { width: 320, height: 568 };
const TOURS = {
  dark: { axe: true },
  light: { axe: true, colorScheme: "light", viewport: { width: 1024, height: 768 } },
  crowd: { viewport: SMALL, players: CROWD },
  landscape: { viewport: { width: 568, height: 320 } },
  tablet: { viewport: { width: 820, height: 1180 }, players: CROWD },
  "large-text": { text: 32 },
  ...Object.fromEntries(
    ["de", "fr", "es", "pt-BR"].map((language) => [language, { viewport: SMALL, language }]),
  ),
};

for (const [name, { axe = false, text, players, language = "en", ...device }] of Object.entries(
  TOURS,
)) {
  test.describe(() => {
    test.use({ ...device, locale: language });
    test(`every screen is sound: ${name}`, async ({ phone, page }) => {
      test.slow();
      const browser = await page.context().newCDPSession(page);
      if (text) await browser.send("Page.setFontSizes", { fontSizes: { standard: text } });
      const found = [];
      let count = 10;
      await tour(phone, { language, players }, async (screen) => {
        if (process.env.FACEDOWN_TOUR)
          await page.screenshot({
            path: `${process.env.FACEDOWN_TOUR}/${name}-${count++}-${screen}.png`,
          });
        found.push(
          ...(await faults(page, { axe, names: players })).map((fault) => `${screen}: ${fault}`),
        );
      });
      expect(found).toEqual([]);
      await expect(page.locator("#app")).toHaveCSS(
        "font-size",
        `${text ?? (name === "tablet" ? 20 : 16)}px`,
      );
    });
  });
}

test("a whole game by keyboard, with the focus kept in each sheet and given back", async ({
  phone,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reach = async (target) => {
    await expect(target).toBeVisible();
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 60 && !(await isFocused()); tabs++) await press("Tab");
    await expect(target).toBeFocused();
    await press("Enter");
  };
  for (const target of [phone.button("Score a game"), phone.button("Start"), phone.button("Menu")])
    await reach(target);
  await expect(phone.dialog.locator(".panel")).toBeFocused();
  // From the dialog's last button, Tab may go to the browser's own controls, but never to the screen.
  for (const key of [...Array(12).fill("Tab"), ...Array(12).fill("Shift+Tab")]) {
    await press(key);
    await expect(page.locator("main:focus-within")).toHaveCount(0);
  }
  await press("Escape");
  await expect(phone.button("Menu")).toBeFocused();
  for (const target of [
    phone.button("Challenge!"),
    phone.seat("Player 2"),
    phone.seat("Player 3"),
    phone.button("Lie"),
  ])
    await reach(target);
  await expect(phone.dialog.locator(".panel")).toBeFocused();
  await reach(phone.button("Done"));
  await reach(phone.seat("Player 1"));
  await press("7", "a", "w", "9", "Backspace", "Enter");
  await phone.expectTotals({ "Player 1": 77 });
  await press("Control+z");
  await phone.expectTotals({ "Player 1": 0 });
  await press("Control+Shift+Z");
  await reach(phone.seat("Player 1"));
  await reach(phone.button("Type a total"));
  await press("4", "0", "0", "+", "2", "3", "Enter");
  await expect(page.getByText("with 500 points")).toBeVisible();
});

test("keys that are pressed before the keypad is drawn count, in their order", async ({
  phone,
  page,
}) => {
  await phone.button("Score a game").click();
  await phone.button("Start").click();
  await page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".tally")) return;
      watcher.disconnect();
      window.hadKeypad = !!document.querySelector(".keypad");
      for (const key of ["7", "x", "a", "w", "9", "Backspace", "Enter"])
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  await phone.seat("Player 1").click();
  await phone.expectTotals({ "Player 1": 77 });
  expect(await page.evaluate(() => window.hadKeypad)).toBe(false);
});

for (const [name, { text = 16, least = 0, ...device }] of Object.entries({
  "large text": { text: 32 },
  "a least size of text": { least: 20 },
  "a page zoomed to 150%": { viewport: { width: 240, height: 427 } },
})) {
  for (const others of [2, 10]) {
    test(`names that begin alike stay apart, at their full height: ${name}, ${others + 2} players`, async ({
      playwright,
      launchOptions,
      baseURL,
    }) => {
      const browser = await playwright.chromium.launch({
        ...launchOptions,
        args: [
          ...launchOptions.args,
          `--blink-settings=defaultFontSize=${text},minimumFontSize=${least}`,
        ],
      });
      const page = await browser.newPage({ baseURL, ...device });
      const phone = new Phone(page);
      await page.goto("./");
      await phone.start({ players: ["Alexandra", "Alexander Lee", ...CROWD.slice(-others)] });
      if (process.env.FACEDOWN_TOUR)
        await page.screenshot({
          path: `${process.env.FACEDOWN_TOUR}/names-${name.replaceAll(/\W/g, "-")}-${others}.png`,
        });
      for (const [player, ending] of [
        ["Alexandra", "ra"],
        ["Alexander Lee", "er"],
      ]) {
        const end = phone.seat(player).getByText(ending, { exact: true });
        const isWhole = (part) =>
          part.scrollWidth <= part.clientWidth &&
          part.clientHeight >= parseFloat(getComputedStyle(part).fontSize);
        expect(await end.evaluate(isWhole), player).toBe(true);
        const [seat, box] = [await phone.seat(player).boundingBox(), await end.boundingBox()];
        expect(box.y >= seat.y && box.x + box.width <= seat.x + seat.width, player).toBe(true);
      }
      await browser.close();
    });
  }
}

test("a request to close a sheet, as Android's Back makes, goes back one level", async ({
  phone,
}) => {
  await phone.start();
  await phone.tap("Menu");
  await phone.dialog.evaluate((dialog) => dialog.requestClose());
  await expect(phone.dialog).toHaveCount(0);
  await expect(phone.button("Challenge!")).toBeVisible();
});

test("right-to-left names neither reorder the scores nor mirror the table", async ({
  phone,
  page,
}) => {
  await phone.start({ players: ["שרה", "محمد", "Cy"] });
  await phone.score("שרה", 12);
  await phone.score("محمد", 34);
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(phone.seat("محمد"))).toBeLessThan(await left(phone.seat("Cy")));
  await expect(page.locator(".direction .icon")).toHaveCSS("scale", "none");
  await phone.tap("Menu", /^Score sheet/);
  await expect(page.locator("tfoot td")).toHaveText(["12", "34", "0"]);
  const lettersRunRight = (element) => {
    const [text, range] = [element.firstChild, document.createRange()];
    const at = (place) => (
      range.setStart(text, place),
      range.setEnd(text, place + 1),
      range.getBoundingClientRect().x
    );
    return at(0) < at(1) && at(1) < at(text.length - 2);
  };
  expect(await page.locator(".chart g text").last().evaluate(lettersRunRight)).toBe(true);
});

test("table-top turns each seat to face its player", async ({ phone, page }) => {
  await phone.start();
  await phone.tap("Menu", /^Table-top/, "Done");
  const turns = await page
    .locator(".seat")
    .evaluateAll((seats) => seats.map((seat) => getComputedStyle(seat).rotate));
  expect(turns).toEqual(["none", "90deg", "180deg", "-90deg"]);
});

test.describe(() => {
  test.use({ locale: "es-MX" });
  test("the language is the device's until another is chosen, rulebook and all", async ({
    phone,
    page,
  }) => {
    await phone.tap("Ajustes", "Deutsch");
    await expect(page.getByText(/Modell/)).toBeVisible();
    await phone.reload();
    await phone.tap("Regeln");
    await page.getByRole("textbox").fill("darf man +2 auf +2 stapeln");
    await expect(page.locator(".answer.sure")).toContainText("Nein");
    await page.goBack();
    await page.locator(".primary").click();
    await expect(page.getByRole("textbox").first()).toHaveValue(/^(Spieler|Person) 1$/);
  });
});

test("a wide window shows the score sheet beside the table", async ({ phone, page }) => {
  await phone.start();
  await expect(page.getByRole("complementary")).toHaveCount(0);
  await page.setViewportSize({ width: 1100, height: 700 });
  await phone.score("Ben", 42);
  await expect(page.getByRole("complementary").locator("tfoot td")).toHaveText([
    "0",
    "42",
    "0",
    "0",
  ]);
});
