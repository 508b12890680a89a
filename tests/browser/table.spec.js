// Scoring and refereeing a real table.
import { expect, FOUR, test } from "./phone.js";

test("2 taps to the table, 11 to score nine cards, 4 to a ruling", async ({ phone }) => {
  await phone.tap("Score a game", "Start");
  await expect(phone.seat("Player 4")).toBeVisible();
  expect(phone.taps).toBe(2);

  await phone.tap("@Player 1", "5", /^20/, /^50/, "9", "8", "7", "0", "0", /^20/, "Save round");
  await phone.expectTotals({ "Player 1": 119 });
  expect(phone.taps).toBe(2 + 11);

  await phone.tap("Challenge!", "@Player 2", "@Player 4", "Lie");
  await expect(phone.dialog).toContainText("Player 2 takes it back and draws 1");
  await expect(phone.dialog).toContainText("1 · Printed rule");
  expect(phone.taps).toBe(2 + 11 + 4);
});

test("a whole game of Liar's UNO", async ({ phone, page }) => {
  await phone.start();
  await phone.tap("7 swap", "@Ben", "@Dee");
  await expect(page.locator(".arrows line")).toHaveCount(1);
  await phone.tap("0 pass");
  await expect(page.locator(".arrows line")).toHaveCount(4);
  await phone.tap("Challenge!", "@Ana", "@Cy", "Truth");
  await phone.expectRuling("Ana told the truth", [
    "The card stays and counts as claimed",
    "Cy draws 1",
  ]);
  await phone.tap("+2");
  const hit = (victim) => [
    "The claim stands: a +2",
    `${victim} draws 2`,
    `${victim} misses a turn`,
    "Cy draws 1",
    "It's Cy's turn",
  ];
  await phone.expectRuling("Ana told the truth", hit("Ben"));
  await phone.tap("Other way");
  await phone.expectRuling("Ana told the truth", hit("Dee"));
  await phone.tap("Why?");
  await expect(phone.dialog).toContainText("L5 · Printed rule A true claim has its effect");
  await phone.tap("Done", "Challenge!", "@Ben", "@Ana", "Regular card");
  await expect(phone.dialog).toContainText("Ben takes it back and draws 6");
  await phone.tap("Done", "Missed UNO", "@Cy");
  await phone.expectRuling("Cy missed UNO", ["Cy draws 2"]);

  await phone.tap("Done", "Wild challenge", "@Ana", "@Ben", "Lie");
  await expect(phone.status).toContainText("Ben takes it back and draws 1");
  await phone.tap("@Cy", "Truth", "Cy", "Dee", "Score the round");
  await phone.type(200, 60);
  await phone.tap("Save round");
  await phone.expectTotals({ Ana: 0, Cy: 260, Dee: 260 });
  await expect(phone.seat("Ana")).toHaveAccessibleName(/Dealer/);

  await phone.score("Cy", 240);
  await expect(page.getByRole("heading", { name: "Cy wins" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Running totals/ })).toContainText("260 Dee");
  await expect(page.locator(".award").first()).toContainText(
    "Sharpest eyeAna2 of 3 challenges right",
  );
  await phone.tap("Score sheet");
  await expect(page.getByRole("table")).toContainText("Ben and Dee swapped hands");
  await expect(page.getByRole("table")).toContainText("Ana challenged Ben: a Regular card");
  await phone.tap("Back", "Play again");
  await phone.expectTotals({ Ana: 0, Cy: 0 });
});

