// What is wrong with the screen as it stands.
import AxeBuilder from "@axe-core/playwright";

// Runs in the page.
function layoutFaults() {
  const layer = document.querySelector("[role=dialog]") ?? document.querySelector(".panes");
  const describe = (element) => `${element.tagName}.${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const shown = [...layer.querySelectorAll("button, a, input, h1, h2, p, small, b")].filter((element) => element.checkVisibility());
  const found = [];
  for (const element of shown.filter((element) => !element.closest(".ledger, .hand-tabs, .clip"))) {
    const box = element.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1) found.push(`off the screen: ${describe(element)}`);
    if (!element.matches("button, a, input")) continue;
    if (box.height < 43.5 && box.width < 43.5) found.push(`too small: ${describe(element)}`);
    const spills = element.scrollWidth > element.clientWidth + 4 || element.scrollHeight > element.clientHeight + 4;
    if (spills && !element.matches("input, .seat, .held-card, .pile")) found.push(`text spills: ${describe(element)}`);
  }
  const seats = [...layer.querySelectorAll(".seat, .direction")].map((seat) => [seat, seat.getBoundingClientRect()]);
  const overlap = (a, b) => a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  for (const [seat, box] of seats) if (seats.some(([, other]) => overlap(box, other))) found.push(`overlaps: ${describe(seat)}`);
  return found;
}

export async function faults(page, { axe = true } = {}) {
  const { violations } = axe ? await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).analyze() : { violations: [] };
  const broken = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
  return [...broken, ...(await page.evaluate(layoutFaults))];
}
