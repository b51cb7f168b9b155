type Bytes = Uint8Array<ArrayBuffer>;

/** In the alphabet that is safe in a URL, without padding. */
export function encodeBase64(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function decodeBase64(text: string): Bytes {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

async function collect(stream: ReadableStream): Promise<Bytes> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The zlib format, whose checksum shows up a changed or missing character. */
export function deflate(text: string): Promise<Bytes> {
  return collect(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')));
}

export function inflate(bytes: Bytes, maxBytes = Infinity): Promise<Bytes> {
  let size = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxBytes) throw new RangeError('too large');
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return collect(stream.pipeThrough(limit));
}
