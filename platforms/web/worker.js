// Keeps one whole version of the site for use offline. A new version waits until every tab of the
// old one is closed, so an update never interrupts a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Each file with its SHA-256, filled in by the build. A host that is halfway through an upload then
 * fails the install.
 * @type {Record<string, string>}
 */
const FILES = {};
const VERSION = "";

// Caches belong to the whole origin, which another copy of the app may share.
const OURS = `facedown ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(OURS + VERSION);
  // Some hosts rewrite pages as they serve them.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: "reload", integrity: file === "./" ? "" : FILES[file] });
  await cache.addAll(Object.keys(FILES).map(request));
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== OURS + VERSION,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: OURS + VERSION })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
);
