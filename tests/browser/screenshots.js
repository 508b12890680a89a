// The manual's pictures, taken from the real app by `tests/run screenshots`.
import { test } from "./phone.js";

test.use({ viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 });
const shoot = (page, name) => page.screenshot({ path: `${import.meta.dirname}/../../docs/screenshots/${name}.png` });

test("a real table", async ({ phone, page }) => {
  await phone.start();
  for (const [winner, points] of [["Ana", 131], ["Ben", 148], ["Cy", 96], ["Ana", 181]]) await phone.score(winner, points);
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
});
