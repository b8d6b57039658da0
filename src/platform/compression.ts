import { fromUint8Array, toUint8Array } from 'js-base64';
import { ok, refuse } from '../domain/core/result.ts';
import type { Codec } from '../domain/formats/share-link.ts';

/** Input goes in by slices, so that a hostile link is stopped before much of it has expanded. */
const SLICE = 4_096;

function sliced(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, offset + SLICE));
      offset += SLICE;
    },
  });
}

export const deflate: Codec = {
  async compress(text) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
    return fromUint8Array(new Uint8Array(await new Response(stream).arrayBuffer()), true);
  },

  async expand(data, byteLimit) {
    try {
      const reader = sliced(toUint8Array(data))
        .pipeThrough(new DecompressionStream('deflate-raw'))
        .getReader();
      const decoder = new TextDecoder('utf-8', { fatal: true });
      let [text, size] = ['', 0];
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        size += chunk.value.length;
        if (size > byteLimit) {
          await reader.cancel();
          return refuse('tooLarge');
        }
        text += decoder.decode(chunk.value, { stream: true });
      }
      return ok(text + decoder.decode());
    } catch {
      return refuse('altered');
    }
  },
};
