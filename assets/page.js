// What the page does for the app: the browser's Back, focus, the wake lock, the voice, copying, and double taps.
// It reads the state from the attributes of #app, and acts by pressing the app's own buttons.
(() => {
  const root = document.documentElement;

  function pressBack() {
    /** @type {HTMLElement | null} */ (document.querySelector("#back button"))?.click();
  }

  // One history entry for each level of the app, so that the browser's Back is the app's own.
  const inBrowser = !("ipc" in window);
  let historyDepth = 0;
  let rewinding = false;

  /** @param {number} depth */
  function matchHistory(depth) {
    if (!inBrowser || rewinding) return;
    while (historyDepth < depth) history.pushState({ depth: ++historyDepth }, "");
    if (historyDepth > depth) {
      rewinding = true;
      history.go(depth - historyDepth);
    }
  }

  if (inBrowser) history.replaceState({ depth: 0 }, "");
  addEventListener("popstate", (event) => {
    const [depth, ours] = [Number(event.state?.depth ?? 0), rewinding];
    const steps = historyDepth - depth;
    [historyDepth, rewinding] = [depth, false];
    if (steps < 0) {
      // Forward, or an entry from before a reload: it stands for wherever the app is now.
      historyDepth = depth + steps;
      history.replaceState({ depth: historyDepth }, "");
    } else if (ours) {
      sync();
    } else {
      for (let step = 0; step < steps; step++) pressBack();
    }
  });

  /** @type {Promise<WakeLockSentinel | null> | null} */
  let wakeLock = null;

  /** @param {boolean} awake */
  function keepAwake(awake) {
    if (awake && !wakeLock) wakeLock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    if (!awake && wakeLock) {
      wakeLock.then((lock) => lock?.release());
      wakeLock = null;
    }
  }

  /** @type {Element | null} */
  let dialog = null;
  /** @type {HTMLElement | null} */
  let lastPressed = null;
  /** @type {HTMLElement | null} */
  let opener = null;

  function moveFocus() {
    const open = /** @type {HTMLElement | null} */ (document.querySelector("[role=dialog]"));
    if (open === dialog) return;
    if (!dialog) opener = lastPressed;
    (open ?? opener)?.focus({ preventScroll: true });
    dialog = open;
  }

  function sync() {
    const state = document.getElementById("app")?.dataset;
    if (!state) return;
    matchHistory(Number(state.depth));
    keepAwake(state.awake === "true" && !document.hidden);
    moveFocus();
    document.querySelector(".hand-tabs [aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  new MutationObserver(sync).observe(root, { subtree: true, childList: true, attributeFilter: ["data-depth", "aria-pressed"] });
  document.addEventListener("visibilitychange", sync);

  // The second half of a double tap must not land on whatever took the first one's place. A key that stays counts twice.
  let lastTap = { text: "", x: 0, y: 0, time: 0 };
  addEventListener(
    "click",
    (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (!event.isTrusted) return;
      const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 24;
      const repeats = event.detail > 1 && near && event.timeStamp - lastTap.time < 400;
      if (repeats && !(button === lastPressed && button?.textContent === lastTap.text)) return event.stopPropagation();
      lastPressed = button;
      lastTap = { text: button?.textContent ?? "", x: event.clientX, y: event.clientY, time: event.timeStamp };
      if (button?.dataset.copies) copy(button, button.dataset.copies);
    },
    true,
  );

  /**
   * @param {HTMLElement} button
   * @param {string} id
   */
  function copy(button, id) {
    const source = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
    source.select();
    // Unlike the clipboard API, this works in a webview and over plain http.
    button.classList.toggle("copied", document.execCommand("copy"));
  }

  addEventListener("keydown", (event) => event.key === "Escape" && pressBack());
  addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.matches(".replace") && target.select());

  if ("speechSynthesis" in window) {
    const findVoice = () => root.toggleAttribute("data-voice", speechSynthesis.getVoices().length > 0);
    speechSynthesis.addEventListener("voiceschanged", findVoice);
    findVoice();
    document.addEventListener("facedown-speak", (event) => {
      const utterance = new SpeechSynthesisUtterance(/** @type {CustomEvent<string>} */ (event).detail);
      utterance.lang = "en";
      speechSynthesis.cancel();
      speechSynthesis.speak(utterance);
    });
  }
})();
