// Ten guests on loopback play classic rounds at `facedown host`, as fast as its rate limit lets
// them. Linux only.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Host, SocketGuest } from "../tests/browser/host.js";

const ROUNDS = Number(process.env.ROUNDS ?? 1000);
const host = await new Host().start("--game", "classic");
process.on("exit", () => host.process.kill());
/** @type {SocketGuest[]} */
const guests = [];
for (let number = 1; number <= 10; number++)
  guests.push(await new SocketGuest(host.link).join(`Guest ${number}`));

const megabytes = () =>
  (
    Number(readFileSync(`/proc/${host.process.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)?.[1]) /
    1024
  ).toFixed(1);
const WAYS = [
  /class="swatch/,
  /class="(primary|call uno due)".*>(Start|UNO!|Next round|Play again)</,
  />(Go on|Show the hands|Take \d+)</,
  /held-card playable/,
  />Pass<|pile draws/,
];
/** What every guest sees change when a card is played or drawn. */
const table = (/** @type {SocketGuest} */ guest) => guest.html.match(/data-sounds="([^"]*)/)?.[1];

/** @type {number[]} */
const times = [];
const lastTap = new Map();
for (let rounds = 0; rounds < ROUNDS;) {
  guests.forEach((guest) => (guest.received.length = 0));
  const [guest, way] =
    WAYS.flatMap((way) => guests.map((guest) => [guest, way])).find(
      ([guest, way]) => guest.find(way) !== undefined,
    ) ?? [];
  if (!guest || performance.now() - (lastTap.get(guest) ?? 0) < 12) {
    await sleep(1);
    continue;
  }
  const [before, began, page, isNext] = [
    guests.map(table),
    performance.now(),
    guest.page,
    /Next round|Play again/.test(guest.html),
  ];
  lastTap.set(guest, began);
  const hasArrived = () =>
    guest.page !== page &&
    (table(guest) === before[guests.indexOf(guest)] ||
      guests.every((other, at) => table(other) !== before[at]));
  await new Promise((resolve, reject) => {
    const stuck = setTimeout(() => reject(new Error(`No answer to ${way} on ${guest.html}`)), 5000);
    guests.forEach((other) => (other.onPage = () => hasArrived() && resolve(clearTimeout(stuck))));
    guest.tap(way);
  });
  if (table(guest) !== before[guests.indexOf(guest)]) times.push(performance.now() - began);
  if (isNext && ++rounds % Math.ceil(ROUNDS / 10) === 0)
    console.log(`After ${rounds} rounds the host holds ${megabytes()} MB`);
}
times.sort((a, b) => a - b);
const within = (/** @type {number} */ share) => times[Math.floor(times.length * share)].toFixed(1);
console.log(`${times.length} moves reached all ten`);
console.log(`Median ${within(0.5)} ms, 95% within ${within(0.95)} ms`);
await host.close();
