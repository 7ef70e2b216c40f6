// A few soft notes, made on the spot so that there is no file to load.

import { preferences } from "../core/preferences.js";

/** Each note is `[hertz, start, length]`, in seconds. */
const TUNES = {
  trail: [[196, 0, 0.09]],
  capture: [
    [262, 0, 0.09],
    [392, 0.07, 0.14],
  ],
  scopa: [
    [523, 0, 0.2],
    [659, 0.1, 0.2],
    [784, 0.2, 0.2],
    [1047, 0.3, 0.6],
  ],
  turn: [
    [660, 0, 0.15],
    [880, 0.12, 0.3],
  ],
};
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!preferences.sound) return;
  audio ??= new AudioContext();
  // Until the page has been touched the browser keeps it silent, and notes would pile up.
  if (audio.state !== "running") return void audio.resume().catch(() => {});
  for (const [frequency, start, length] of TUNES[tune]) {
    const at = audio.currentTime + start;
    const [note, fade] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    fade.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(VOLUME, at + 0.008)
      .exponentialRampToValueAtTime(0.001, at + length);
    note.connect(fade).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
