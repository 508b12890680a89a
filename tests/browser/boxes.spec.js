// No Mercy, Flip and the box of 112 cards, with real cards and dealt ones.
import { deal, hand, hurry, playRound, stack } from "./cards.js";
import { expect, test } from "./phone.js";

test("No Mercy at a real table: a stack, a knockout, a Roulette and the score", async ({
  phone,
}) => {
  await phone.start({ edition: "UNO No Mercy" });
  await phone.tap("Stack", "@Ana", "+4", "Wild +6", "Wild +10");
  await expect(phone.status).toHaveText("Dee draws 20, or answers with +10.");
  await expect(phone.button("+4")).toBeDisabled();
  await phone.tap("Dee takes 20", "Knocked out", "@Dee", "Roulette", "@Cy");
  await expect(phone.dialog).toContainText("Ana names a color");
  await phone.tap("Done", "@Ben", "7", /^50/, "Save round");
  await phone.expectTotals({ Ben: 307, Dee: 0 });
});

test("Flip at a real table: both challenges in four taps, and the keypad of the side that shows", async ({
  phone,
}) => {
  await phone.start({ edition: "UNO Flip" });
  await phone.tap("Challenge!", "@Ana", "@Ben", "Legal");
  await expect(phone.dialog).toContainText("Ben draws 4");
  await phone.tap("Done", "Flip", "Challenge!", "@Ana", "@Ben", "Bluff");
  await expect(phone.dialog).toContainText("Ana draws until the named color comes");
  await phone.tap("Done", "@Cy", /Draw Color/, /Skip Everyone/, "Save round");
  await phone.expectTotals({ Cy: 90 });
});

test("the box of 112 at a real table: a blank card in the table's words, and shuffled hands", async ({
  phone,
  page,
}) => {
  await phone.start({ edition: "UNO, 112 cards" });
  await phone.tap("Blank wild", "Write down what yours say");
  await phone.field("A rule of your own").fill("Everyone sings");
  await phone.tap("Done", "Ask");
  await page.getByRole("textbox").fill("sings");
  await expect(page.locator(".answer").first()).toContainText("Everyone sings");
  await phone.tap("Back", "Blank wild");
  await expect(phone.dialog).toContainText("Everyone sings");
  await phone.tap("Done", "Shuffle hands", "@Ben");
  await expect(phone.dialog).toContainText("All hands are shuffled together");
  await phone.tap("Done", "@Ana", /Special wild/, "3", "Save round");
  await phone.expectTotals({ Ana: 43 });
});

test("a dealt round of No Mercy is played to its end, and scored with its knockouts", async ({
  phone,
  page,
}) => {
  test.slow();
  await hurry(page);
  await deal(phone, { edition: "UNO No Mercy", bots: 2 });
  await playRound(phone);
  const points = await page.locator(".spread small").allTextContents();
  const sum = points.reduce(
    (sum, text) => sum + (text === "Knocked out" ? 250 : parseInt(text)),
    0,
  );
  await phone.tap("Score sheet");
  await expect(page.locator("td.won").first()).toContainText(String(sum));
});

test("in Flip you see the others' backs, and your own only after a Flip", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "UNO Flip", bots: 1 });
  await stack(phone, ["RF/P1 G2/T9 B4/O7", "Y5/V3 Y6/V4"], "R3/P8");
  await expect(page.getByRole("listitem", { name: /purple 3/ })).toBeVisible();
  expect(await page.locator("#app").innerHTML()).not.toMatch(/teal 9|orange 7|yellow 5/);
  await phone.tap("The backs of their cards");
  await expect(phone.dialog.getByRole("img")).toHaveCount(2);
  await phone.tap("Done", "red Flip");
  await expect(hand(page).first()).toHaveAccessibleName(/^teal 9/);
});

test("with a bot as partner, both get the points of the other two hands", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", teams: true });
  await stack(phone, ["R1", "G4 G6", "W", "B9"], "R3");
  await expect(page.getByText("Partner", { exact: true })).toHaveCount(1);
  await phone.tap("red 1", "Score sheet");
  await expect(page.locator("td.won").first()).toContainText("19");
});
