// Following every turn, editions, and what is kept across games.
import { expect, test } from "./phone.js";

test("a followed Liar's round, with corrections", async ({ phone, page }) => {
  const key = (way, name) =>
    phone.dialog
      .getByRole("group", { name: way })
      .getByRole("button", { name, exact: true })
      .click();
  const expectSeat = (name, facts) =>
    expect(phone.seat(name)).toHaveAccessibleName(new RegExp(`${facts}$`));
  await phone.start({ players: ["Ana", "Ben", "Cy"] });
  await phone.tap("Menu", /^Follow every turn/, "Pick the card", "red", "red 3");
  await expectSeat("Ana", "7 cards, to play");
  await phone.tap("Face up", "Draws");
  await expectSeat("Ben", "8 cards");
  await phone.tap("Ben plays it", "Face down", "Challenge!", "@Ana", "Lie");
  await phone.expectRuling("Ben was lying", [
    "Ben takes it back and draws 1",
    /doesn't count/,
    "It's Cy's turn",
  ]);
  await phone.tap("Done", "blue");
  await key("Face up", "blue 7");
  await phone.tap("@Ben");
  await expectSeat("Cy", "9 cards");
  await expect(phone.button("Card to match: blue 7")).toBeVisible();

  await phone.tap("green");
  await key("Face up", "green 2");
  await expect(phone.notice).toContainText("You can't put green 2 on blue 7");
  await phone.tap("Play it anyway", /^Card to match/, "yellow", "yellow 4");
  await phone.tap("@Ana", "Less", "Less", "Less", "It's their turn");
  await expectSeat("Ana", "2 cards, to play");
  await phone.tap("Face up");
  await expectSeat("Ana", "1 card, must call UNO");
  await phone.tap("Called", "Draws", "Draws", "yellow");
  await key("Face down", "yellow +2");
  await phone.tap("It stands", "Score the round", "9", "Save round");
  await phone.expectTotals({ Ana: 9 });

  await phone.tap("We've already begun", "@Cy");
  await expectSeat("Cy", "0 pts, to play");
  await phone.tap("Menu", /^Follow every turn/);
  await expect(page.locator(".held")).toHaveCount(0);
});

test("where is my hand, after a chain of 7s and 0s", async ({ phone }) => {
  await phone.start();
  await phone.tap(
    "7 swap",
    "@Ana",
    "@Cy",
    "0 pass",
    "Other way?",
    "7 swap",
    "@Ben",
    "@Dee",
    "Where is my hand?",
  );
  await expect(phone.dialog.locator("li b")).toHaveText([
    "Dee has it",
    "Ana has it",
    "Ben has it",
    "Cy has it",
  ]);
});

test("a game of Flip, on both sides", async ({ phone, page }) => {
  await phone.start({ edition: "UNO Flip", target: 150 });
  await phone.tap("@Ana");
  await expect(phone.button("0")).toHaveCount(0);
  await phone.tap(
    "10 Draw One",
    "50 Wild +2",
    "Save round",
    "@Ana",
    "Dark side",
    "30 Skip Everyone",
    "60 Draw Color",
    "Save round",
  );
  await expect(page.getByText("with 150 points")).toBeVisible();
});

test("a game of No Mercy, with knockouts", async ({ phone, page }) => {
  await phone.start({ edition: "UNO No Mercy" });
  await phone.tap(
    "7 swap",
    "@Ana",
    "@Ben",
    "@Cy",
    "250 Knocked out",
    "250 Knocked out",
    "20 Action",
    "Save round",
  );
  await phone.expectTotals({ Cy: 520 });
  await phone.tap("@Cy", "250 Knocked out", "250 Knocked out", "Save round");
  await expect(page.getByText("with 1020 points")).toBeVisible();
});

for (const [edition, key, points] of [
  ["UNO, 112 cards", "40 Special wild", 40],
  ["UNO All Wild", "20 Plain Wild", 20],
  ["UNO Attack", "30 Discard All, Trade", 30],
  ["UNO Triple Play", "30 Discard Two", 30],
  ["UNO Party", "50 Wild", 50],
  ["UNO Flex", "20 Action", 20],
  ["UNO Dare", "50 Wild", 50],
]) {
  test(`a whole game of ${edition}`, async ({ phone, page }) => {
    await phone.start({ edition });
    await phone.tap("@Dee", key, "Save round");
    await phone.score("Dee", 500);
    await expect(page.getByText(`with ${500 + points} points`)).toBeVisible();
  });
}

test("a table makes its own edition and presets, and a game keeps its values", async ({
  phone,
}) => {
  await phone.fillSetup({ rules: ["Stacking"] });
  await phone.tap(/^House rules/);
  await phone.field("Name of these rules").fill("Gran's");
  await phone.tap("Save", "By the book", "Gran's", "Done");
  await expect(phone.button("House rules Stacking")).toBeVisible();
  await phone.tap("Other…", "Make your own edition");
  await phone.field("Name of your edition").fill("Dino");
  await phone.tap("Add a card");
  await phone.field("Name of card 3").fill("Roar");
  await phone.field("Points for Roar").fill("35");
  await phone.tap("Done", "Start", "Back", "Score a game", /^Card points/);
  await phone.field("Points for Roar").fill("99");
  await phone.reload();
  await phone.tap("Continue", "@Ana", "35 Roar", "Save round");
  await phone.expectTotals({ Ana: 35 });
});

test("history keeps several games, and a renamed regular keeps their record", async ({
  phone,
  page,
}) => {
  await phone.start({ target: 50 });
  await phone.tap(
    "Challenge!",
    "@Ben",
    "@Ana",
    "Lie",
    "Done",
    "Challenge!",
    "@Ben",
    "@Ana",
    "Truth",
    "Done",
  );
  await phone.score("Ana", 60);
  await phone.tap("Play again");
  await phone.score("Ben", 10);
  await phone.tap("Back", "Score a game", "Start", "Back", "People", "Rename Ana");
  await phone.field("Rename Ana").fill("Anna");
  await phone.tap("Done");
  await expect(page.getByRole("region", { name: "Anna" }).locator("dd")).toHaveText([
    "1 of 1",
    "30",
    "1",
    "0",
  ]);
  await phone.tap("Back", "History", "Delete: Anna won with 60");
  await expect(phone.button(/^Anna won/)).toHaveCount(0);
  await phone.tap("Undo", /^Anna won/);
  await expect(page.getByRole("heading", { name: "Anna wins" })).toBeVisible();
  await phone.tap("Back", "Back", /^Ben leads with 10/);
  await phone.expectTotals({ Ben: 10 });
});

test("rulings are read aloud only when asked, where there is a voice", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.getVoices = () => [{}];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await page.reload();
  await phone.start();
  await phone.tap(
    "Missed UNO",
    "@Ben",
    "Done",
    "Back",
    "Settings",
    /^Read rulings aloud/,
    "Back",
    "Continue",
    "Missed UNO",
    "@Cy",
  );
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual(["Cy missed UNO. Cy draws 2."]);
});
