// A tap means what was under the finger a moment ago. So a control ignores taps for a third of a
// second after it has appeared, moved, changed its meaning or been tapped.
(() => {
  const CONTROLS = "button, input, summary, a, .scrim";
  /** In pixels. A smaller move leaves the same control under a finger. */
  const NUDGE = 8;

  /** A cover shows someone's cards, so it waits so many times as long. */
  const COVER_FACTOR = 2.5;

  /** @type {HTMLElement[]} */
  let tapped = [];
  /** @type {WeakMap<HTMLElement, { meaning: string, x: number, y: number }>} */
  const lastSeen = new WeakMap();
  /** @type {WeakMap<Element, ReturnType<typeof setTimeout>>} */
  const timers = new WeakMap();

  /** In milliseconds. The styles have it, so that a robot can do without. */
  const settlingTime = () =>
    Number(getComputedStyle(document.documentElement).getPropertyValue("--settling-time"));

  /**
   * The styles keep taps away from a control for as long as it has this mark.
   * @param {HTMLElement[]} controls
   */
  function settle(controls) {
    const time = controls.length && settlingTime();
    if (!time) return;
    // A hand's cards overlap, so a tap that one of them let through would play the next.
    const wholes = controls.map((control) => control.closest(".hand") ?? control);
    for (const whole of new Set(wholes)) {
      const factor = whole.matches(".lift") ? COVER_FACTOR : 1;
      whole.toggleAttribute("data-settling", true);
      clearTimeout(timers.get(whole));
      timers.set(
        whole,
        setTimeout(() => whole.removeAttribute("data-settling"), time * factor),
      );
    }
  }

  /**
   * Where the layout has it. Scrolling is the user's own doing, and does not count.
   * @param {HTMLElement} control
   */
  function placeOf(control) {
    const place = { x: 0, y: 0 };
    /** @type {Element | null} */
    let box = control;
    while (box instanceof HTMLElement) {
      place.x += box.offsetLeft;
      place.y += box.offsetTop;
      box = box.offsetParent;
    }
    return place;
  }

  /** @param {HTMLElement} control */
  function meaningOf(control) {
    if ("repeats" in control.dataset || !(control instanceof HTMLButtonElement)) return "";
    const words = control.ariaLabel ?? control.textContent;
    // A held card is moved by a transform, of which the layout knows nothing.
    const slot = ["--row", "--across"].map((name) => control.style.getPropertyValue(name));
    return [control.dataset.meaning, control.disabled, words, ...slot].join();
  }

  /** @param {HTMLElement} control */
  function hasChanged(control) {
    const before = lastSeen.get(control);
    const now = { meaning: meaningOf(control), ...placeOf(control) };
    lastSeen.set(control, now);
    if (!before || before.meaning !== now.meaning) return true;
    return Math.hypot(now.x - before.x, now.y - before.y) > NUDGE;
  }

  function look() {
    // What a dialog covers is out of reach, and appears anew when the dialog goes.
    const reach = document.querySelector("dialog") ?? document;
    const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS));
    const changed = [];
    for (const control of controls) {
      if (!reach.contains(control)) lastSeen.delete(control);
      else if (hasChanged(control)) changed.push(control);
    }
    settle([...changed, ...tapped]);
    tapped = [];
  }

  document.addEventListener("facedown-painted", look);

  addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element)) return;
      // It was aimed before the mark was set.
      const isFromPointer = event.detail > 0;
      if (isFromPointer && event.target.closest("[data-settling]")) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      const button = event.target.closest("button:not([data-repeats])");
      if (button instanceof HTMLElement) tapped.push(button);
    },
    true,
  );
})();
