// Tells the other scripts when a change to the page, or a tap, has been painted. Whatever measures
// the page or moves the focus waits for that, so that it never holds up what a tap is to show.
(() => {
  let isDue = false;
  const channel = new MessageChannel();

  function tell() {
    if (!isDue) return;
    isDue = false;
    document.dispatchEvent(new Event("facedown-painted"));
  }

  // A message that is posted in an animation frame arrives once that frame has been painted.
  function tellAfterPaint() {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => channel.port2.postMessage(null));
  }

  channel.port1.onmessage = tell;
  new MutationObserver(tellAfterPaint).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [
      ...["aria-current", "aria-label", "aria-pressed", "disabled", "lang", "open"],
      ...["data-buzzes", "data-meaning", "data-sounds"],
    ],
  });
  tellAfterPaint();

  // A tap or a key that comes before the paint must find the others up to date.
  addEventListener("keydown", tell, true);
  addEventListener(
    "click",
    () => {
      tell();
      tellAfterPaint();
    },
    true,
  );
})();