test("a challenge attaches to the Reverse or swap just noted, if asked", async ({ phone }) => {
  await phone.start();
  await phone.tap(/^Reverse/, "Challenge!", "@Ben", "@Cy", "Truth");
  await phone.tap("It's the Reverse just noted", "Done");
  await expect(phone.button("Reverse. Play runs counterclockwise")).toBeVisible();
  await phone.tap(
    "Undo",
    "Challenge!",
    "@Ben",
    "@Cy",
    "Lie",
    "It's the Reverse just noted",
    "Done",
  );
  await expect(phone.button("Reverse. Play runs clockwise")).toBeVisible();
  await phone.tap(
    "7 swap",
    "@Ben",
    "@Dee",
    "Challenge!",
    "@Ben",
    "@Cy",
    "Lie",
    "It's the swap just noted",
  );
  await expect(phone.dialog).toContainText("No hands are swapped");
  await phone.tap("Done", "Menu", "Where is my hand?");
  await expect(phone.dialog.getByRole("listitem").nth(1)).toHaveText("Ben's first handBen has it");
});

test("a whole classic game for two, where nobody is asked who challenged", async ({
  phone,
  page,
}) => {
  await phone.start({ edition: "Classic UNO", players: ["Ana", "Ben"] });
  await expect(phone.button("7 swap")).toHaveCount(0);
  await phone.tap("Challenge!", "@Ana", "Legal");
  await expect(phone.dialog).toContainText("Ben draws 6");
  await phone.tap("Done", "Challenge!", "@Ana", "Bluff");
  await phone.expectRuling("Ana's +4 was a bluff", [
    "Ana shows the hand to Ben",
    "Ana draws 4",
    "The wild and its color stay",
    "It's Ben's turn",
  ]);
  await phone.tap("Done", "@Ana");
  await expect(page.getByText("A last +2 or +4 is drawn first")).toBeVisible();
  await phone.tap("9", /^50/, "Remove 9", "Save round");
  await phone.score("Ana", 450);
  await expect(page.getByText("with 500 points")).toBeVisible();
});

test("a whole simple game by elimination, with a correction that contradicts a later round", async ({
  phone,
  page,
}) => {
  await phone.start({
    edition: "Simple UNO",
    players: FOUR.slice(0, 3),
    mode: "Elimination",
    target: 100,
  });
  await expect(phone.button("Challenge!")).toHaveCount(0);
  await phone.tap("@Ana", /^50/, "Next: Cy", "7", "Save round");
  await phone.tap("@Ben", "5", "Next: Cy", /^50/, /^50/, "Save round");
  await expect(phone.notice).toContainText("Cy is out of the game with 107");
  await expect(phone.seat("Cy")).toHaveAccessibleName("Cy, 107, Out");
  await phone.tap("Score sheet", "Correct round 1", /^50/, "Save round");
  await expect(page.getByRole("heading", { name: "Ana wins" })).toBeVisible();
  await phone.tap("Score sheet");
  await expect(page.getByRole("table")).toContainText("Ben was out of the game by now");
  await expect(page.getByText("Ana won with 5", { exact: true })).toBeVisible();
  await phone.tap("Correct round 1", "Delete this round");
  await expect(page.locator("tfoot td")).toHaveText(["5", "0", "100"]);
  await phone.tap("Game as text");
  await expect(phone.field("Game as text")).toHaveValue(/Ben out\nleft Ana 5\nleft Cy 50 50/);
  await phone.tap("Copy");
  await expect(phone.button("Copied")).toBeVisible();
  await phone.tap("Done", "Back");
  await phone.score("Ben", 95);
  await expect(page.getByRole("heading", { name: "Ben wins" })).toBeVisible();
});

test("setup explains bad names, carries on from paper, and is remembered", async ({
  phone,
  page,
}) => {
  await phone.fillSetup({ players: ["Ana", "ana", " ", "Dee"] });
  await expect(page.getByRole("alert")).toHaveText([/already a ana/, /needs a name/]);
  await phone.tap("Start");
  await phone.field("Name of player 2").fill("Cy");
  await phone.field("Name of player 3").fill("Ben");
  await phone.tap(
    "Move Ben up",
    "Ben deals",
    /^Teams/,
    "Ben is in team A",
    "Cy is in team B",
    /^Carry on/,
  );
  await phone.field("Ben's total so far").fill("120");
  await phone.tap("Start");
  await expect(phone.seat("Ben")).toHaveAccessibleName("Ben, 120, Dealer, team B");
  await phone.tap("@Cy", "9", "Also went out", "Ana", "Done", "Save round");
  await phone.expectTotals({ Ana: 9, Ben: 120, Cy: 9, Dee: 120 });
  await phone.reload();
  await phone.tap("Score a game");
  await expect(phone.field("Name of player 2")).toHaveValue("Ben");
});

