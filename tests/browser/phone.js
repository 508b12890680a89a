// The app as a person at the table meets it: buttons by their names, and a count of the taps.
import { test as base, expect } from "@playwright/test";

export { expect };
export const FOUR = ["Ana", "Ben", "Cy", "Dee"];

export class Phone {
  taps = 0;

  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
    this.status = page.locator(".status");
    this.notice = page.locator(".notice");
  }

  button(name) {
    const reachable = this.page.locator(
      "#app:not(:has(dialog)) main, dialog[open], .notice, .warning",
    );
    return reachable.getByRole("button", { name, exact: true });
  }

  seat(name) {
    return this.page.locator(".seat").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  // "@Ana" is Ana's seat.
  async tap(...names) {
    for (const name of names) {
      await (name[0] === "@" ? this.seat(name.slice(1)) : this.button(name)).click();
      this.taps++;
    }
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async fillSetup({ edition, players = FOUR, mode, target, rules = [] } = {}) {
    await this.tap("Score a game");
    if (edition) await this.tap("Other…", new RegExp(`^${edition}`));
    const rows = await this.page.getByRole("textbox", { name: /^Name of player/ }).count();
    for (let row = rows; row < players.length; row++) await this.tap("Add player");
    for (let row = rows; row > players.length; row--)
      await this.button(/^Remove /)
        .last()
        .click();
    for (const [place, name] of players.entries())
      await this.field(`Name of player ${place + 1}`).fill(name);
    if (mode) await this.tap(mode);
    if (target) await this.field("Target").fill(String(target));
    await this.switchOn(rules);
  }

  // From a setup screen. Each house rule is found by opening the group that holds it.
  async switchOn(rules) {
    if (!rules.length) return;
    await this.tap(/^House rules/);
    for (const rule of rules) {
      const has = this.page.locator("button b").getByText(rule, { exact: true });
      const group = this.page.locator("details").filter({ has });
      if ((await group.getAttribute("open")) === null) await group.locator("summary").click();
      await this.tap(new RegExp(`^${rule}`));
    }
    await this.tap("Done");
  }

  async start(setup) {
    await this.fillSetup(setup);
    await this.tap("Start");
  }

  async type(...amounts) {
    await this.tap("Type a total");
    for (const amount of amounts) await this.tap(...String(amount), "Plus");
  }

  async score(winner, points) {
    await this.tap(`@${winner}`);
    await this.type(points);
    await this.tap("Save round");
  }

  async expectTotals(totals) {
    for (const [name, total] of Object.entries(totals)) {
      await expect(this.seat(name)).toHaveAccessibleName(
        new RegExp(`^${name}, ${total}( pts)?(,|$)`),
      );
    }
  }

  async expectRuling(headline, steps) {
    await expect(this.dialog.getByRole("heading", { level: 2 })).toHaveText(headline);
    await expect(this.dialog.locator("li p")).toHaveText(steps);
  }

  // Runs one request on the app's saved documents.
  documents(method, ...args) {
    return this.page.evaluate(
      ([method, args]) =>
        new Promise((resolve) => {
          indexedDB.open("facedown").onsuccess = ({ target: { result: database } }) => {
            const transaction = database.transaction("documents", "readwrite");
            const request = transaction.objectStore("documents")[method](...args);
            transaction.oncomplete = () => resolve(request.result);
          };
        }),
      [method, args],
    );
  }

  // A robot can reload within the millisecond that a save takes, so it waits until the documents
  // are still.
  async reload() {
    let before;
    await expect
      .poll(async () => before === (before = JSON.stringify(await this.documents("getAll"))), {
        intervals: [150],
      })
      .toBe(true);
    await this.page.reload();
  }
}

// A robot never taps late, so it need not wait for each control to settle.
export function skipSettling(context) {
  return context.addInitScript(() =>
    addEventListener("DOMContentLoaded", () =>
      document.documentElement.style.setProperty("--settling-time", "0"),
    ),
  );
}

export const test = base.extend({
  // Whether controls ignore taps just after they have changed, as they do for people.
  settles: [false, { option: true }],
  // Whether the browser agrees to keep the games. By itself, one with no window never does.
  persistent: [true, { option: true }],
  context: async ({ context, persistent, settles }, use) => {
    if (!settles) await skipSettling(context);
    if (persistent)
      await context.addInitScript(
        () => navigator.storage && (navigator.storage.persisted = async () => true),
      );
    await use(context);
  },
  phone: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto("./");
    await use(new Phone(page));
    expect(errors).toEqual([]);
  },
});
