// The game with dealt cards.
import { claim, deal, hand, hurry, play, playRound, stack } from "./cards.js";
import { expect, test } from "./phone.js";

const caption = (page) => page.locator(".last-move");

test("a quick round starts in one tap, at a dark table also on a light phone", async ({
  phone,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "light" });
  await phone.tap("Quick round");
  await expect(hand(page)).toHaveCount(7);
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expect(page.locator("#app")).toHaveCSS("color-scheme", "dark");
  await phone.tap("Back", "Settings", "Light", "Back", "Continue");
  await expect(hand(page)).toHaveCount(7);
  await expect(page.locator("#app")).toHaveCSS("color-scheme", "light");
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

test("a Liar card offers the truth or three lies, a refused card says why, and the game resumes mid-turn", async ({
  phone,
  page,
}) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["R5* G2 B9* Y1", "G4 G6 G8"], "R3", [], "B4");
  await expect(page.locator(".aside")).toContainText("Liar cards");
  await expect(page.locator(".playable")).toHaveCount(2);
  await phone.tap("green 2");
  await expect(phone.notice).toContainText("You can't put green 2 on red 3");
  await phone.tap("Bluff with it");
  await expect(page.locator(".choices")).toContainText("you draw 6");
  await phone.tap("Cancel", "red 5 (Liar card)");
  await expect(page.locator(".claim")).toHaveAccessibleName("The truth: red 5");
  await phone.tap("blue 9 (Liar card)");
  await expect(page.locator(".claim")).toHaveCount(3);
  await phone.tap("Other");
  await expect(page.locator(".choices button")).toHaveCount(13 + 3 + 4);
  await phone.tap("Cancel", /^Draw from/);
  await phone.reload();
  await phone.tap("Continue");
  await expect(page.locator(".asked")).toHaveText("You drew blue 4.");
  await phone.tap("Hint");
  await expect(page.locator(".aside")).toContainText(/^(Pass|Put your blue 4)/);
});

test("a claim that hits you waits, the cards tell on it, and the lie leads the recap", async ({
  phone,
  page,
}) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["R1 RS RS", "G4* G6 G8"], "R3", [play(0, "R1"), claim(1, "RS", "G4*")]);
  await phone.tap("Hint");
  await expect(page.locator(".aside")).toContainText(
    "You hold every Liar red Skip, so this is a lie.",
  );
  await phone.tap("Liar!");
  await expect(page.locator(".speech.cry")).toHaveText("Liar!");
  await expect(page.locator(".stamp")).toHaveText("Caught");
  await expect(page.locator(".turned").getByRole("img")).toHaveAccessibleName("green 4");
  await expect(caption(page)).toContainText("Mira takes it back and draws 1");
  await hurry(page);
  await phone.tap("Continue");
  await playRound(phone);
  await expect(page.locator(".scroll > :not(h2)").first()).toContainText(
    "Mira said red Skip, but it was green 4Caught",
  );
});

test("the recap names the decision that cost the round, and a tap shows it", async ({
  phone,
  page,
}) => {
  await deal(phone, { bots: 1 });
  const lastLie = [play(0, "R2"), claim(1, "R4", "G1*")];
  await stack(phone, ["R2 R4* Y1", "G1*"], "R3", lastLie);
  await phone.tap("Believe");
  const decision = page.locator(".decision").last();
  await expect(decision).toContainText("You believed Mira's red 4, and it was a bluff.");
  await expect(decision).toContainText("Challenge it. You hold the only Liar red 4");
  await decision.dblclick();
  await expect(page.locator(".moment")).toContainText("red 4");
  await page.goBack();
  await expect(decision).toBeVisible();
});

test("any other claim asks nothing, and stands after a pause that can be held", async ({
  phone,
  page,
}) => {
  await deal(phone, { bots: 2 });
  const claimed = [
    ["R1 R2 R4", "R5* R6* G8", "Y1 Y2 Y4"],
    "R3",
    [play(0, "R1"), claim(1, "R5", "R5*")],
  ];
  // A first game's tip waits to be read.
  await stack(phone, ...claimed);
  await phone.tap("Believe");
  await stack(phone, ...claimed);
  await phone.tap("Wait");
  await expect(page.locator(".pause")).toHaveCount(0);
  await expect(phone.button("Believe")).toBeVisible();
  await stack(phone, ...claimed);
  await expect(page.locator(".pause")).toBeVisible();
  await expect(page.locator(".asked")).toBeEmpty();
  await expect(page.locator(".discard.stood, .stamp")).toBeVisible();
});

