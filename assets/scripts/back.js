// The browser's Back is the app's own: there is one history entry for each level of the app.
(() => {
  // A native webview has no Back of its own. Android's activity presses the app's.
  if ("ipc" in window) return;

  let historyDepth = 0;
  let rewinding = false;

  function matchHistory() {
    const depth = Number(document.getElementById("app")?.dataset.depth ?? 0);
    if (rewinding) return;
    while (historyDepth < depth) history.pushState({ depth: ++historyDepth }, "");
    if (historyDepth > depth) {
      rewinding = true;
      history.go(depth - historyDepth);
    }
  }

  history.replaceState({ depth: 0 }, "");
  addEventListener("popstate", (event) => {
    // A link that is opened in this tab makes an entry of its own. It stands for one more level, until the app has moved.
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
      const back = /** @type {HTMLElement | null} */ (document.querySelector("#back button"));
      for (let step = 0; step < steps; step++) back?.click();
    }
  });

  new MutationObserver(matchHistory).observe(document.body, { subtree: true, attributeFilter: ["data-depth"] });
})();
