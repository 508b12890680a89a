// The live table, against the real program.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { playRound } from "./cards.js";
import { faults } from "./faults.js";
import { Host, SocketGuest } from "./host.js";
import { expect, Phone, skipSettling, test as base } from "./phone.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = new Host();
    await use(host);
    await host.close();
  },
  guest: async ({ browser, host }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (name, options) => {
      contexts.push(await browser.newContext(options));
      await skipSettling(contexts.at(-1));
      const page = await contexts.at(-1).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(host.insecureLink);
      const phone = new Phone(page);
      if (name) {
        await phone.field("Your name").fill(name);
        await phone.tap("Join");
        await expect(phone.field("Your name")).toHaveCount(0);
      }
      return phone;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

const hand = (phone) => phone.page.getByRole("group", { name: "Your hand" }).getByRole("button");
const cards = (phone) => hand(phone).evaluateAll((held) => held.map((card) => card.ariaLabel));

test("three browsers finish a Liar's round, and one reloads in the middle", async ({
  host,
  guest,
}) => {
  test.slow();
  await host.start("--game", "liars", "--option=hand-size=3");
  const phones = [await guest("Ana"), await guest("Ben"), await guest("<i>Cy")];
  const [ana, ben] = phones;
  expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(ben.page.getByText("Waiting for Ana")).toBeVisible();
  await expect(ben.page.getByText("<i>Cy")).toBeVisible();
  expect(await faults(ana.page)).toEqual([]);
  await ana.tap("Start", /^Draw from/);
  await expect(hand(ana)).toHaveCount(4);
  expect(await faults(ana.page)).toEqual([]);
  await ben.tap("Menu", "Sounds");
  await expect(ben.button("Sounds")).toHaveAttribute("aria-pressed", "false");
  await ben.tap("Done");
  const held = await cards(ben);
  await ben.page.reload();
  await expect.poll(() => cards(ben)).toEqual(held);
  await Promise.all(phones.map(playRound));
  expect(await faults(ben.page)).toEqual([]);
  await ben.tap("Scoreboard");
  await expect(ben.page.locator(".board li")).toHaveCount(3);
  await ana.tap("Next round");
  await expect(ben.page.getByText(/^Round 2/)).toBeVisible();
});

for (const game of ["flip", "no-mercy", "classic-112"]) {
  test(`two guests and two bots finish a round of ${game} in teams`, async ({ host, guest }) => {
    test.slow();
    const shortRound = ["--option=hand-size=2", "--option=knockout=10"];
    await host.start("--game", game, "--bots", "normal,normal", "--teams", ...shortRound);
    const phones = [await guest("Ana"), await guest("Ben")];
    await phones[0].tap("Start");
    await expect(phones[1].page.getByText("Partner", { exact: true })).toHaveCount(1);
    expect(await faults(phones[1].page)).toEqual([]);
    await Promise.all(phones.map(playRound));
  });
}

test("an update leaves a guest's typing alone, each guest has their own language, and a restarted host resumes", async ({
  host,
  guest,
}) => {
  await host.start("--game", "classic", "--bots", "easy");
  const [slow, german] = [await guest(), await guest(null, { locale: "de-AT" })];
  await expect(german.button("Start")).toHaveCount(0);
  await expect(german.page.locator("html")).toHaveAttribute("lang", "de");
  await slow.field("Your name").pressSequentially("Be");
  const ana = await guest("Ana");
  await ana.tap("Start");
  await expect(slow.button("Scoreboard")).toBeVisible();
  await slow.page.keyboard.type("n\n");
  await expect(slow.page.getByText("You will be dealt in next round.")).toBeVisible();
  await expect.poll(() => host.isSaved).toBe(true);
  const link = host.link;
  await host.stop();
  await expect(ana.page.getByText("Reconnecting")).toBeVisible();
  await host.stack(["R1 G2", "B1 B2"], "R3", "Y1");
  expect(host.link).toBe(link);
  await expect.poll(() => cards(ana)).toEqual(["red 1", "green 2"]);
  await expect(ana.page.getByText("Reconnecting")).toBeHidden();
});

test("the host prints its link, and then a code that holds it", async ({ host }) => {
  await host.start();
  await expect.poll(() => host.lines.at(-1)).toContain("Scan the code");
  const rows = host.lines
    .slice(1, -1)
    .flatMap((line) =>
      ["█▀", "█▄"].map((light) =>
        [...line].map((block) => (light.includes(block) ? 0 : 1)).join(" "),
      ),
    );
  const picture = execFileSync("convert", ["pbm:-", "-scale", "400%", "png:-"], {
    input: `P1 ${host.lines[1].length} ${rows.length}\n${rows.join("\n")}\n`,
  });
  expect(
    execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: picture })
      .toString()
      .trim(),
  ).toBe(host.link);
});

