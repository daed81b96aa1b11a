import type { Sound } from "./protocol.js";

const SAMPLE_RATE = 44_100;

let audio: AudioContext | undefined;

// A page may make no sound until it has been touched.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

function start(context: AudioContext, buffer: AudioBuffer, gain: number): void {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}

export function play({ volume, samples, file }: Sound): void {
  const context = audio;
  if (context?.state !== "running") return;
  if (samples.length > 0) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    start(context, buffer, volume);
  }
  if (file.byteLength > 0) context.decodeAudioData(file).then((buffer) => start(context, buffer, volume), console.warn);
}
