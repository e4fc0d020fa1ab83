/** Far longer than the largest position. The rest of a longer line is dropped, so memory stays bounded. */
export const MAX_LINE = 1_000_000;

/** Notepad and PowerShell save UTF-16. Without its mark, the zero half of the first letter gives it away. */
function decoderFor([first, second]: Uint8Array): InstanceType<typeof TextDecoder> {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be');
  return new TextDecoder();
}

/** A whole file as text, without its byte-order mark. */
export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);

async function* decodeStream(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let head: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < 2) continue;
    decoder = decoderFor(head);
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : decodeText(head);
}

/** Each line that is not blank, trimmed, as soon as it ends, whatever the encoding and line ending. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const filled = (lines: string[]): string[] =>
    lines.map((line) => line.slice(0, MAX_LINE).trim()).filter((line) => line !== '');
  let unfinished = '';
  for await (const text of decodeStream(input)) {
    const lines = (unfinished + text).split(/[\r\n]/);
    unfinished = lines.pop()?.slice(0, MAX_LINE) ?? '';
    yield* filled(lines);
  }
  yield* filled([unfinished]);
}

/** A reader that has had enough, such as `head`, is no error. */
export function stopWhenUnread(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });
}

/** Resolves once the text is handed over, so that a slow reader holds the writer back. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
