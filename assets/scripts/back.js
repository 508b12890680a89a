// The browser's Back is the app's own: there is one history entry for each level of the app.
(() => {
  const appDepth = () => Number(document.getElementById("app")?.dataset.depth ?? 0);
  const pressBack = () =>
    /** @type {HTMLElement | null} */ (document.querySelector("#back button"))?.click();

  // A native webview has no Back of its own. Android's activity calls this, and leaves the app if
  // it gives false.
  if ("ipc" in window) {
    window.facedownBack = () => {
      const canGoBack = appDepth() > 0;
      if (canGoBack) pressBack();
      return canGoBack;
    };
    return;
  }

  let historyDepth = 0;
  let rewinding = false;

  function matchHistory() {
    const depth = appDepth();
    if (rewinding) return;
    while (historyDepth < depth) history.pushState({ depth: ++historyDepth }, "");
    if (historyDepth > depth) {
      rewinding = true;
      history.go(depth - historyDepth);
    }
  }

  history.replaceState({ depth: 0 }, "");
  addEventListener("popstate", (event) => {
    // A link that is opened in this tab makes an entry of its own. It stands for one more level,
    // until the app has moved.
    const [depth, ours] = [Number(event.state?.depth ?? historyDepth + 1), rewinding];
    const steps = historyDepth - depth;
    [historyDepth, rewinding] = [depth, false];
    if (!event.state) {
      history.replaceState({ depth }, "");
    } else if (steps < 0) {
      // Forward, or an entry from before a reload: it stands for wherever the app is now.
      historyDepth = depth + steps;
      history.replaceState({ depth: historyDepth }, "");
    } else if (ours) {
      matchHistory();
    } else {
      for (let step = 0; step < steps; step++) pressBack();
    }
  });

  new MutationObserver(matchHistory).observe(document.body, {
    subtree: true,
    attributeFilter: ["data-depth"],
  });
})();
