// Playing a held card by dragging it up to the table, and picking one with the arrow keys. Both act
// by pressing the card's own button.
(() => {
  /** In pixels. A shorter drag is a tap. */
  const SLIP = 10;
  /** In pixels. A card that is let go lower than this goes back into the hand. */
  const THROW = 48;

  /** @type {{ card: HTMLElement, pointer: number, x: number, y: number, moved: boolean } | null} */
  let drag = null;
  let wasDragged = false;
  /** Of the table, on the screen. */
  let corner = { x: 0, y: 0 };
  /**
   * Where a held card was last let go, on the table.
   * @type {{ x: number, y: number } | null}
   */
  let touch = null;

  /**
   * The button stays where it is, and its picture follows the finger.
   * @param {HTMLElement} card
   * @param {number} x
   * @param {number} y
   */
  function carry(card, x, y) {
    const { a, b } = new DOMMatrix(getComputedStyle(card).transform);
    const angle = -Math.atan2(b, a);
    const picture = /** @type {HTMLElement} */ (card.firstElementChild);
    picture.style.transform = x || y ? `rotate(${angle}rad) translate(${x}px, ${y}px)` : "";
    card.classList.toggle("carried", Boolean(x || y));
  }

  // The card that is played flies on from where the finger left it.
  new MutationObserver(() => {
    const thrown = touch && document.querySelector("#heap > [style*='--hand-x']:last-child");
    if (!touch || !(thrown instanceof HTMLElement)) return;
    thrown.style.setProperty("--from-x", `${touch.x}px`);
    thrown.style.setProperty("--from-y", `${touch.y}px`);
    touch = null;
  }).observe(document.body, { subtree: true, childList: true });

  document.addEventListener("facedown-painted", () => {
    corner = document.querySelector(".stage")?.getBoundingClientRect() ?? corner;
  });

  addEventListener("pointerdown", ({ target, pointerId, clientX, clientY }) => {
    wasDragged = false;
    const card = target instanceof Element && target.closest(".held-card:enabled");
    if (drag) carry(drag.card, 0, 0);
    drag = null;
    if (card instanceof HTMLElement)
      drag = { card, pointer: pointerId, x: clientX, y: clientY, moved: false };
  });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (drag?.pointer !== pointerId) return;
    const [x, y] = [clientX - drag.x, clientY - drag.y];
    drag.moved ||= Math.hypot(x, y) > SLIP;
    if (drag.moved) carry(drag.card, x, y);
  });

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { card, y, moved } = drag;
    drag = null;
    touch = { x: event.clientX - corner.x, y: event.clientY - corner.y };
    if (!moved) return;
    carry(card, 0, 0);
    if (event.type === "pointerup" && y - event.clientY > THROW) card.click();
    wasDragged = true;
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // A mouse that is let go over the card that it dragged also clicks it.
  addEventListener(
    "click",
    (event) => {
      if (wasDragged && event.detail > 0) event.stopImmediatePropagation();
    },
    true,
  );

  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isBusy = document.querySelector("dialog");
    const among = document.querySelector(".choices") ? ".choices button" : ".held-card:enabled";
    const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(among));
    const buttons = [...all];
    if (!step || isBusy || event.altKey || !buttons.length) return;
    const place = buttons.findIndex((button) => button === document.activeElement);
    const next = place < 0 ? Math.min(step, 0) : (place + step) % buttons.length;
    buttons.at(next)?.focus({ preventScroll: true });
    event.preventDefault();
  });
})();
