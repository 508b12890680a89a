// The game with dealt cards.
import { deal, hurry, playRound, stack } from "./cards.js";
import { expect, test } from "./phone.js";

const claim = (by, card, real) => ({ claim: [{ by, card }, real] });
const play = (by, card) => ({ play: [{ by, card }, card.split(" ")[0]] });
const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");

test("a game starts in two taps", async ({ phone, page }) => {
  await phone.tap("Play against bots", "Deal");
  await expect(hand(page)).toHaveCount(7);
  await expect(page.getByRole("listitem")).toHaveCount(3);
  expect(phone.taps).toBe(2);
});

for (const edition of ["Liar's UNO", "Classic UNO", "Simple UNO", "UNO, 112 cards", "UNO Flip"]) {
  test(`a whole round of ${edition}, scored on the sheet and replayed`, async ({ phone, page }) => {
    await hurry(page);
    await deal(phone, { edition, bots: 2 });
    await playRound(phone);
    const points = await page.locator(".spread small").allTextContents();
    const sum = points.reduce((sum, text) => sum + parseInt(text), 0);
    await phone.tap("Score sheet");
    await expect(page.locator("td.won").first()).toContainText(String(sum));
    await expect(phone.button("Undo")).toHaveCount(0);
    await phone.tap("Replay round 1");
    await expect(page.locator(".open-hand").nth(2).getByRole("img")).not.toHaveCount(0);
    await phone.tap("Next", "Back", "Back", "Next round");
    await expect(page.getByText(/^Round 2/)).toBeVisible();
  });
}

test("a Liar card offers the truth first, a refused card says why, and the game resumes mid-turn", async ({
  phone,
  page,
}) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["R5* G2 B9* Y1", "G4 G6 G8"], "R3", [], "B4");
  await expect(page.locator(".aside")).toContainText("Liar cards");
  await expect(page.locator(".playable")).toHaveCount(1);
  await phone.tap("green 2");
  await expect(phone.notice).toContainText("You can't put green 2 on red 3");
  await phone.tap("Bluff with it");
  await expect(page.locator(".asked")).toContainText("you draw 6");
  await phone.tap("Cancel", "red 5 (Liar card)");
  await expect(page.locator(".answers button").first()).toHaveText("Say red 5");
  await expect(page.locator(".lies button")).toHaveCount(12 + 3 + 4);
  await phone.tap("Cancel", "Draw");
  await phone.reload();
  await phone.tap("Continue");
  await expect(page.locator(".asked")).toHaveText("You drew blue 4.");
  await phone.tap("Hint");
  await expect(page.locator(".aside")).toContainText(/^(Pass|Put your blue 4)/);
});

test("a claim that hits you waits, the cards tell on it, and the lie is shown after the round", async ({
  phone,
  page,
}) => {
  await hurry(page);
  await deal(phone, { bots: 1 });
  await stack(phone, ["R1 RS RS", "G4* G6 G8"], "R3", [play(0, "R1"), claim(1, "RS", "G4*")]);
  await phone.tap("Hint");
  await expect(page.locator(".aside")).toContainText(
    "You hold every Liar red Skip, so this is a lie.",
  );
  await phone.tap("Challenge!");
  await expect(page.locator(".bubble")).toContainText("Mira was lying");
  await expect(page.locator(".turned").getByRole("img")).toHaveAccessibleName("green 4");
  await playRound(phone);
  await expect(page.locator(".bluff").first()).toHaveText(
    "Mira said red Skip, but it was green 4Caught",
  );
});

test("any other claim stands after a pause, which can be held", async ({ phone, page }) => {
  await deal(phone, { bots: 2 });
  const claimed = [
    ["R1 R2 R4", "R5* R6* G8", "Y1 Y2 Y4"],
    "R3",
    [play(0, "R1"), claim(1, "R5", "R5*")],
  ];
  await stack(phone, ...claimed);
  await phone.tap("Believe");
  await stack(phone, ...claimed);
  await phone.tap("Wait");
  await expect(page.locator(".pause")).toHaveCount(0);
  await expect(phone.button("Believe")).toBeVisible();
  await stack(phone, ...claimed);
  await expect(page.locator(".pause")).toBeVisible();
  await expect(phone.button("Believe")).toHaveCount(0);
});

test("Wild Liar's Challenge, from both sides", async ({ phone, page }) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["WL G1 G2", "B4 B5 B6"], "R3");
  await phone.tap("Wild Liar's Challenge", "yellow", /^Mira: yellow/);
  await expect(page.locator(".bubble")).toContainText("Mira was lying");
  await stack(phone, ["R1 G1 Y2 Y9", "WL B5 B6"], "R3", [play(0, "R1"), play(1, "WL green")]);
  await phone.tap("yellow 2");
  await expect(phone.notice).toContainText("has to lay green");
  await phone.tap("green 1");
  await expect(page.locator(".bubble")).toContainText("Ana told the truth");
});

test("a challenged Wild +4 shows the hand, and UNO can be called while naming a color", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await stack(phone, ["R1 W G2", "W+4 R8 B6"], "R3", [play(0, "R1"), play(1, "W+4 blue")]);
  await phone.tap("Challenge!");
  await expect(page.locator(".shown").getByRole("img")).toHaveCount(2);
  await phone.tap("OK", "Wild", "UNO!", "green", "Recent moves");
  await expect(phone.dialog).toContainText("Ana calls UNO.");
  await expect(phone.dialog).toContainText("Ana plays Wild (green).");
});

test("a forgotten UNO is caught, by a bot or by you", async ({ phone, page }) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await stack(phone, ["R1 G2", "Y4 Y8 B6"], "R3");
  await phone.tap("Catch");
  await expect(phone.notice).toHaveText("Mira isn't down to one card.");
  await phone.tap("red 1");
  await expect(page.locator(".asked")).toHaveText("One card left! Call it.");
  await expect(hand(page)).toHaveCount(3);
});

test("a shared phone covers each hand, and asks the whole table about a claim", async ({
  phone,
  page,
}) => {
  await hurry(page);
  await deal(phone, { bots: 1, people: 2 });
  await stack(phone, ["R5* G2 G3", "G4 G6 Y8", "R9 B2"], "R3");
  await expect(hand(page)).toHaveCount(0);
  await phone.tap("I'm Ana: show my hand", "red 5 (Liar card)", "Say red 5");
  await expect(hand(page)).toHaveCount(0);
  await phone.tap("Player 3 challenges");
  await expect(page.locator(".asked")).toHaveText(/^Pass the phone to Player 3|^Do you believe/);
  await playRound(phone);
});

test("a hand of 30 cards at a table of ten stays usable", async ({ phone, page }) => {
  await deal(phone, { edition: "Classic UNO", bots: 9 });
  const thirty = [..."RYG"]
    .flatMap((color) => [..."0123456789"].map((number) => color + number))
    .join(" ");
  await stack(phone, [thirty, ...[..."123456789"].map((number) => `B${number} B${number}`)], "B0");
  const boxes = await hand(page).evaluateAll((cards) =>
    cards.map((card) => card.getBoundingClientRect().toJSON()),
  );
  expect(boxes.filter((box) => box.width >= 44 && box.height >= 44)).toHaveLength(30);
  await expect(phone.button("UNO!")).toBeInViewport({ ratio: 1 });
  await phone.tap("green 0");
  await expect(hand(page)).toHaveCount(29);
});
