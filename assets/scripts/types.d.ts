// What the scripts are given by Dioxus, by `src/platform/page.rs` and by Android's activity.

declare const dioxus: { send(message: string | object): void };

interface Window {
  FacedownActivity?: { takeLink(): string };
}

interface DocumentEventMap {
  "facedown-awake": CustomEvent<boolean>;
  "facedown-buzz": CustomEvent<null>;
  "facedown-speak": CustomEvent<{ text: string; language: string }>;
  "facedown-draw": CustomEvent<{ name: string; svg: string }>;
  "facedown-export": CustomEvent<{ name: string; type: string; bytes: string }>;
}
