// What the app asks of the device through its page: the wake lock, the voice and the buzz. And what
// it is told of it.
(() => {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let wakeLock = null;

  // A lock ends when the page is hidden. The app asks again when it is back.
  document.addEventListener("facedown-awake", ({ detail: awake }) => {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = (awake && navigator.wakeLock?.request("screen").catch(() => null)) || null;
  });

  document.addEventListener(
    "facedown-buzz",
    () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(12),
  );
  document.addEventListener("visibilitychange", () => document.hidden || dioxus.send("resumed"));
  // Another window may have been in use beside this one.
  addEventListener("focus", () => dioxus.send("resumed"));

  // A release build of Dioxus cancels every context menu, and with it Paste on a long press. This
  // keeps it from hearing of those on text that can be selected.
  addEventListener(
    "contextmenu",
    (event) => {
      if (event.target instanceof Element && event.target.matches("input, textarea, .address"))
        event.stopPropagation();
    },
    true,
  );

  const wide = matchMedia("(min-width: 56rem) and (min-height: 32.5rem)");
  wide.addEventListener("change", () => dioxus.send({ wide: wide.matches }));
  if (wide.matches) dioxus.send({ wide: true });

  const hasVoice = () =>
    Boolean(window.FacedownActivity ?? window.speechSynthesis?.getVoices().length);
  const findVoice = () => document.documentElement.toggleAttribute("data-voice", hasVoice());
  window.speechSynthesis?.addEventListener("voiceschanged", findVoice);
  findVoice();

  document.addEventListener("facedown-speak", ({ detail: { text, language } }) => {
    if (!window.speechSynthesis) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
  });
})();
