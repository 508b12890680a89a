// What is wrong with the screen as it stands.
import axeCore from "axe-core";

// Runs in the page. `names` are the players' that are too long to fit anywhere.
export function layoutFaults(names = []) {
  const layer = document.querySelector("dialog[open]") ?? document.querySelector(".panes");
  const describe = (element) =>
    `${element.tagName}.${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const shown = [...layer.querySelectorAll("button, a, input, h1, h2, p, small, b")].filter(
    (element) => element.checkVisibility(),
  );
  const found = [];
  for (const element of shown.filter((element) => !element.closest(".ledger, .hand-tabs, .clip"))) {
    const box = element.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1)
      found.push(`off the screen: ${describe(element)}`);
    if (!element.matches("button, a, input")) continue;
    if (box.height < 43.5 && box.width < 43.5) found.push(`too small: ${describe(element)}`);
    const spills =
      element.scrollWidth > element.clientWidth + 4 ||
      element.scrollHeight > element.clientHeight + 4;
    if (spills && !element.matches("input, .seat, .held-card, .pile, .laid button, .claim"))
      found.push(`text spills: ${describe(element)}`);
  }
  for (const field of layer.querySelectorAll("input, textarea")) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16)
      found.push(`iOS zooms in: ${describe(field)}`);
  }
  // A player's name may lose its end, but no word of ours may, and nothing may lose its top or
  // bottom.
  for (const part of layer.querySelectorAll(
    "button, button *:not(.card, .card *, svg, svg *), .rival .name *",
  )) {
    if (
      !part.checkVisibility() ||
      ![...part.childNodes].some((node) => node instanceof Text && node.data.trim())
    )
      continue;
    const text = document.createRange();
    text.selectNodeContents(
      [...part.childNodes].find((node) => node instanceof Text && node.data.trim()),
    );
    const box = text.getBoundingClientRect();
    const frame = part.closest("button, .rival").getBoundingClientRect();
    const clips = getComputedStyle(part).overflow !== "visible";
    const isName =
      part.matches(".name *, .chips .clip, .call .clip, button.clip, .lines small.clip") ||
      names.some((name) => part.textContent.includes(name));
    const tooWide = clips
      ? part.scrollWidth > part.clientWidth
      : box.left < frame.left + 2 || box.right > frame.right - 2;
    const tooHigh =
      clips &&
      part.scrollHeight > part.clientHeight + parseFloat(getComputedStyle(part).fontSize) / 4;
    if ((tooHigh || tooWide) && (!isName || (tooHigh && part.matches(".name *"))))
      found.push(`cut off: ${describe(part)}`);
  }
  const seats = [
    ...layer.querySelectorAll(".seat, .direction, .rival, .stage .pile, .actions"),
  ].map((seat) => [seat, seat.getBoundingClientRect()]);
  const overlap = (a, b) =>
    a !== b &&
    a.left + 1 < b.right &&
    b.left + 1 < a.right &&
    a.top + 1 < b.bottom &&
    b.top + 1 < a.bottom;
  for (const [seat, box] of seats)
    if (seats.some(([, other]) => overlap(box, other))) found.push(`overlaps: ${describe(seat)}`);
  return found;
}

// Without `axe`, only the rule that depends on the language is run.
export async function faults(page, { axe = true, names } = {}) {
  // Loading axe takes longer than running it, so a page gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axeCore.source};null`);
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ resultTypes: ["violations"], runOnly })).violations,
    axe ? undefined : ["label-content-name-mismatch"],
  );
  const broken = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
  );
  return [...broken, ...(await page.evaluate(layoutFaults, names))];
}