test("Wild Liar's Challenge, from both sides", async ({ phone, page }) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["WL G1 G2", "B4 B5 B6"], "R3");
  await phone.tap("Wild Liar's Challenge", "yellow", /^Mira: yellow/);
  await expect(caption(page)).toContainText("Mira was lying");
  await stack(phone, ["WL G1 G2", "B4 B5 B6"], "R3");
  await phone.tap("Wild Liar's Challenge", "yellow", "Believe them");
  await expect(page.locator(".laid .false").getByRole("img")).toHaveAccessibleName(/^blue/);
  await stack(phone, ["R1 G1 Y2 Y9", "WL B5 B6"], "R3", [play(0, "R1"), play(1, "WL green")]);
  await phone.tap("yellow 2");
  await expect(phone.notice).toContainText("has to lay green");
  await phone.tap("green 1");
  await expect(caption(page)).toContainText("You told the truth");
});

test("a challenged Wild +4 shows the hand, and UNO can be called while naming a color", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await stack(phone, ["R1 W G2", "W+4 R8 B6"], "R3", [play(0, "R1"), play(1, "W+4 blue")]);
  await phone.tap("Challenge!");
  await expect(page.locator(".choices").getByRole("img")).toHaveCount(2);
  await phone.tap("OK", "Wild", "UNO!", "green", "Recent moves");
  await expect(phone.dialog).toContainText("You call UNO.");
  await expect(phone.dialog).toContainText("You play Wild (green).");
});

test("a forgotten UNO is caught, by a bot or by you", async ({ phone, page }) => {
  await deal(phone, { edition: "Classic UNO", bots: 0, people: 2 });
  await stack(phone, ["R1 G2", "Y4 Y8 B6"], "R3", [play(0, "R1")]);
  await phone.tap("Catch! Ana");
  await expect(page.getByRole("listitem").first()).toHaveAccessibleName(/^Ana, 0, 3 cards/);
  await phone.tap("Back", "Quick round");
  await stack(phone, ["R1 G2", "Y4 Y8 B6", "Y1 Y2", "B1 B2"], "R3");
  await phone.tap("red 1");
  await expect(page.locator(".asked")).toHaveText("One card left! Call it.");
  await expect(hand(page)).toHaveCount(3);
});

test("a shared phone covers each hand, and asks who cried Liar", async ({ phone, page }) => {
  await deal(phone, { bots: 0, people: 3 });
  await stack(phone, ["R5* G2 G3", "G4 G6 Y8", "R9 B2"], "R3");
  await expect(hand(page)).toHaveCount(0);
  await phone.tap("I'm Ana: show my hand");
  await expect(page.getByText("Ana's hand")).toBeVisible();
  await phone.tap("red 5 (Liar card)", "The truth: red 5");
  await expect(hand(page)).toHaveCount(0);
  await phone.tap("Liar!");
  await page.locator(".choices button").last().click();
  await expect(page.locator(".stamp")).toHaveText("True");
  await hurry(page);
  await phone.tap("Continue");
  await playRound(phone);
});

test("a hand of 30 cards at a table of ten can be played, each by its own part", async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await deal(phone, { edition: "Classic UNO", bots: 9 });
  const thirty = [..."RYG"]
    .flatMap((color) => [..."0123456789"].map((number) => color + number))
    .join(" ");
  await stack(phone, [thirty, ...[..."123456789"].map((number) => `B${number} B${number}`)], "B0");
  await expect(hand(page)).toHaveCount(30);
  const inReach = await hand(page).evaluateAll(
    (cards) =>
      cards.filter((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const isItsOwn = card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return isItsOwn && card.offsetWidth >= 28 && card.offsetHeight >= 44;
      }).length,
  );
  expect(inReach).toBe(30);
  await phone.tap("green 0");
  await expect(hand(page)).toHaveCount(29);
});

