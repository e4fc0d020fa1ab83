/** A note: when it starts and how long it lasts in seconds, and the pitch that it glides from and to. */
type Note = [start: number, length: number, fromHz: number, toHz: number, wave: OscillatorType | 'noise'];

const tune = (...pitches: number[]): Note[] =>
  pitches.map((hz, index) => [index * 0.13, 0.35, hz, hz, 'triangle']);

const SOUNDS = {
  miss: [
    [0, 0.16, 240, 760, 'sine'],
    [0.04, 0.25, 1800, 500, 'noise'],
  ],
  hit: [
    [0, 0.28, 150, 45, 'triangle'],
    [0, 0.3, 1100, 120, 'noise'],
  ],
  sunk: [
    [0, 0.45, 120, 35, 'triangle'],
    [0, 0.45, 900, 80, 'noise'],
    [0.25, 0.1, 300, 620, 'sine'],
    [0.36, 0.1, 240, 520, 'sine'],
  ],
  radar: [[0, 0.45, 1250, 1200, 'sine']],
  bell: [
    [0, 0.4, 988, 988, 'sine'],
    [0.14, 0.5, 1319, 1319, 'sine'],
  ],
  win: tune(523, 659, 784, 1047),
  loss: tune(392, 330, 262),
} satisfies Record<string, Note[]>;

function source(context: AudioContext, wave: Note[4]): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const [noise, filter] = [new AudioBufferSourceNode(context, { buffer }), new BiquadFilterNode(context)];
  return [noise, noise.connect(filter), filter.frequency];
}

export class Sound {
  private audio: AudioContext | undefined;

  constructor(private readonly isOn: () => boolean) {}

  /** Browsers let a page make sound only from a click or a key on, so the app calls this on each. */
  wake(): void {
    if (!this.isOn() || typeof AudioContext === 'undefined') return;
    this.audio ??= new AudioContext();
    if (this.audio.state !== 'running') void this.audio.resume();
  }

  play(name: keyof typeof SOUNDS, delaySeconds = 0): void {
    if (!this.isOn() || !this.audio) return;
    for (const [start, length, fromHz, toHz, wave] of SOUNDS[name]) {
      const at = this.audio.currentTime + delaySeconds + start;
      const [origin, output, pitch] = source(this.audio, wave);
      const volume = new GainNode(this.audio, { gain: 0 });
      pitch.setValueAtTime(fromHz, at).exponentialRampToValueAtTime(toHz, at + length);
      volume.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(0.22, at + 0.01)
        .exponentialRampToValueAtTime(0.001, at + length);
      output.connect(volume).connect(this.audio.destination);
      origin.start(at);
      origin.stop(at + length);
    }
  }
}
