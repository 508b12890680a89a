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

  /**
   * The button stays where it is, and its picture follows the finger.
   * @param {HTMLElement} card
   * @param {number} x
   * @param {number} y
   */
  function carry(card, x, y) {
    const angle = (parseFloat(getComputedStyle(card).rotate) || 0) * -1;
    const picture = /** @type {HTMLElement} */ (card.firstElementChild);
    picture.style.transform = x || y ? `rotate(${angle}deg) translate(${x}px, ${y}px)` : "";
    card.classList.toggle("carried", Boolean(x || y));
  }

  /**
   * The card that is played flies on from there.
   * @param {PointerEvent} event
   */
  function noteTouch({ clientX, clientY }) {
    const heap = document.getElementById("heap");
    if (!heap) return;
    const stage = heap.closest(".stage")?.getBoundingClientRect() ?? { x: 0, y: 0 };
    heap.style.setProperty("--touch-x", `${clientX - stage.x}px`);
    heap.style.setProperty("--touch-y", `${clientY - stage.y}px`);
  }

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
    noteTouch(event);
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
