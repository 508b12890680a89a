// The manual's pictures, taken from the real app by `tests/run screenshots`.
import { deal, stack } from "./cards.js";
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

test("dealt cards", async ({ phone, page }) => {
  const hands = ["R1 R5* Y1 G2 G7 B9* W+4", "G4* G6 G8 R9 B5", "Y2 Y3 Y4 Y6 R2 B7", "B1 B2 B3 G1"];
  await deal(phone);
  await stack(phone, hands, "R3");
  await phone.tap("red 5 (Liar card)");
  await shoot(page, "lies");
  await phone.tap("Say red 5");
  await stack(phone, hands, "R3", [
    { play: [{ by: 0, card: "R1" }, "R1"] },
    { claim: [{ by: 1, card: "RS" }, "G4*"] },
  ]);
  await shoot(page, "play");
});
