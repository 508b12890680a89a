// Each moment of a dealt game, with the CPU slowed four times: the share of frames that are
// dropped. With FACEDOWN_STRIPS set to a folder, it saves each as a strip of frames instead.
import { claim, deal, play, playRound, stack } from "../tests/browser/cards.js";
import { Film } from "../tests/browser/film.js";
import { test } from "../tests/browser/phone.js";
import { slowDown } from "./slow_phone.js";

test.use({ reducedMotion: "no-preference", settles: true });

const OTHERS = ["G4* G6 G8 R9 B5", "Y2 Y3 Y4 Y6 R2 B7", "B1 B2 B3 Y3*"];
const AROUND = [play(0, "R1"), play(1, "R9"), play(2, "R2")];
const LAID = ["G6", "Y2", "B1"].map((card, place) => ({
  lay: { by: place + 1, card, named: "S" },
}));

// The last tap begins the moment, which lasts so many milliseconds.
const MOMENTS = {
  challenge: {
    hands: ["R1 R5* Y1 G2 G7 B9*", ...OTHERS],
    actions: [...AROUND, claim(3, "R+2", "Y3*")],
    taps: ["Liar!"],
    millis: 4200,
  },
  "turn-up": {
    hands: ["WL R5* Y1 G2", ...OTHERS],
    actions: [play(0, "WL green"), ...LAID],
    taps: ["Believe them"],
    millis: 3200,
  },
  uno: { hands: ["R1 G2", ...OTHERS], taps: ["red 1", "UNO!"], millis: 2100 },
  swap: { hands: ["R7 R5* Y1 G2 G7 B9*", ...OTHERS], taps: ["red 7", /^Otto/], millis: 1600 },
  stack: {
    edition: "UNO No Mercy",
    hands: ["R+4 R1 Y1 G2", "W+6 G1 G3", "Y2 Y3 Y4", "B1 B2"],
    taps: ["red +4"],
    millis: 3800,
  },
  knockout: {
    edition: "UNO No Mercy",
    hands: ["W+10 R1 G2", "G1 G1 G3 G3 G4 G4 G5 G5 G6 G6 B3 B3 B4 B4 B5", "Y2 Y3", "B1 B2"],
    taps: ["Wild +10", "red"],
    millis: 3800,
  },
  flip: {
    edition: "UNO Flip",
    hands: ["RF/P1 G2/T9 B4/O7 Y1/V1", "Y5/V3 Y6/V4", "B1/T1 B2/T2", "G5/O1 G6/O2"],
    start: "R3/P8",
    taps: ["red Flip"],
    millis: 1600,
  },
};

/**
 * How many frames the compositor wanted to show, and how many of those it could not.
 * @param {Buffer} trace
 */
function countFrames(trace) {
  const states = JSON.parse(String(trace))
    .traceEvents.filter(({ name, ph }) => name === "PipelineReporter" && ph === "b")
    .map(({ args }) => args.frame_reporter ?? args.chrome_frame_reporter)
    .filter(({ state }) => state !== "STATE_NO_UPDATE_DESIRED");
  const frames = (reports) => new Set(reports.map((report) => report.frame_sequence)).size;
  const shown = states.filter(({ state }) => state !== "STATE_DROPPED");
  return { wanted: frames(states), dropped: frames(states) - frames(shown) };
}

const all = { wanted: 0, dropped: 0 };
const inWords = ({ wanted, dropped }) =>
  `${dropped} of ${wanted} frames dropped (${((100 * dropped) / wanted).toFixed(1)}%)`;
test.afterAll(() => all.wanted && console.log(`In all ${inWords(all)}`));

for (const [name, moment] of Object.entries(MOMENTS)) {
  const { edition, hands, start = "R3", actions, taps, millis } = moment;
  test(name, async ({ phone, page, browser }) => {
    const folder = process.env.FACEDOWN_STRIPS;
    await deal(phone, { edition });
    await stack(phone, hands, start, actions);
    await page.waitForTimeout(1500);
    await phone.tap(...taps.slice(0, -1));
    await phone.button(taps.at(-1)).click({ trial: true });
    if (!folder) await slowDown(page);
    const film = folder && (await Film.start(page));
    if (!film) await browser.startTracing(page, { categories: ["benchmark"] });
    await phone.tap(taps.at(-1));
    await page.waitForTimeout(millis);
    if (film) return film.saveAsStrip(`${folder}/${name}.png`, millis / 13);
    const frames = countFrames(await browser.stopTracing());
    all.wanted += frames.wanted;
    all.dropped += frames.dropped;
    console.log(`${name}: ${inWords(frames)}`);
  });
}

// What `hard`'s thinking costs is the difference between these two.
for (const level of ["normal", "hard"]) {
  test(`three ${level} bots`, async ({ phone, page, browser }) => {
    test.skip(Boolean(process.env.FACEDOWN_STRIPS));
    test.setTimeout(900_000);
    await deal(phone, { areHard: level === "hard" });
    await slowDown(page);
    await browser.startTracing(page, { categories: ["benchmark"] });
    await playRound(phone);
    console.log(`A round with ${level} bots: ${inWords(countFrames(await browser.stopTracing()))}`);
  });
}
