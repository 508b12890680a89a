// What the scripts are given by Dioxus, by `src/platform/page.rs`, by `platforms/web/index.html`
// and by Android's activity.

declare const dioxus: { send(message: string | object): void };

interface Window {
  FacedownActivity?: { takeLink(): string };
  facedownBack?: () => boolean;
  installOffer?: { prompt(): Promise<unknown> } | null;
}

interface Navigator {
  /** Only in Safari's engine: whether the app was opened from the Home Screen or the Dock. */
  standalone?: boolean;
}

interface DocumentEventMap {
  "facedown-awake": CustomEvent<boolean>;
  "facedown-buzz": CustomEvent<null>;
  "facedown-speak": CustomEvent<{ text: string; language: string }>;
  "facedown-draw": CustomEvent<{ name: string; svg: string }>;
  "facedown-export": CustomEvent<{ name: string; type: string; bytes: string }>;
}

/** `assets/vendor/idiomorph.min.js`, which a guest's page has. */
declare const Idiomorph: typeof import("idiomorph").Idiomorph;
