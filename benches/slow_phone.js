// Chromium with its CPU slowed four times, and a stopwatch from each tap to its paint.

/**
 * @param {number[]} times
 * @param {number} share
 */
export const percentile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]);

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A message that is posted in an animation frame arrives once that frame has been painted.
  await page.addInitScript(() => {
    const afterPaint = (work) =>
      requestAnimationFrame(() =>
        Object.assign(new MessageChannel(), {
          post() {
            this.port1.onmessage = work;
            this.port2.postMessage(0);
          },
        }).post(),
      );
    let tapped = null;
    window.times = [];
    window.keystrokes = [];
    const onTap = ({ target, timeStamp }) => {
      if (!target.closest("button")) return;
      tapped = timeStamp;
      console.timeStamp("tap");
    };
    const notePaint = (since) => {
      window.times.push(performance.now() - since);
      console.timeStamp("paint");
    };
    addEventListener("click", onTap, true);
    // A keystroke that leaves the answer as it is changes nothing to observe. The app has drawn
    // before the next frame either way.
    addEventListener("keydown", ({ timeStamp }) =>
      addEventListener(
        "input",
        () => afterPaint(() => window.keystrokes.push(performance.now() - timeStamp)),
        { once: true },
      ),
    );
    new MutationObserver(() => {
      if (!window.usable && document.querySelector("main button"))
        window.usable = new Promise((done) => afterPaint(() => done(performance.now())));
      const since = tapped;
      if (since !== null) afterPaint(() => notePaint(since));
      tapped = null;
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}
