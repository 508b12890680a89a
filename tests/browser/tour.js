// A walk through every screen and sheet of the web app, in any language.
import { readdirSync, readFileSync } from "node:fs";
import { play, stack } from "./cards.js";
import { expect } from "./phone.js";

export const FAMILY = ["Ana", "Ben", "Cy", "Dee"];
export const CROWD = [
  "Wilhelmina Featherstonehaugh-Cholmondele",
  "عبد الرحمن بن محمد بن خلدون الحضرمي",
  "שרה",
  "李明王芳张伟刘洋陈静杨勇赵敏黄磊周杰吴艳李明王芳张伟刘洋陈静杨勇赵敏黄磊周杰吴艳",
  "W".repeat(40),
  ...[
    "Александра",
    "Zoë",
    "Jo",
    "Priyanka",
    "Mateo",
    "Ida",
    "Noor",
    "Grandpa",
    "Kofi",
    "Lou",
    "Max",
  ],
];

// The messages that are one line with no placeholder.
function messages(language) {
  const folder = new URL(`../../assets/words/${language}/`, import.meta.url);
  const text = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("\n");
  return Object.fromEntries(
    [...text.matchAll(/^([\w-]+) = ([^{\n]+)$/gm)].map(([, id, message]) => [id, message]),
  );
}

function record(players) {
  const [first, second] = players.map((name) => `"${name}"`);
  const rounds = [
    [first, 131],
    [second, 148],
    [first, 181],
  ].map(([name, points]) => `round\nswap ${first} ${second}\n${name} out\nleft ${points}`);
  return `game: liars\nplayers: ${players.join(", ")}\n${rounds.join("\n")}`;
}

function runningTotals(players) {
  const row = (round) => players.map((_, place) => round * (place + 1)).join(";");
  return [players.join(";"), row(3), row(5)].join("\n");
}

export async function choose(phone, button, name, buffer) {
  const chooser = phone.page.waitForEvent("filechooser");
  await button.click();
  await (
    await chooser
  ).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}

// `look` is called with each screen's name.
export async function tour(phone, { language = "en", players = FAMILY }, look) {
  const [{ page }, words] = [phone, messages(language)];
  const named = (id) =>
    phone
      .button(new RegExp(`^${words[id].replace(/[+?.()]/g, "\\$&").replace(/\s/g, "\\s")}`))
      .first();
  // A message's id, a CSS selector, or after "=" the name of a screen to look at.
  const walk = async (steps) => {
    for (const step of steps.split(/,\s*/)) {
      if (step[0] === "=") await look(step.slice(1));
      else await (step[0] === "." ? page.locator(step).first() : named(step)).click();
    }
  };
  await expect(named("home-score")).toBeVisible();
  await walk(`=home, home-score, =setup, setup-more, =editions, editions-new, =points, done,
    .choice, house-title, =house-rules, .foldable summary, option-stacking, =house-rule-group,
    option-stacking, back, back, settings-title, =settings, keep-title,
    =keep-games, back, back, home-rules, =rulebook, can-title, =can-play, back, how-title,
    =how-to-play, back`);
  for (const [name, question, shown] of [
    ["answer", words["ask-caught-lying"], ".sure"],
    ["verdict", words["ask-stack-two"], ".understood"],
    ["guesses", "+4", ".question"],
    ["no-answer", "pizza", ".no-answer"],
  ]) {
    await page.getByRole("textbox").fill(question);
    await expect(page.locator(shown).first()).toBeVisible();
    await look(name);
  }
  await walk("back, receive-scan, =receive");
  await choose(phone, named("receive-file"), "game.txt", record(players));
  await expect(named("receive-add")).toBeVisible();
  await walk(`=preview, receive-add, =table, table-challenge, .seat, =call, .seat:enabled,
    =verdicts, verdict-lie, =ruling, ruling-why, =ruling-why, done, table-swap, .seat,
    .seat:enabled, hands-title, =hands, done, table-menu, =menu, settings-table-top, done,
    =table-top, table-menu, settings-table-top, live-board, =board, back, table-menu,
    seating-title, =seating, done, table-menu, rules-title, target-minutes, =table-rules,
    target-points, done, table-menu, sheet-title, =sheet, record-title, =record, done,
    share-title, =share, back, back, table-menu, follow-title, .seat, =followed, .swatch,
    =picker, cancel, .seat, =seat, follow-went-out, .specials .key, =scoring, .erase, score-also-out,
    =who-went-out, done, score-by-hand, score-type, .key:text-is('9'), .key:text-is('9'),
    .key:text-is('9'), =typing, score-save, =gap, gap-as-zero, =result, result-again, back, =home-continue,
    history-title, =history, back, people-title, =people, .to-page, =person, back, back,
    receive-scan`);
  await choose(phone, named("receive-file"), "sheet.csv", runningTotals(players));
  await expect(named("csv-running-totals")).toBeVisible();
  await walk("csv-running-totals, =score-sheet, back");
  await choose(phone, named("receive-file"), "game.txt", record(players).replace("181", "7"));
  await expect(named("compare-here")).toBeVisible();
  await walk(
    "compare-there, =versions, back, back, home-play, =play-home, solo-choose, =play-setup, play-deal",
  );
  await stack(
    phone,
    ["R5* G2 B9* Y1 W+4 R7 RS", "G4* G6 G8", "Y2 Y3 Y4", "B1 B2 B3"],
    "R3",
    [],
    "",
    named("home-continue"),
  );
  await walk(
    "=cards, .held-card.lie, =lies, play-other, =all-lies, cancel, play-log, =log, done, table-menu, =play-menu, done",
  );
  const claim = [
    { play: [{ by: 0, card: "R1" }, "R1"] },
    { claim: [{ by: 1, card: "R5" }, "G4*"] },
  ];
  await stack(
    phone,
    ["R1 G2 B9* Y1 B4 B5 B6 B7 B8 Y6", "G4*", "Y2 Y3 Y4", "B1 B2 B3"],
    "R3",
    claim,
    "",
    named("home-continue"),
  );
  await walk("=claim, play-liar");
  await expect(page.locator(".stamp")).toBeVisible();
  await walk("=reveal");
  const laid = ["G4*", "Y2", "B1"].map((card, place) => ({
    lay: { by: place + 1, card, named: "S" },
  }));
  await stack(
    phone,
    ["WL G2 B9*", "G4* G6", "Y2 Y3", "B1 B2"],
    "R3",
    [play(0, "WL green"), ...laid],
    "",
    named("home-continue"),
  );
  await walk("=laid");
  await stack(
    phone,
    ["R1 G2 B9* Y1", "G4*", "Y2 Y3 Y4", "B1 B2 B3"],
    "R3",
    [...claim, "stands"],
    "",
    named("home-continue"),
  );
  await expect(named("recap-replay")).toBeVisible();
  await walk("=round-over, recap-replay, recap-next-bluff, =replay, back, back");

  const begin = async (game) => {
    await walk("receive-scan");
    const text = `game: ${game}\nplayers: ${players.join(", ")}\noptions: misplay=2`;
    await choose(phone, named("receive-file"), "game.txt", text);
    await walk("receive-add");
  };
  await begin("no-mercy");
  await walk(`table-stack, .seat, face-wild-reverse-four, =stack, .dock .primary, table-knockout,
    .seat, =knocked-out, table-roulette, .seat:enabled, =roulette, done, back`);
  await begin("flip");
  await walk("face-flip, =dark-side, back");
  await begin("classic-112");
  await walk(`=blanks, table-blank, own-write, =own-rules, done, back, home-play, solo-choose,
    setup-more, edition-flip, setup-teams, play-deal`);
  const backs = ["G5/PF G6/WC G7/T1", "Y2/O1 Y3/O2", "B1/V1 B2/V2 B3/V3 B5/VE B6/VR B7/P+5 B8/W"];
  await stack(phone, ["RF/P1 R+1/T9 W+2/O7", ...backs], "R3/P8", [], "", named("home-continue"));
  await walk("=backs, .to-backs, =all-backs, done, back, solo-quick");
  await stack(phone, ["R1/P1", ...backs], "R3/P8", [], "", named("home-continue"));
  await walk(".playable");
  await expect(page.locator(".podium")).toBeVisible();
  await walk(`=win, back, back, home-play, solo-choose, setup-teams, edition-classic`);
  for (const more of [...Array(5).fill("play-add-bot"), "play-add-person"]) await walk(more);
  await walk("play-deal");
  const hands = [..."0123456789"].map((number) => `R${number} Y${number} G${number}`);
  await stack(phone, hands, "B0", [], "", named("home-continue"));
  await walk("=cover, play-someone-else, =who, cancel, .lift, =ten-seats");
}
