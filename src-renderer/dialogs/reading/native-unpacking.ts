/// <reference lib="esnext.typedarrays" />
import { checkUnpackedSize } from '@shared/blueprint/strings/inflate-string';
import { InputError } from '@shared/input-error';
import { decodeText, standsAt, type RawText } from '@shared/input/raw-text';
import { LIMITS } from '@shared/limits';
import type { OnProgress } from '@shared/progress';

const PIECE_BYTES = 16_384;

/** A piece at a time, so that the limit is checked before much more than it is unpacked. */
function piecesOf(
  packed: Uint8Array<ArrayBuffer>,
  onProgress: OnProgress,
): ReadableStream<BufferSource> {
  let read = 0;
  return new ReadableStream({
    pull(stream): void {
      if (read >= packed.length) return stream.close();
      onProgress(read / packed.length);
      stream.enqueue(packed.subarray(read, (read += PIECE_BYTES)));
    },
  });
}

/**
 * The JSON of a text that is one sound string and nothing else, as the game writes it. The browser
 * unpacks that faster than we can. Anything else is left to `readInput`, which can say what is wrong.
 */
export async function unpackNatively(
  text: RawText,
  onProgress: OnProgress,
): Promise<Uint8Array | undefined> {
  if (!standsAt(text, 0, '0e')) return undefined;
  try {
    const packed = Uint8Array.fromBase64(decodeText(text.subarray(1)));
    const unpacked = piecesOf(packed, onProgress).pipeThrough(new DecompressionStream('deflate'));
    // Only what is filled takes memory.
    const json = new Uint8Array(LIMITS.inflatedBytes);
    let size = 0;
    for await (const piece of unpacked) {
      checkUnpackedSize(size + piece.length);
      json.set(piece, size);
      size += piece.length;
    }
    return json.subarray(0, size);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}
