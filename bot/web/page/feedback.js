// Sounds and haptics. The sounds are synthesised, so there is nothing to download.

/** @import { Haptic } from "./bridge.js" */

/**
 * @typedef {object} Cue
 * @property {number} [knock] The pitch of a knock, in hertz.
 * @property {number[]} [notes] The pitches of a chime, in order.
 * @property {number} volume
 * @property {Haptic} [haptic]
 */

import { haptic, isVisible } from "./bridge.js";
import { recall, remember } from "./storage.js";

/** @satisfies {Record<string, Cue>} */
const CUES = {
  select: { knock: 3200, volume: 0.25, haptic: "select" },
  draw: { knock: 1500, volume: 0.3 },
  tile: { knock: 2100, volume: 1 },
  card: { knock: 900, volume: 0.6 },
  move: { knock: 2100, volume: 1, haptic: "light" },
  claim: { knock: 1300, notes: [392, 523], volume: 0.8, haptic: "heavy" },
  turn: { notes: [659, 880], volume: 0.5, haptic: "light" },
  tick: { notes: [1175], volume: 0.25 },
  count: { notes: [784], volume: 0.3 },
  win: { notes: [523, 659, 784, 1047], volume: 0.7, haptic: "success" },
  lose: { notes: [440, 392, 330], volume: 0.4 },
  error: { notes: [196], volume: 0.5, haptic: "error" },
};
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | null} */
let audio = null;

// A browser allows sound only after a touch or a key.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!isOn("sound")) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

/** @param {"sound" | "haptics"} kind */
export function isOn(kind) {
  return recall(kind) !== "off";
}

/**
 * @param {"sound" | "haptics"} kind
 * @param {boolean} on
 */
export function turn(kind, on) {
  remember(kind, on ? "on" : "off");
}

/**
 * Plays the sound of an event, and lets it be felt, as far as the player wants either.
 * @param {keyof typeof CUES} name
 */
export function cue(name) {
  /** @type {Cue} */
  const { knock, notes = [], volume, haptic: felt } = CUES[name];
  if (!isVisible()) return;
  if (felt && isOn("haptics")) haptic(felt);
  if (!audio || !isOn("sound")) return;
  if (knock) playKnock(audio, knock, volume);
  for (const [index, pitch] of notes.entries()) playNote(audio, pitch, index * NOTE_SECONDS, volume / 3);
}

/**
 * A burst of noise that rings at one pitch, like a tile on a table.
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} volume
 */
function playKnock(context, frequency, volume) {
  const buffer = context.createBuffer(1, context.sampleRate / 12, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const ring = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 4 });
  noise.connect(ring).connect(fading(context, 0, 0.08, volume * 2));
  noise.start();
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} delay
 * @param {number} volume
 */
function playNote(context, frequency, delay, volume) {
  const note = new OscillatorNode(context, { type: "triangle", frequency });
  note.connect(fading(context, delay, 0.35, volume));
  note.start(context.currentTime + delay);
  note.stop(context.currentTime + delay + 0.35);
}

/**
 * A way to the speaker that starts at a volume and dies away.
 * @param {AudioContext} context
 * @param {number} delay
 * @param {number} seconds
 * @param {number} volume
 */
function fading(context, delay, seconds, volume) {
  const node = new GainNode(context);
  node.gain.setValueAtTime(volume, context.currentTime + delay);
  node.gain.exponentialRampToValueAtTime(0.001, context.currentTime + delay + seconds);
  node.connect(context.destination);
  return node;
}
