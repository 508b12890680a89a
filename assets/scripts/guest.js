// A guest's page at a live table: shows what the host sends, and says which button was tapped.
(() => {
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  /** The host sends something every five seconds. */
  const SILENCE = 13_000;

  /** @type {WebSocket | null} */
  let socket = null;
  let [page, taps, heard, failures] = [0, 0, 0, 0];
  /** @type {string | null} */
  let token = null;

  /**
   * A browser may refuse storage. The seat then lasts until a reload.
   * @param {string | null} latest
   */
  function keepToken(latest) {
    token = latest ?? token;
    try {
      if (latest) localStorage.setItem(location.pathname, latest);
      token ??= localStorage.getItem(location.pathname);
    } catch {
      return;
    }
  }

  /**
   * @param {Node} a
   * @param {Node} b
   */
  const isTwin = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
  /** @param {Node} node */
  const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

  /**
   * Changes `old` to look like `wanted`. What stays keeps its focus, its typing and its scrolling.
   * @param {Node} old
   * @param {Node} wanted
   */
  function morph(old, wanted) {
    if (!(old instanceof Element && wanted instanceof Element)) {
      if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
      return;
    }
    for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name) && name !== "tabindex") old.removeAttribute(name);
    for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    const unused = [...old.childNodes];
    const pairs = [...wanted.childNodes].map((child) => {
      const place = unused.findIndex((other) => isTwin(other, child));
      return { child, twin: place < 0 ? null : unused.splice(place, 1)[0] };
    });
    unused.forEach((child) => child.remove());
    pairs.forEach(({ child, twin }, place) => {
      if (old.childNodes[place] !== twin) old.insertBefore(twin ?? child, old.childNodes[place] ?? null);
      if (twin) morph(twin, child);
    });
  }

  /** @param {{ page: number, html: string, token: string | null }} message */
  function show(message) {
    const wanted = /** @type {HTMLElement} */ (main.cloneNode());
    wanted.innerHTML = message.html;
    morph(main, wanted);
    keepToken(message.token);
    [page, failures] = [message.page, 0];
    document.body.classList.remove("is-offline");
  }

  function connect() {
    socket?.close();
    const own = (socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`));
    [page, heard] = [0, performance.now()];
    keepToken(null);
    own.onopen = () => own.send(JSON.stringify({ token, languages: navigator.languages.slice(0, 10), board: location.hash === "#tv" }));
    own.onmessage = ({ data }) => {
      heard = performance.now();
      if (own === socket) return data ? show(JSON.parse(data)) : own.send("");
    };
    own.onclose = () => {
      if (own !== socket) return;
      document.body.classList.add("is-offline");
      setTimeout(() => own === socket && connect(), Math.min(250 * 2 ** failures++, 3000));
    };
  }

  /**
   * A tap that finds no connection is dropped. Sent later, it might mean something else.
   * @param {object} message
   */
  function send(message) {
    if (page && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-tap]");
    if (button) send({ tap: { page, button: Number(button.getAttribute("data-tap")), count: ++taps } });
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ join: new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name") });
  });

  // A phone that was locked may hold a socket that is long dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  setInterval(() => performance.now() - heard > SILENCE && connect(), 1000);
  connect();
})();
