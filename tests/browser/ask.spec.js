// Asking the referee, in words and by picking cards.
import { expect, test } from "./phone.js";

test("a dispute is answered as it is typed, under the table's rules", async ({ phone, page }) => {
  await phone.start({ edition: "Classic UNO", rules: ["Stacking"] });
  await phone.tap("Ask");
  await phone.field("Your question").pressSequentially("can i stak a draw two on a draw two");
  const answer = page.locator(".answer.sure");
  await expect(answer).toContainText("Yes.");
  await expect(answer).toContainText("Printed house rule");
  await answer.getByText("Why?").click();
  await expect(answer.getByText("never mixed")).toBeVisible();
});

test("named cards are shown with their verdict, and can be changed", async ({ phone, page }) => {
  await phone.tap("Rules", "Classic UNO");
  await phone.field("Your question").fill("can i put a blue skip on a red skip");
  const answer = page.locator(".answer.sure");
  await expect(answer.getByRole("img").first()).toHaveAccessibleName("blue Skip");
  await expect(answer.getByRole("img").last()).toHaveAccessibleName("red Skip");
  await expect(answer).toContainText("Yes.");
  await phone.tap("Change the cards", "8");
  await expect(page.locator(".judgement")).toContainText("You can't put blue Skip on red 8");
  await phone.tap("Back");
  await expect(phone.field("Your question")).toHaveValue(/blue skip/);
});

test("one tap leads from an answer to its ruling", async ({ phone }) => {
  await phone.start({ edition: "Classic UNO" });
  await phone.tap("Ask");
  await phone.field("Your question").fill("ben forgot to say uno");
  await phone.tap("Rule on a missed UNO", "@Ben");
  await expect(phone.dialog).toContainText("Ben draws 2");
  await phone.tap("Done");
  await phone.page.goBack();
  await expect(phone.button("Score a game")).toBeVisible();
});

test("it says what it doesn't know, and what is another game's", async ({ phone, page }) => {
  await phone.tap("Rules", "Classic UNO");
  await phone.field("Your question").fill("what goes well with pizza");
  await expect(page.getByText("I don't know that one.")).toBeVisible();
  await phone.tap("All questions", "How many people can play?");
  await expect(page.locator(".answer")).toContainText("2 to 10");
  await phone.field("Your question").fill("how does color roulette work");
  await expect(page.getByText("That isn't part of Classic UNO.")).toBeVisible();
  await expect(page.locator(".answer")).toHaveCount(0);
  await phone.tap("UNO No Mercy");
  await expect(page.locator(".answer.sure")).toContainText("The next player names a color");
});

test("without its download the questions can be read, and it is tried again", async ({
  phone,
  page,
}) => {
  await page.route("**/ask/*", (route) => route.fulfill({ body: "<!doctype html>" }));
  await phone.tap("Rules");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await phone.tap("Who deals next?");
  await expect(page.locator(".answer")).toContainText("dealer's left");
  await page.unroute("**/ask/*");
  await phone.field("Your question").pressSequentially("how many cards do we start with");
  await expect(page.locator(".answer.sure")).toContainText("7 cards each");
});

test("the rules open with no game, and say whether a card can be played", async ({
  phone,
  page,
}) => {
  await phone.tap("Rules", "Classic UNO", "How to play");
  await expect(page.getByRole("img", { name: "red Skip" })).toBeVisible();
  await phone.tap("Back", "Can I play this?", "green", /Your card$/, "8");
  await expect(page.locator(".judgement")).toContainText("No. You can't put blue 8 on green 5");
  await phone.tap("green");
  await expect(page.locator(".judgement")).toContainText("Yes. The color matches.");
});
