export interface ServerEvent {
  id: string;
  data: string;
}

/** Until the stream ends. A heartbeat gives undefined, and half an event gives nothing. */
export async function readEvents(
  body: ReadableStream<Uint8Array>,
  onEvent: (event: ServerEvent | undefined) => void,
): Promise<void> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const blocks = (rest + decoder.decode(read.value, { stream: true })).split('\n\n');
    rest = blocks.pop() ?? '';
    onEvent(undefined);
    for (const block of blocks) {
      const [, id, data] = /^id: ([^\n]*)\ndata: ([^\n]*)$/.exec(block) ?? [];
      if (id && data) onEvent({ id, data });
    }
  }
}
