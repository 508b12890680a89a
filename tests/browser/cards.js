// Games with dealt cards: a stacked deck to start from, and a simple player.
import { expect } from "./phone.js";

export const claim = (by, card, real) => ({ claim: [{ by, card }, real] });
export const play = (by, card) => ({ play: [{ by, card }, card.split(" ")[0]] });
export const hand = (page) => page.locator(".hand").getByRole("button");

// Shortens the app's waits, so that a round takes seconds.
export async function hurry(page) {
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (work, millis) => wait(work, millis / 100);
  });
  await page.reload();
}

export async function deal(
  phone,
  { edition, bots = 3, people = 1, rules = [], teams, areHard } = {},
) {
  await phone.tap("Play against bots", "Choose game, players and rules");
  if (edition) await phone.tap("Other…", new RegExp(`^${edition}`));
  // A table never has fewer than two rows, so people come first.
  for (let count = 1; count < people; count++) await phone.tap("Add a person");
  for (let count = 3; count > bots; count--)
    await phone
      .button(/^Remove /)
      .nth(count)
      .click();
  for (let count = 3; count < bots; count++) await phone.tap("Add a bot");
  for (let count = 0; areHard && count < bots; count++)
    await phone
      .button(/normal/i)
      .first()
      .click();
  await phone.field("Name of player 1").fill("Ana");
  await phone.switchOn(rules);
  if (teams) await phone.tap(/^Teams/);
  await phone.tap("Deal");
}

// Puts these hands in the saved game in place of its own, then these actions, and continues it.
export async function stack(
  phone,
  hands,
  start,
  actions = [],
  pile = "",
  resume = phone.button("Continue"),
) {
  await phone.reload();
  const key = (await phone.documents("getAllKeys")).findLast((key) => key.startsWith("game"));
  const saved = JSON.parse(await phone.documents("get", key));
  const cards = (text) => text.split(" ").filter(Boolean);
  const dealt = { hands: hands.map(cards), pile: cards(pile), start, color: null };
  const steps = [[{ dealt }], ...actions.map((action) => [{ acted: [action, []] }])];
  Object.assign(saved.data.game, { steps, done: steps.length });
  saved.data.dealing.pending = null;
  await phone.documents("put", JSON.stringify(saved), key);
  await phone.reload();
  await resume.click();
}

// Plays truthfully and believes everything, until the round is over.
export async function playRound(phone) {
  const { page } = phone;
  const moves = [
    page.locator(".choices button"),
    page.locator(".uno.due"),
    page.locator(".mine .playable:not(.lie)"),
    page.locator(".answers").getByRole("button", { name: /^(?!Bluff|Wait|Challenge|Liar)/ }),
    page.locator(".pile.draws, .lift"),
  ];
  while (!(await page.locator(".open-hand, .podium").count())) {
    for (const move of moves) {
      // A timer can take a button away between seeing and tapping it.
      if (await move.count()) {
        await move
          .first()
          .click({ timeout: 500 })
          .catch(() => {});
        break;
      }
    }
  }
  if (!(await page.locator(".open-hand").count())) await phone.tap("Last round");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/went out|last ones? in/);
}