test("a bare socket gets no hidden card, and cannot act for another seat", async ({ host }) => {
  await host.start("--game", "liars");
  const tokens = [];
  for (const name of ["Ana", "Ben"]) tokens.push(await new SocketGuest(host.link).join(name));
  tokens[0].tap(/>Start</);
  await expect.poll(() => host.isSaved).toBe(true);
  await host.stack(["B9* Y1 Y2", "G4 G6 G8"], "R3", "Y4");
  const [ana, ben] = await Promise.all(
    tokens.map(({ token }) => new SocketGuest(host.link, { token }).until("Your hand")),
  );
  const stranger = await new SocketGuest(host.link, { token: "0".repeat(32) }).until("Your name");
  for (const guest of [ben, stranger]) {
    for (let button = 0; button < 16; button++)
      guest.send({ tap: { page: guest.page, button, count: ++guest.taps } });
    guest.send({
      tap: { page: guest.page, button: guest.find(/Done|Back/) ?? 0, count: ++guest.taps },
    });
  }
  stranger.send({ act: { draw: 0 } });
  expect(await stranger.ended).toBe("closed");
  ana.tap(/blue 9/);
  await ana.until("Say it is");
  expect(ana.html.match(/held-card/g)).toHaveLength(3);
  ana.tap(/>Other</);
  await ana.until("Say red Skip");
  ana.tap(/aria-label="Say red Skip"/);
  await ben.until("Do you believe Ana");
  expect(ana.received.join()).toContain("blue 9");
  expect([...ben.received, ...stranger.received].join()).not.toMatch(
    new RegExp(`blue|yellow|\\bB9|\\bY[124]|${ana.token}`),
  );
  expect(stranger.received.join()).not.toMatch(/green|Your hand/);
});

test("without the key, from another origin or over a limit nothing is served, and the table goes on", async ({
  host,
  request,
}) => {
  await host.start();
  const [{ origin, port }, wrong] = [
    new URL(host.link),
    host.link.replace(/.$/, (last) => (last === "0" ? "1" : "0")),
  ];
  for (const address of [origin, `${origin}/t/`, wrong, `${wrong}/guest.js`, `${wrong}/socket`]) {
    const response = await request.get(address);
    expect([response.status(), await response.text()]).toEqual([404, ""]);
  }
  expect(await new SocketGuest(wrong).ended).toContain("404");
  expect(await new SocketGuest(host.link, {}, { origin: "http://other.test" }).ended).toContain(
    "403",
  );
  expect(await new SocketGuest(host.link, {}, {}).ended).toContain("403");

  const [ana, stuck, long, hasty] = await Promise.all(
    ["Ana", "Stuck", "Long", "Hasty"].map((name) => new SocketGuest(host.link).join(name)),
  );
  stuck.socket.pause();
  long.send({ join: "x".repeat(2000) });
  for (let count = 0; count < 200; count++) hasty.socket.send("");
  expect(await Promise.all([long.ended, hasty.ended])).toEqual(["closed", "closed"]);

  const idle = Array.from({ length: 40 }, () =>
    connect(port, "127.0.0.1")
      .on("error", () => {})
      .resume(),
  );
  await expect
    .poll(() => idle.filter((socket) => socket.destroyed).length, { timeout: 5000 })
    .toBeGreaterThanOrEqual(8);
  expect(idle.some((socket) => !socket.destroyed)).toBe(true);
  idle.forEach((socket) => socket.destroy());
  await expect
    .poll(() =>
      request.get(host.link).then(
        (response) => response.status(),
        () => 0,
      ),
    )
    .toBe(200);
  await new SocketGuest(host.link).join("Late");
  await ana.until(">Late<");
  stuck.socket.terminate();
});

test("guests are told of Ctrl+C, and are back at their seats after another table in between", async ({
  host,
  guest,
}) => {
  await host.start("--game", "classic", "--option", "stacking", "--option", "jump-in");
  const [ana, ben] = [await guest("Ana"), await guest("Ben")];
  await ana.tap("Start");
  await expect(hand(ben).first()).toBeVisible();
  const held = await cards(ben);
  await host.stop("SIGINT");
  await expect(ben.page.getByText("The host has stopped.")).toBeVisible();
  await expect(ben.page.getByText("Reconnecting")).toBeHidden();
  await host.start("--game", "liars");
  await host.stop("SIGINT");
  await host.start("--game", "classic", "--option", "jump-in", "--option", "stacking");
  await expect(ben.page.getByText("The host has stopped.")).toBeHidden();
  expect(await cards(ben)).toEqual(held);
});

test("two hosts on one folder leave one game each", async ({ host }) => {
  const play = async (each, token) => {
    const guest = new SocketGuest(each.link, { token });
    guest.onPage = () => {
      // The deal is random, so there is a way on from all that is asked of one who never plays.
      const ways = [/>Start</, />Pass</, /pile draws/, />Take \d/, /swatch red/, />Next round</];
      const way = ways.find((pattern) => guest.find(pattern) !== undefined);
      if (way) guest.tap(way);
    };
    return token ? guest : guest.join("Ana");
  };
  await host.start("--game", "classic", "--bots", "easy");
  const first = await play(host);
  await expect.poll(() => host.isSaved).toBe(true);
  const other = await new Host(host.folder).start(...host.options);
  const second = await play(other, first.token);
  const pagesBefore = first.received.length;
  await expect
    .poll(() => Math.min(first.received.length - pagesBefore, second.received.length), {
      timeout: 60_000,
    })
    .toBeGreaterThan(12);
  await other.stop();
  const games = readdirSync(host.folder).filter((name) => /^(aside|game)-/.test(name));
  expect(games.length).toBeLessThanOrEqual(2);
});
