// Dialogs, focus, keys and copying, for the app and for a guest's page. It acts by pressing the
// page's own buttons.
(() => {
  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  const find = (selector) => document.querySelector(selector);
  const goBack = () => find("#back button")?.click();

  /** @type {HTMLElement | null} */
  let lastPanel = null;
  /** @type {HTMLElement | null} */
  let lastScreen = null;
  /** @type {HTMLElement | null} */
  let lastPressed = null;
  /** @type {HTMLElement | null} */
  let opener = null;
  /** Whether the focus is where Tab put it, so that Enter is meant for that button. */
  let tabbed = false;
  /** Whether the last thing that was pressed was pressed with no pointer. */
  let usesKeys = false;

  // The app decides whether there is a dialog. As a modal, it keeps the focus and the taps to
  // itself.
  function openDialog() {
    const dialog = document.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  // Focus goes back to what opened a dialog, and never stays on something that is gone.
  function moveFocus() {
    const panel = find("dialog .panel");
    const screen = find("main");
    const focused = document.activeElement;
    const isLost = usesKeys && (focused === document.body || focused?.matches(":disabled"));
    if (panel && !lastPanel) opener = lastPressed;
    const isNew = panel !== lastPanel || screen !== lastScreen;
    const isTyping = focused?.matches("input, textarea") && (panel ?? screen)?.contains(focused);
    if ((isNew && !isTyping) || isLost) {
      const canGoBack = lastPanel && opener?.isConnected && !opener.matches(":disabled");
      screen?.setAttribute("tabindex", "-1");
      (panel ?? (canGoBack ? opener : screen))?.focus({ preventScroll: true });
    }
    lastPanel = panel;
    lastScreen = screen;
  }

  /** @type {Element | null} */
  let lastChoices = null;

  // A card that was picked with the keyboard asks its question there too.
  function focusChoices() {
    const choices = find(".choices button");
    if (choices && choices !== lastChoices && usesKeys) choices.focus({ preventScroll: true });
    lastChoices = choices;
  }

  /** @type {Element | null} */
  let lastHand = null;

  // The one that is being scored, or whose move a replay shows.
  function showChosenHand() {
    const hand = find(".hand-tabs [aria-pressed=true], .open-hand[aria-current]");
    if (hand !== lastHand) hand?.scrollIntoView({ block: "nearest", inline: "nearest" });
    lastHand = hand;
  }

  // Even setting the same one has a browser work out every style anew.
  function setLanguage() {
    const language = find("#app")?.lang ?? "en";
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
  }

  document.addEventListener("facedown-painted", () => {
    openDialog();
    moveFocus();
    focusChoices();
    showChosenHand();
    setLanguage();
    pressEarlyKey();
  });

  // A button that a finger presses takes no focus, as in Safari, and nothing else keeps it. Much is
  // gone with a tap, and a browser lays the page out in the middle of removing what has the focus.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("button")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });

  // Android's Back gesture asks an open dialog to close, and does not go back in history.
  addEventListener(
    "cancel",
    (event) => {
      if (!(event.target instanceof HTMLDialogElement)) return;
      event.preventDefault();
      goBack();
    },
    true,
  );

  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted || !(event.target instanceof Element)) return;
      const button = event.target.closest("button");
      lastPressed = button;
      usesKeys = event.detail === 0;
      if (!usesKeys) tabbed = false;
      if (button?.dataset.copies) handOut(button, button.dataset.copies);
      if (event.target.matches(".scrim")) goBack();
    },
    true,
  );

  /**
   * @param {HTMLElement} button
   * @param {string} text
   */
  function handOut(button, text) {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (!hasSheet || !("shares" in button.dataset)) return copy(button, text);
    navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(button, text));
  }

  /**
   * Unlike the clipboard API, this works in a webview and over plain http.
   * @param {HTMLElement} button
   * @param {string} text
   */
  function copy(button, text) {
    const source = document.createElement("textarea");
    source.value = text;
    source.readOnly = true;
    // Nothing outside an open dialog can be selected.
    (button.closest("dialog") ?? document.body).append(source);
    source.select();
    button.classList.toggle("copied", document.execCommand("copy"));
    source.remove();
    button.focus();
    setTimeout(() => button.classList.remove("copied"), 2500);
  }

  /**
   * The key as `aria-keyshortcuts` names it, unless it is meant for what has the focus.
   * @param {KeyboardEvent} event
   */
  function shortcutOf(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const isTyping = target.matches("input, textarea");
    const pressesFocused = event.key === "Enter" && tabbed && target.matches("button, summary, a");
    if (event.altKey || isTyping || pressesFocused || find("dialog")) return null;
    const key = event.key === "+" ? "Plus" : event.key;
    const hasControl = event.ctrlKey || event.metaKey;
    return hasControl ? `Control+${event.shiftKey ? "Shift+" : ""}${key}` : key;
  }

  /** @param {string} shortcut */
  const buttonFor = (shortcut) => find(`main [aria-keyshortcuts~="${CSS.escape(shortcut)}" i]`);

  /**
   * Keys that were pressed while a part of the screen was still to come, in their order.
   * @type {string[]}
   */
  const earlyKeys = [];

  // One for each paint, since a key can change what the next one means.
  function pressEarlyKey() {
    while (earlyKeys.length > 0 && !find(".later")) {
      const button = buttonFor(earlyKeys.shift() ?? "");
      if (button && !button.matches(":disabled")) return button.click();
    }
  }

  addEventListener("keydown", (event) => {
    usesKeys = true;
    if (event.key === "Tab") tabbed = true;
    if (event.key === "Escape") {
      // Or else the browser would also ask the dialog to close, which is a second Back.
      event.preventDefault();
      goBack();
    }
    // A key that is held down would go on into the next choice, or the next turn.
    const playsCards = find(".stage") && !find("dialog") && /^(Enter| |[a-z])$/i.test(event.key);
    if (event.repeat && playsCards) return event.preventDefault();
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    const button = buttonFor(shortcut);
    if (button) {
      event.preventDefault();
      tabbed = false;
    }
    if (event.repeat && event.key === "Enter") return;
    const isEarly = earlyKeys.length > 0 || (!button && find(".later"));
    if (isEarly) earlyKeys.push(shortcut);
    else button?.click();
  });

  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".replace")) target.select();
  });
})();
