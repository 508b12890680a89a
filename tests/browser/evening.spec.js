// An evening that does not go by the plan.
import { expect, test } from "./phone.js";

test("the game is ended early, and counts in History", async ({ phone, page }) => {
  await phone.start();
  await phone.score("Ben", 40);
  await phone.tap("Menu", /^End the game now/);
  await expect(page.getByRole("heading", { name: "Ben wins" })).toBeVisible();
  await phone.reload();
  await phone.tap("History");
  await expect(page.getByText("Ben won with 40")).toBeVisible();
});

test("a game of two rounds", async ({ phone, page }) => {
  await phone.fillSetup();
  await phone.tap("Rounds");
  await phone.field("Target").fill("2");
  await phone.tap("Start");
  await phone.score("Ben", 40);
  await expect(page.getByText("Round 2 of 2")).toBeVisible();
  await phone.score("Cy", 50);
  await expect(page.getByRole("heading", { name: "Cy wins" })).toBeVisible();
});

test("against the clock, the round in which time runs out is the last", async ({ phone, page }) => {
  await page.clock.install();
  await page.reload();
  await phone.fillSetup();
  await phone.tap("Minutes", "Start");
  await expect(page.getByText("30 min left")).toBeVisible();
  await phone.score("Ben", 40);
  await page.clock.fastForward("29:30");
  await expect(page.getByText("1 min left")).toBeVisible();
  await page.clock.fastForward("00:31");
  await expect(phone.notice).toContainText("Time is up");
  await phone.score("Cy", 50);
  await expect(page.getByRole("heading", { name: "Cy wins" })).toBeVisible();
});

test("a rulebook answer leads to the house rule that changes it", async ({ phone, page }) => {
  await phone.start({ edition: "Classic UNO" });
  await phone.score("Ben", 40);
  await phone.tap("Ask");
  await page.getByRole("textbox").fill("can we stack +2s");
  const answer = page.locator(".answer").first();
  await expect(answer).toContainText("No");
  await answer.getByRole("button", { name: "We play it differently" }).click();
  await phone.tap(/^Stacking/, "Done");
  await expect(answer).toContainText("Yes");
  await phone.tap("Back", "Menu", /^Score sheet/);
  await expect(page.getByRole("table")).toContainText("House rules from now on: Stacking");
});

test("a hand that was never opened is asked for", async ({ phone }) => {
  await phone.start({ players: ["Ana", "Ben", "Cy"], mode: "Lowest total" });
  await phone.tap("@Ana", "9", "Save round");
  await expect(phone.dialog).toContainText("No cards are entered for Cy");
  await phone.tap("Enter Cy's hand", "5", "Save round");
  await phone.expectTotals({ Ben: 9, Cy: 5 });
});

test("a followed round goes on as people come and go", async ({ phone, page }) => {
  await phone.start({ edition: "Classic UNO" });
  await phone.tap("Menu", /^Follow every turn/, "A number", "Plays");
  await expect(page.locator(".seat.turn .name")).toHaveText("Ben");
  await phone.tap("Menu", /^Players/, "Ben leaves");
  await phone.field("Newcomer's name").fill("Eve");
  await phone.tap("Join", "Done");
  await expect(page.locator(".seat.turn .name")).toHaveText("Cy");
  await expect(phone.seat("Ana")).toHaveAccessibleName(/6 cards/);
  await expect(phone.seat("Eve")).toHaveAccessibleName(/7 cards/);
});
