// Handing a game over, and taking it elsewhere.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, Phone, test as base } from "./phone.js";
import { choose } from "./tour.js";

const test = base.extend({
  other: async ({ browser }, use) => {
    const page = await browser.newPage();
    await page.goto("./");
    await use(new Phone(page));
    await page.close();
  },
});

const scan = (picture) =>
  execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: picture })
    .toString()
    .trim();
const take = (phone, name, bytes) =>
  choose(phone, phone.button("Choose a picture or file"), name, bytes);

async function download(phone, button) {
  const started = phone.page.waitForEvent("download");
  await phone.tap(button);
  return readFileSync(await (await started).path());
}

// Six players, 30 rounds and 100 calls, with every card that was left.
function longEvening() {
  let seed = 1;
  const any = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  const [names, lines] = [["Alexandra", "Benjamin", "Grandma", "Zoë", "Mohammed", "Li"], []];
  for (let round = 0; round < 30; round++) {
    lines.push(`round dealer ${names.at((round % 6) - 1)}`);
    for (let call = 0; call < (round < 10 ? 4 : 3); call++) {
      const by = any(names);
      lines.push(
        `${by} challenges ${any(names.filter((name) => name !== by))} ${any(["honest", "lying", "regular"])}`,
      );
    }
    const [winner, card] = [any(names), () => any([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 20, 20, 50])];
    const hands = names
      .filter((name) => name !== winner)
      .map(
        (name) =>
          `left ${name} ${Array.from({ length: any([1, 2, 3, 4, 5, 6, 7]) }, card).join(" ")}`,
      );
    lines.push(`${winner} out`, ...hands);
  }
  return `game: liars\nplayers: ${names.join(", ")}\ntarget: 9000\n${lines.join("\n")}\n`;
}

test("zbarimg reads a long game from a 360x640 screenshot, and a second browser opens the same game", async ({
  phone,
  page,
  other,
}) => {
  await phone.tap("Scan");
  await take(phone, "evening.txt", longEvening());
  await phone.tap("Add to my games", "Menu", /^Score sheet/, "Share");
  await expect(page.getByText("leaves out")).toHaveCount(0);
  const picture = await page.screenshot();
  await other.page.goto("about:blank");
  await other.page.goto(scan(picture));
  await expect(other.page.getByRole("heading", { name: "A shared game" })).toBeVisible();
  expect(await other.documents("getAllKeys")).toEqual([]);
  await other.tap("Add to my games", "Menu", /^Score sheet/, "Game as text");
  expect((await other.field("Game as text").inputValue()).replace(/\n+/g, "\n")).toBe(
    longEvening(),
  );
  expect(other.page.url()).not.toContain("#");

  await other.tap("Done", "Back", "Back", "Scan");
  await take(other, "screenshot.png", picture);
  await expect(other.page.getByText("You already have this game.")).toBeVisible();
});

test("a game goes over by camera, and comes back by its link as an update", async ({
  phone,
  page,
  other,
}) => {
  await phone.start();
  await phone.score("Ana", 30);
  await phone.tap("Menu", /^Score sheet/, "Share");
  await other.page.evaluate(
    async (png) => {
      const [image, canvas] = [
        Object.assign(new Image(), { src: `data:image/png;base64,${png}` }),
        document.createElement("canvas"),
      ];
      await image.decode();
      const context = Object.assign(canvas, { width: 1280, height: 720 }).getContext("2d");
      context.rotate(0.15);
      setInterval(() => context.drawImage(image, 500, 0), 100);
      navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
    },
    (await page.screenshot()).toString("base64"),
  );
  await other.tap("Scan", "Scan with the camera", "Add to my games");
  await expect.poll(() => other.page.evaluate(() => window.camera.active)).toBe(false);
  await other.score("Ben", 40);
  await other.tap("Menu", /^Score sheet/, "Share");
  await page.goto(await other.button("Copy link").getAttribute("data-copies"));
  await phone.tap("Update my game");
  await phone.expectTotals({ Ana: 30, Ben: 40 });
  await page.goBack();
  await phone.tap("History");
  await expect(phone.button(/^Ben leads/)).toHaveCount(1);
  await expect(page.getByText("Deleted games")).toHaveCount(0);
});

