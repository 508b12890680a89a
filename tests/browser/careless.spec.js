// Taps that come twice, or too late for what they were meant for.
import { claim, deal, hand, play, stack } from "./cards.js";
import { expect, test } from "./phone.js";

test.use({ settles: true });

// Unlike a robot's, the second tap does not ask what is under the finger by then.
async function tapTwice(button, pause) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const page = button.page();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(pause);
  await page.mouse.click(x + width / 2, y + height / 2);
}

test("a double tap saves once, and a repeated key counts twice", async ({ phone }) => {
  await phone.start();
  await phone.tap("@Ana");
  await tapTwice(phone.button("9"), 30);
  await tapTwice(phone.button("Save round"), 30);
  await phone.expectTotals({ Ana: 18 });
  await expect(phone.status).toHaveText("Tap whoever went out to score the round");
});

test("a double tap deletes one game, and Undo brings it back", async ({ phone }) => {
  await phone.start();
  for (let again = 0; again < 2; again++) {
    await phone.tap("@Ana", "9", "Save round", "Back", "Score a game", "Start");
  }
  await phone.tap("@Ana", "9", "Save round", "Back", "History");
  const deletes = phone.button(/^Delete/);
  await expect(deletes).toHaveCount(3);
  await tapTwice(deletes.first(), 60);
  await expect(deletes).toHaveCount(2);
  await phone.tap("Undo");
  await expect(deletes).toHaveCount(3);
});

test("a double tap sends one player home, and turns the arrow once", async ({ phone, page }) => {
  await phone.start();
  await tapTwice(phone.button(/^Reverse/), 60);
  await expect(phone.button("Reverse. Play runs counterclockwise")).toBeVisible();
  await phone.tap("Menu", /^Players/);
  await tapTwice(phone.button("Ben leaves"), 60);
  await phone.tap("Done");
  await expect(page.locator(".seat .name")).toHaveText(["Ana", "Cy", "Dee"]);
});

test("a double tap on Save does not answer the question that it brings up", async ({ phone }) => {
  await phone.start();
  await phone.tap("@Ana");
  await tapTwice(phone.button("Save round"), 60);
  await expect(phone.dialog).toContainText("No cards are entered");
  await phone.tap("Enter the cards", "9", "Save round");
  await phone.expectTotals({ Ana: 9 });
});

test("a name is kept on Back, and one that is refused says why", async ({ phone, page }) => {
  await phone.start();
  await phone.tap("Menu", /^Players/);
  await phone.field("Name of player 2").fill("ana");
  await expect(page.getByRole("alert")).toContainText("already a ana");
  await phone.field("Name of player 2").fill("Benny");
  await page.goBack();
  await expect(phone.seat("Benny")).toBeVisible();
});

// At this place on the screen, whatever is there by then.
async function centerOf(button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a double tap plays one card, though the next would fit and lies under it", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", bots: 1 });
  await stack(phone, ["R1 RS RS RR RR R+2 G2", "Y4 Y8 B6"], "R3");
  await tapTwice(phone.button("red Skip").last(), 80);
  await phone.tap("Hint");
  await expect(hand(page)).toHaveCount(6);
});

test("a cry of Liar that comes just too late does nothing else", async ({ phone, page }) => {
  await deal(phone, { bots: 1 });
  await stack(phone, ["R1 G2 G3", "RR G6 G8"], "R3", [play(0, "R1"), claim(1, "RR", "RR")]);
  const place = await centerOf(phone.button("Liar!"));
  await phone.tap("Believe");
  await expect(phone.button("Liar!")).toHaveCount(0);
  await page.mouse.click(...place);
  await phone.tap("Recent moves");
  await expect(phone.dialog).not.toContainText(/You (draw|challenge|pass)/);
});

test("a second tap on the last card of a turn does not lift the next cover", async ({
  phone,
  page,
}) => {
  await deal(phone, { edition: "Classic UNO", bots: 0, people: 2 });
  await stack(phone, ["R1 R2 R4", "Y4 Y8 B6"], "R3");
  const place = await centerOf(page.locator(".lift"));
  await page.mouse.click(...place);
  await phone.button("red 2").click({ trial: true });
  await page.mouse.click(...place);
  await expect(page.locator(".lift")).toBeVisible();
  await page.waitForTimeout(400);
  await page.mouse.click(...place);
  await expect(hand(page)).toHaveCount(0);
  await phone.tap(/^I'm Player/);
  await expect(hand(page)).toHaveCount(3);
});
