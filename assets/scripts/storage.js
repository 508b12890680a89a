// Whether the browser will keep the games, and installing the web app. A native app needs neither.
(() => {
  if ("ipc" in window) return;

  let hasAsked = false;

  function browserKind() {
    // Only Safari's engine has this. An iPad says that it is a Mac, but has a touch screen.
    if (!("standalone" in navigator)) return "other";
    return navigator.maxTouchPoints > 0 ? "ios" : "mac-safari";
  }

  async function report() {
    const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
    dioxus.send({
      browser: {
        kind: browserKind(),
        isPersistent: Boolean(isPersistent),
        isInstalled:
          Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches,
        offersInstall: Boolean(window.installOffer),
      },
    });
  }

  async function askToPersist() {
    hasAsked = true;
    await navigator.storage?.persist?.().catch(() => false);
    await report();
  }

  // Only once there is a game to keep, and once a visit, since some browsers put the question to
  // the user.
  document.addEventListener("facedown-awake", ({ detail: isAtTable }) => {
    if (isAtTable && !hasAsked) askToPersist();
  });

  // index.html keeps the offer, which can come before the app has started.
  addEventListener("beforeinstallprompt", report);
  // A browser that refused a site may agree for an installed app.
  addEventListener("appinstalled", () => {
    window.installOffer = null;
    askToPersist();
  });
  matchMedia("(display-mode: standalone)").addEventListener("change", report);

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-does=install]"))) return;
    // An offer works only once. The browser makes another if the user says no.
    window.installOffer?.prompt();
    window.installOffer = null;
    report();
  });

  report();
})();