test("people join, leave, move and are renamed between rounds", async ({ phone, page }) => {
  await phone.start();
  await phone.score("Ben", 40);
  await phone.tap("Menu", /^Players/);
  await phone.field("Newcomer's name").fill("Eve");
  await phone.field("Newcomer's starting total").fill("25");
  await phone.tap("Join", "Cy leaves", "Move Eve up");
  await phone.field("Name of player 2").fill("Benny");
  await phone.tap("Done");
  await expect(page.locator(".seat .name")).toHaveText(["Ana", "Benny", "Eve", "Dee"]);
  await phone.expectTotals({ Benny: 40, Eve: 25 });
});

test("reloading and Back lose nothing, and undo and redo outlast a restart", async ({
  phone,
  page,
}) => {
  await phone.start();
  await phone.score("Ana", 30);
  await phone.tap("@Ben", "7", /^20/);
  await page.goBack();
  await phone.expectTotals({ Ana: 30 });
  await phone.reload();
  await phone.tap("Continue");
  await expect(page.locator(".gain")).toHaveText("+27");
  await phone.tap("Save round", "Undo", "Undo");
  await phone.expectTotals({ Ana: 0, Ben: 0 });
  await phone.reload();
  await phone.tap("Continue", "Redo", "Redo");
  await phone.expectTotals({ Ana: 30, Ben: 27 });
  await phone.tap("Menu");
  await page.goBack();
  await expect(phone.dialog).toHaveCount(0);
  await page.goBack();
  await expect(phone.button("Continue")).toBeVisible();
});

test("a damaged save is set aside, and a failed one is shown", async ({ phone, page }) => {
  await phone.start();
  await phone.documents("put", "{ half a sa", "game-1");
  await phone.reload();
  await expect(page.getByRole("alert")).toContainText("A save was damaged");
  expect(await phone.documents("getAll")).toContain("{ half a sa");
  await phone.tap("OK", "Continue");
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
  });
  await phone.tap(/^Reverse/);
  await expect(page.getByRole("alert")).toContainText("Not saved yet");
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await phone.tap("Try again");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every table fits a small phone, with no seat on another", async ({ phone, page }) => {
  await phone.start({ players: ["Wilhelmina Featherstonehaugh-Cholmondele", "Ben"] });
  for (let players = 2; players <= 16; players++) {
    await expect(page.locator(".seat")).toHaveCount(players);
    const faults = await page.evaluate(() => {
      const boxes = [...document.querySelectorAll("main button")].map((button) => [
        button.ariaLabel,
        button.getBoundingClientRect(),
      ]);
      const overlap = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const unfit = (box) =>
        box.left < 0 ||
        box.right > innerWidth ||
        box.bottom > innerHeight ||
        Math.min(box.width, box.height) < 44;
      return boxes
        .filter(([, box]) => unfit(box) || boxes.some(([, other]) => overlap(box, other)))
        .map(([name]) => name);
    });
    expect(faults, `${players} players`).toEqual([]);
    await phone.tap("Menu", /^Players/);
    await phone.field("Newcomer's name").fill(`Guest ${players}`);
    await phone.tap("Join");
    if (players === 16) await expect(phone.notice).toContainText("2 to 16 players");
    await phone.tap("Done");
  }
});

test("the theme follows the device unless one is chosen", async ({ phone, page }) => {
  const [dark, light] = ["rgb(18, 20, 31)", "rgb(246, 243, 234)"];
  await expect(page.locator("#app")).toHaveCSS("background-color", dark);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.locator("#app")).toHaveCSS("background-color", light);
  await phone.tap("Settings", "Dark");
  await expect(page.locator("#app")).toHaveCSS("background-color", dark);
});