test("two phones that both played on are shown side by side, and end with one game", async ({
  phone,
  other,
}) => {
  const handOver = async (from, to) => {
    await from.tap("Menu", /^Score sheet/, "Share");
    const link = await from.button("Copy link").getAttribute("data-copies");
    await from.tap("Back", "Back");
    await to.page.goto(link);
  };
  await phone.start();
  await phone.score("Ana", 30);
  await handOver(phone, other);
  await other.tap("Add to my games");
  await phone.score("Ben", 40);
  await other.score("Cy", 50);
  await handOver(other, phone);
  await expect(phone.button("Make them one game")).toBeDisabled();
  await expect(phone.button("Yours Round 2: Ben +40")).toBeVisible();
  await expect(phone.button("The other Round 2: Cy +50")).toBeVisible();
  await phone.tap("All of these were played", "Make them one game");
  await handOver(phone, other);
  await other.tap("Update my game");
  for (const each of [phone, other]) await each.expectTotals({ Ana: 30, Ben: 40, Cy: 50 });
});

test("pasted cells become a game with a date, which counts on a person's page", async ({
  phone,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.tap("Scan");
  await page.evaluate(() => navigator.clipboard.writeText("Ida\tJoe\n40\t0\n40\t25\n97\t25\n"));
  await phone.field("Or paste a link or cells").press("Control+v");
  await expect(phone.button("Add to my games")).toHaveCount(0);
  await phone.tap(/^The totals so far Ida 97/, "Add to my games", "Score sheet");
  await page.getByLabel("Played on").fill("2020-02-29");
  await phone.tap("Back", "Back", "Back", "History");
  await expect(phone.button(/^Ida won with 97.*Feb 29, 2020/)).toBeVisible();
  await phone.tap("Back", "People", "Ida", "Cat", "Pink");
  await expect(page.getByText("Ida finished ahead in 1 game, and behind in 0")).toBeVisible();
  await expect(page.getByText("Best round: 57 points, on Feb 29, 2020.")).toBeVisible();
  await phone.tap("This year");
  await expect(page.getByText("No games in this period.")).toBeVisible();
  await phone.reload();
  await phone.tap("People", "Ida");
  await expect(phone.button("Cat")).toHaveAttribute("aria-pressed", "true");
  await phone.tap("Back");
  expect(String(await download(phone, /^Save all games/))).toContain('1,"2020-02-29"');
});

test("a link is pasted, and what is damaged, foreign or without a code gets a clear message", async ({
  phone,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await phone.start();
  await phone.tap("Menu", /^Score sheet/, "Share", "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link.slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await phone.field("Or paste a link or cells").fill("https://example.org");
  await phone.tap("Open");
  await expect(page.getByRole("alert")).toContainText("not a Facedown game");
  await take(phone, "screenshot.png", await page.screenshot());
  await expect(page.getByRole("alert")).toContainText("No QR code");
  await phone.tap("Scan with the camera");
  await expect(page.getByRole("alert")).toContainText("The camera is not available");
  await phone.field("Or paste a link or cells").press("Control+v");
  await expect(page.getByText("You already have this game.")).toBeVisible();
});

test("the result leaves as a picture, text, CSV, a record and a BG Stats link, and a backup merges", async ({
  phone,
  page,
  other,
}) => {
  await phone.start({ players: ["=Ana", "Ben"] });
  await phone.score("=Ana", 500);
  await phone.tap("Share");
  expect(
    execFileSync("identify", ["-format", "%m %w", "-"], {
      input: await download(phone, "Picture"),
    }).toString(),
  ).toBe("PNG 1080");
  expect(String(await download(phone, "CSV"))).toContain('"\'=Ana","Ben"\r\n1,500,0');
  expect(String(await download(phone, "Record"))).toContain('"=Ana" out\nleft 500');
  await expect(phone.button("Copy result")).toHaveAttribute("data-copies", /1\. =Ana: 500/);
  const stats = new URL(await page.getByRole("link", { name: "BG Stats" }).getAttribute("href"));
  expect(JSON.parse(stats.searchParams.get("data")).players[0]).toMatchObject({
    name: "=Ana",
    winner: true,
    score: 500,
  });
  await phone.tap("Back", "Back", "Back", "Settings");
  const backup = await download(phone, /^Save a backup/);

  await other.start();
  await other.tap("Back", "Settings", /^Restore a backup/);
  await take(other, "backup.json", backup);
  await other.tap("Add to this device");
  await expect(other.button(/^(=Ana won with 500|All level)/)).toHaveCount(2);
});
