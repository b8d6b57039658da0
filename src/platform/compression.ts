import { ok, refuse } from '../domain/core/result.ts';
import type { Codec } from '../domain/formats/share-link.ts';

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Input goes in by slices, so that a hostile link is stopped before much of it has expanded. */
const SLICE = 4_096;

function sliced(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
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
    return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
  },

  async expand(data, byteLimit) {
    try {
      const reader = sliced(fromBase64Url(data))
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
