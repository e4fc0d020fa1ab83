/** A note: when it starts and how long it lasts in seconds, and the pitch that it glides from and to. */
type Note = [start: number, length: number, fromHz: number, toHz: number, wave: OscillatorType | 'noise'];

const tune = (...pitches: number[]): Note[] =>
  pitches.map((hz, index) => [index * 0.13, 0.35, hz, hz, 'triangle']);

/** The shell's whistle, which lasts until it lands on the board. */
const SHELL: Note = [0, 0.14, 1500, 700, 'sine'];

const SOUNDS = {
  miss: [SHELL, [0.12, 0.16, 240, 760, 'sine'], [0.15, 0.3, 2600, 500, 'noise']],
  hit: [
    SHELL,
    [0.12, 0.06, 5000, 2000, 'noise'],
    [0.12, 0.35, 170, 45, 'triangle'],
    [0.12, 0.45, 1400, 120, 'noise'],
  ],
  // Two blasts, the hull's groan, and its last bubbles.
  sunk: [
    SHELL,
    [0.12, 0.6, 140, 35, 'triangle'],
    [0.12, 0.5, 3000, 150, 'noise'],
    [0.28, 0.9, 1000, 60, 'noise'],
    [0.4, 0.5, 110, 55, 'sawtooth'],
    [0.66, 0.1, 340, 700, 'sine'],
    [0.78, 0.1, 280, 600, 'sine'],
    [0.9, 0.12, 220, 500, 'sine'],
  ],
  radar: [[0, 0.45, 1250, 1200, 'sine']],
  bell: [
    [0, 0.4, 988, 988, 'sine'],
    [0.14, 0.5, 1319, 1319, 'sine'],
  ],
  win: tune(523, 659, 784, 1047),
  loss: tune(392, 330, 262),
} satisfies Record<string, Note[]>;

/** In milliseconds, buzzing and still by turns. The first pause is the shell's fall. */
const VIBRATIONS = { hit: [0, 120, 35], sunk: [0, 120, 60, 90, 140] };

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
  const [noise, filter] = [
    new AudioBufferSourceNode(context, { buffer, loop: true }),
    new BiquadFilterNode(context),
  ];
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

  /** It follows the sound's switch, and waits for a first gesture as the sound does. */
  vibrate(name: keyof typeof VIBRATIONS): void {
    if (
      this.isOn() &&
      this.audio &&
      'vibrate' in navigator &&
      !matchMedia('(prefers-reduced-motion)').matches
    )
      navigator.vibrate(VIBRATIONS[name]);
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
