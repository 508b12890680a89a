// Focus, keys, double taps and copying, for the app and for a guest's page. It acts by pressing the page's own buttons.
(() => {
  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  const find = (selector) => document.querySelector(selector);

  /** @type {HTMLElement | null} */
  let dialog = null;
  /** @type {HTMLElement | null} */
  let screen = null;
  /** @type {HTMLElement | null} */
  let lastPressed = null;
  /** @type {HTMLElement | null} */
  let opener = null;
  /** Whether the focus is where Tab put it, so that Enter is meant for that button. */
  let tabbed = false;

  // Focus goes into a sheet and back to what opened it, and never stays on something that is gone.
  function moveFocus() {
    const [open, main] = [find("[role=dialog]"), find("main")];
    const isLost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
    if (open && !dialog) opener = lastPressed;
    if (open !== dialog || main !== screen || isLost) {
      const back = dialog && opener?.isConnected && !opener.matches(":disabled") ? opener : null;
      main?.setAttribute("tabindex", "-1");
      (open ?? back ?? main)?.focus({ preventScroll: true });
    }
    [dialog, screen] = [open, main];
    document.documentElement.lang = find("#app")?.lang ?? "en";
  }

  /** @type {Element | null} */
  let hand = null;

  function showChosenHand() {
    const chosen = find(".hand-tabs [aria-pressed=true]");
    if (chosen !== hand) chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    hand = chosen;
  }

  const watched = { subtree: true, childList: true, attributeFilter: ["aria-pressed", "disabled", "lang"] };
  new MutationObserver(() => [moveFocus(), showChosenHand()]).observe(document.body, watched);
  moveFocus();

  // The second half of a double tap must not land on whatever took the first one's place. A key that stays counts twice.
  let lastTap = { text: "", x: 0, y: 0, time: 0 };
  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || !(event.target instanceof Element)) return;
      const button = event.target.closest("button");
      const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 24;
      const repeats = event.detail > 1 && near && event.timeStamp - lastTap.time < 400;
      if (repeats && !(button && button === lastPressed && button.textContent === lastTap.text)) return event.stopPropagation();
      lastPressed = button;
      lastTap = { text: button?.textContent ?? "", x: event.clientX, y: event.clientY, time: event.timeStamp };
      tabbed &&= event.detail === 0;
      if (button?.dataset.copies) copy(button, button.dataset.copies);
      if (event.target.matches(".scrim")) find("#back button")?.click();
    },
    true,
  );

  /**
   * Unlike the clipboard API, this works in a webview and over plain http.
   * @param {HTMLElement} button
   * @param {string} text
   */
  function copy(button, text) {
    const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(source);
    source.select();
    button.classList.toggle("copied", document.execCommand("copy"));
    source.remove();
    button.focus();
    setTimeout(() => button.classList.remove("copied"), 2500);
  }

  /** @param {KeyboardEvent} event */
  function keepTabInDialog(event) {
    const stops = [...(dialog?.querySelectorAll(":is(button, input, textarea, [tabindex='0']):not(:disabled)") ?? [])];
    const [first, last] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
    if (first instanceof HTMLElement && (event.target === last || event.target === dialog)) {
      event.preventDefault();
      first.focus();
    }
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") return find("#back button")?.click();
    if (event.key === "Tab") {
      tabbed = true;
      return keepTabInDialog(event);
    }
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.altKey || target.matches("input, textarea") || (event.key === "Enter" && tabbed && target.matches("button, summary, a"))) return;
    const control = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? "Shift+" : ""}` : "";
    const key = control + (event.key === "+" ? "Plus" : event.key);
    const button = find(`main:not([inert]) [aria-keyshortcuts~="${CSS.escape(key)}" i]`);
    if (!button) return;
    event.preventDefault();
    tabbed = false;
    if (!(event.repeat && key === "Enter")) button.click();
  });

  addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.matches(".replace") && target.select());
})();