test("a card is played by dragging it to the table, and not by a drag that stays in the hand", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await stack(phone, ["R1 G2 G4", "Y4 Y8 B6"], "R3");
  const drag = async (up) => {
    await phone.button("red 1").hover();
    const { x, y } = await phone.button("red 1").boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 30, y + 40 - up, { steps: 4 });
    await page.mouse.up();
  };
  await drag(20);
  await phone.tap("Hint");
  await expect(hand(page)).toHaveCount(3);
  await drag(160);
  await expect(caption(page)).toHaveText("You play red 1.");
});

test("a round of Liar's by keyboard alone", async ({ phone, page }) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["R1 R5* G2", "G4* G6 G8"], "R3", [play(0, "R1"), claim(1, "RS", "G4*")]);
  await expect(phone.button("Liar!")).toBeVisible();
  await page.keyboard.press("l");
  await expect(page.locator(".asked")).toHaveText("Your turn");
  // The hand rises a frame after the prompt.
  await expect(page.locator(".held-card.playable:enabled").first()).toBeVisible();
  for (const key of ["u", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(phone.button("The truth: red 5")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(caption(page)).toHaveText("You say red 5.");
});

test("nothing moves or changes its size when a prompt comes", async ({ phone, page }) => {
  await deal(phone, { bots: 3 });
  await stack(phone, ["R5* G2 B9* WL", "G4 G6", "Y1 Y2", "B1 B2"], "R3");
  const boxes = () =>
    page
      .locator(".rival, .pile, .discard, .way, .call, .held-card.idle, header")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await expect(hand(page)).toHaveCount(4);
  const before = await boxes();
  for (const prompt of ["blue 9 (Liar card)", "Other", "Wild Liar's Challenge", "Cancel"]) {
    await phone.tap(prompt);
    expect(await boxes()).toEqual(before);
  }
});

test("each move is heard once, until the sounds are switched off", async ({ phone, page }) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await stack(phone, ["RS RS RR G2 G4", "Y4 Y8 B6"], "R3");
  const tones = async () => {
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))),
    );
    return page.evaluate(() => window.tones);
  };
  await hand(page).first().waitFor();
  await phone.button("red Skip").first().click();
  await expect.poll(tones).toBe(1);
  await phone.tap("Menu", /^Sounds/, "Done", "red Skip", "Menu", /^Sounds/, "Done");
  expect(await tones()).toBe(1);
});

test("the replay keeps the hand that moves in sight", async ({ phone, page }) => {
  await deal(phone, { edition: "Classic UNO", bots: 9 });
  const others = [..."123456789"].map((number) => `R${number} B${number}`);
  const turns = others.map((_, place) => play(place + 1, `R${place + 1}`));
  await stack(phone, ["R0 R9", ...others], "R3", [play(0, "R0"), ...turns, play(0, "R9")]);
  await phone.tap("Replay with open hands");
  for (let move = 0; move <= 10; move++) {
    await phone.tap("Next");
    await expect(page.locator(".open-hand[aria-current]")).toBeInViewport({ ratio: 0.9 });
  }
});

test("the daily deal is the one that the native app deals, and its result can be copied", async ({
  phone,
  page,
  context,
}) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    const [now, ahead] = [Date.now, new Date(2027, 6, 1, 12) - Date.now()];
    Date.now = () => now() + ahead;
  });
  await hurry(page);
  await phone.tap("Play against bots", /^Today's deal/);
  await expect(hand(page)).toHaveCount(7);
  const held = await hand(page).evaluateAll((cards) => cards.map(({ id }) => id.split("-")[1]));
  expect(held.join(" ")).toBe("R9* Y0 Y0* Y7 G9 G+2 B9");
  for (const next of ["Next round", "Next round", /^(See the )?result/i]) {
    await playRound(phone);
    await phone.tap(next);
  }
  await phone.tap("Share my result");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Facedown's daily deal, Jul 1, 2027\n[🟨⬛]{3} Place \d of 4/u);
});
