// Chromium with its CPU slowed four times, and a stopwatch from each tap to its paint.

/**
 * @param {number[]} times
 * @param {number} share
 */
export const percentile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);

/** Runs in the page, before any of the app's scripts. */
function addStopwatch() {
  // A message that is posted in an animation frame arrives once that frame has been painted.
  const afterPaint = (work) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = work;
      port2.postMessage(0);
    });
  let hasChanged = false;
  window.times = [];
  window.keystrokes = [];

  // It counts until the first frame in which the page has changed. A tap that changes nothing
  // within ten frames does not count.
  function timeTap(since, framesLeft = 10) {
    let isInFrame;
    requestAnimationFrame(() => (isInFrame = hasChanged));
    afterPaint(() => {
      if (!isInFrame) return framesLeft && timeTap(since, framesLeft - 1);
      window.times.push(performance.now() - since);
      console.timeStamp("paint");
    });
  }

  addEventListener(
    "click",
    ({ target, timeStamp }) => {
      if (!target.closest("button")) return;
      console.timeStamp("tap");
      hasChanged = false;
      timeTap(timeStamp);
    },
    true,
  );
  // A keystroke that leaves the answer as it is changes nothing to observe. The app has drawn
  // before the next frame either way.
  addEventListener("keydown", ({ timeStamp }) =>
    addEventListener(
      "input",
      () => afterPaint(() => window.keystrokes.push(performance.now() - timeStamp)),
      { once: true, capture: true },
    ),
  );
  new MutationObserver((changes) => {
    if (!window.usable && document.querySelector("main button"))
      window.usable = new Promise((done) => afterPaint(() => done(performance.now())));
    hasChanged ||= changes.some(({ attributeName }) => attributeName !== "data-settling");
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(addStopwatch);
}
