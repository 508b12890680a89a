// The manual's pictures, taken from the real app by `tests/run screenshots`.
import { claim, deal, play, stack } from "./cards.js";
import { Film } from "./film.js";
import { test } from "./phone.js";

test.use({ viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 });
const shoot = (page, name) =>
  page.screenshot({ path: `${import.meta.dirname}/../../docs/screenshots/${name}.png` });

test("a real table", async ({ phone, page }) => {
  await phone.start();
  for (const [winner, points] of [
    ["Ana", 131],
    ["Ben", 148],
    ["Cy", 96],
    ["Ana", 181],
  ])
    await phone.score(winner, points);
  await shoot(page, "table");
  await phone.tap("Challenge!", "@Ben", "@Cy", "Lie", "7");
  await shoot(page, "ruling");
  await phone.tap("Done", "@Ana", "5", /^20/, /^50/, "9", "8", "7", /^20/);
  await shoot(page, "scoring");
  await phone.tap("Save round");
  await phone.score("Ben", 142);
  await phone.score("Ana", 103);
  await page.emulateMedia({ colorScheme: "light" });
  await shoot(page, "result");
  await phone.tap("Share");
  await shoot(page, "share");
});

const hands = ["R1 R5* Y1 G2 G9 B9* W+4", "G4* G6 G8 R9 B5", "Y2 Y3 Y4 Y6 R2 B7", "B1 B2 B3 Y3*"];
const claimed = [play(0, "R1"), play(1, "R9"), play(2, "R2"), claim(3, "R+2", "Y3*")];

// A first game's tips would be in the way.
async function dealPastTheTips(phone) {
  await deal(phone);
  await stack(phone, hands, "R3", claimed);
  await phone.tap("Believe");
  await stack(phone, hands, "R3");
  await phone.tap("blue 9 (Liar card)");
  await phone.page.locator(".claim").first().click();
}

test("dealt cards", async ({ phone, page }) => {
  await phone.tap("Play against bots");
  await shoot(page, "ladder");
  await phone.tap("Back");
  await dealPastTheTips(phone);
  await stack(phone, hands, "R3");
  await phone.tap("blue 9 (Liar card)");
  await shoot(page, "lies");
  await stack(phone, hands, "R3", claimed);
  await shoot(page, "play");
  await phone.tap("Liar!");
  await page.locator(".stamp").waitFor();
  await shoot(page, "caught");
});

test("a hint", async ({ phone, page }) => {
  await dealPastTheTips(phone);
  await stack(phone, hands, "R3", claimed);
  await phone.tap("Hint");
  await shoot(page, "hint");
});

test("what mattered most", async ({ phone, page }) => {
  await deal(phone, { bots: 1 });
  const actions = [play(0, "R2"), play(1, "R9"), play(0, "R1"), claim(1, "R4", "G1*")];
  await stack(phone, ["R2 R1 R4* Y1 B9", "R9 G1*"], "R3", actions);
  await phone.tap("Believe");
  await page.locator(".decision").last().waitFor();
  await shoot(page, "recap");
});

test("the README's animation", async ({ phone, page }) => {
  await dealPastTheTips(phone);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await stack(phone, hands, "R3", claimed);
  await page.waitForTimeout(1200);
  const film = await Film.start(page);
  await page.waitForTimeout(1300);
  await phone.tap("Liar!");
  await page.locator(".mine").waitFor();
  await page.waitForTimeout(1900);
  await phone.tap("blue 9 (Liar card)");
  await page.waitForTimeout(1300);
  await page.locator(".claim").first().click();
  await page.waitForTimeout(1100);
  await film.saveAsGif(`${import.meta.dirname}/../../docs/screenshots/challenge.gif`);
});
