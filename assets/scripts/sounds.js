// The sounds of a dealt game, made here from tones and noise, and a guest's vibrations. The page
// lists its cues on `#cues`, and each is played once, when it first shows there.
(() => {
  /** @type {AudioContext | null} */
  let audio = null;
  /** @type {AudioBuffer | null} */
  let hiss = null;

  /**
   * Swells at once, and dies away.
   * @param {AudioContext} audio
   * @param {number} at in seconds from now
   * @param {number} length in seconds
   * @param {number} volume
   */
  function envelope(audio, at, length, volume) {
    const node = new GainNode(audio, { gain: 0 });
    const start = audio.currentTime + at;
    node.gain.setValueAtTime(0, start);
    node.gain.linearRampToValueAtTime(volume, start + 0.008);
    node.gain.exponentialRampToValueAtTime(0.001, start + length);
    node.connect(audio.destination);
    return node;
  }

  /**
   * @param {number} at in seconds from now
   * @param {number} length in seconds
   * @param {number} pitch in hertz
   * @param {{ to?: number, type?: OscillatorType, volume?: number }} [options] `to` is the pitch
   *   that it slides to
   */
  function tone(at, length, pitch, { to = pitch, type = "triangle", volume = 0.16 } = {}) {
    if (!audio) return;
    const source = new OscillatorNode(audio, { type, frequency: pitch });
    const start = audio.currentTime + at;
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(to, start + length);
    source.connect(envelope(audio, at, length, volume));
    source.start(start);
    source.stop(start + length);
  }

  /**
   * Cardboard on cardboard.
   * @param {number} at in seconds from now
   * @param {number} length in seconds
   * @param {number} pitch in hertz
   */
  function rustle(at, length, pitch) {
    if (!audio) return;
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
      hiss.copyToChannel(
        new Float32Array(hiss.length).map(() => Math.random() * 2 - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(audio, { buffer: hiss });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
    source.connect(filter).connect(envelope(audio, at, length, 0.4));
    source.start(audio.currentTime + at, 0, length);
  }

  /**
   * @param {number} at in seconds from now
   * @param {number} apart in seconds
   * @param {number[]} pitches in hertz
   */
  const tune = (at, apart, pitches) =>
    pitches.forEach((pitch, place) => tone(at + place * apart, apart * 3, pitch));

  /** @param {number} at in seconds from now */
  const thud = (at) => tone(at, 0.22, 130, { to: 45, type: "sine", volume: 0.5 });

  /**
   * Each is timed to its animation.
   * @type {Record<string, (() => void)[]>}
   */
  const SOUNDS = {
    deal: [0, 1, 2, 3, 4, 5, 6].map((card) => () => rustle(card * 0.09, 0.06, 2600)),
    play: [() => rustle(0.22, 0.08, 1800), () => tone(0.24, 0.07, 210, { to: 120 })],
    claim: [() => rustle(0.15, 0.16, 900), () => tone(0.26, 0.14, 330, { to: 392, volume: 0.07 })],
    draw: [() => rustle(0, 0.16, 3200)],
    penalty: [0, 1, 2].map((card) => () => rustle(0.35 + card * 0.11, 0.1, 2800)),
    stack: [() => tone(0.25, 0.25, 196, { to: 392, type: "sawtooth", volume: 0.08 })],
    swap: [() => tone(0.3, 0.2, 392, { to: 784 }), () => tone(0.5, 0.2, 784, { to: 392 })],
    flip: [() => rustle(0.1, 0.3, 1200), () => tone(0.2, 0.35, 262, { to: 1047, type: "sine" })],
    uno: [() => tune(0.25, 0.1, [784, 1175])],
    cry: [0, 0.13].map((at) => () => tone(at, 0.2, 466, { type: "square", volume: 0.06 })),
    caught: [() => rustle(0.15, 0.1, 2000), () => thud(0.8), () => tune(0.85, 0.14, [311, 233])],
    honest: [() => rustle(0.15, 0.1, 2000), () => thud(0.8), () => tune(0.85, 0.09, [659, 988])],
    knockout: [() => thud(0.3), () => tone(0.35, 0.7, 440, { to: 82, type: "sawtooth" })],
    out: [() => tune(0.35, 0.09, [523, 659, 784])],
    win: [() => tune(0.3, 0.12, [523, 659, 784, 1047, 784, 1047, 1319])],
    lose: [() => tune(0.3, 0.18, [392, 349, 294])],
  };

  /** @type {Record<string, string[]>} */
  const lastListed = { sounds: [], buzzes: [] };

  /**
   * The sounds of the cues that are new in that list. A list that has only now been switched on
   * is of things that are past.
   * @param {"sounds" | "buzzes"} list
   */
  function newIn(list) {
    const cues = document.getElementById("cues");
    const listed = cues?.dataset[list]?.split(" ").filter(Boolean);
    const before = lastListed[list];
    lastListed[list] = listed ?? (cues ? ["off"] : []);
    const fresh = before[0] === "off" ? [] : (listed ?? []).filter((cue) => !before.includes(cue));
    return [...new Set(fresh.map((cue) => cue.split(":")[1]))];
  }

  document.addEventListener("facedown-painted", () => {
    const [sounds, buzzes] = [newIn("sounds"), newIn("buzzes")];
    // A browser allows neither before the first tap.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (buzzes.length) navigator.vibrate?.(12);
    if (!sounds.length || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state === "running" || audio.currentTime === 0)
      for (const part of sounds.flatMap((sound) => SOUNDS[sound] ?? [])) part();
  });

  // Safari lets sound begin only in a tap.
  addEventListener("click", () => audio?.state === "running" || audio?.resume(), true);
})();
