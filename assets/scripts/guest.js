// A guest's page at a live table: shows what the host sends, and says which button was tapped.
(() => {
  const main = /** @type {HTMLElement} */ (document.getElementById("main"));
  /** The host sends something every five seconds. */
  const SILENCE = 13_000;

  /** @type {WebSocket | null} */
  let socket = null;
  /** The number of the page that is showing, or 0 until the host has sent one. */
  let page = 0;
  let taps = 0;
  let lastHeard = 0;
  let failures = 0;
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

  /** What the guest or a script has changed, and the host knows nothing of. */
  const OWN_ATTRIBUTES = ["value", "open", "tabindex", "data-settling"];

  /**
   * `hand.js` styles a card that is being dragged.
   * @param {string} attribute
   * @param {Element} element
   * @param {"update" | "remove"} change
   */
  function isOwn(attribute, element, change) {
    const isOwnStyle = attribute === "style" && element.matches(".held-card > .card");
    return change === "remove" && (OWN_ATTRIBUTES.includes(attribute) || isOwnStyle);
  }

  /** @param {{ page: number, html: string, token: string | null } | { stopped: true }} message */
  function show(message) {
    // The page goes on trying, since the host may start again.
    document.body.classList.toggle("is-stopped", "stopped" in message);
    if ("stopped" in message) return;
    // What stays keeps its focus, its typing and its scrolling.
    Idiomorph.morph(main, message.html, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated: (...update) => !isOwn(...update) },
    });
    keepToken(message.token);
    page = message.page;
    failures = 0;
    document.body.classList.remove("is-offline");
  }

  function connect() {
    socket?.close();
    const own = new WebSocket(`ws://${location.host}${location.pathname}/socket`);
    socket = own;
    page = 0;
    lastHeard = performance.now();
    keepToken(null);
    own.onopen = () => {
      const languages = navigator.languages.slice(0, 10);
      own.send(JSON.stringify({ token, languages, board: location.hash === "#tv" }));
    };
    own.onmessage = ({ data }) => {
      if (own !== socket) return;
      lastHeard = performance.now();
      // An empty message asks whether the page is still there.
      if (data) show(JSON.parse(data));
      else own.send("");
    };
    own.onclose = () => {
      if (own !== socket) return;
      document.body.classList.add("is-offline");
      const pause = Math.min(250 * 2 ** failures, 3000);
      failures += 1;
      setTimeout(() => {
        if (own === socket) connect();
      }, pause);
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
    if (!button) return;
    taps += 1;
    send({ tap: { page, button: Number(button.getAttribute("data-tap")), count: taps } });
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ join: new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name") });
  });

  // A phone that was locked may hold a socket that is long dead.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) connect();
  });
  setInterval(() => {
    if (performance.now() - lastHeard > SILENCE) connect();
  }, 1000);
  connect();
})();
