/** Decompressing the application's files. The build makes this the body of `faultlineUnpacker`. */

import { XzReadableStream } from "xz-decompress";

declare global {
  /** It depends on nothing around it, so its text runs in a worker too, and the decoder is downloaded once. */
  function faultlineUnpacker(): typeof unpack;
}

export async function unpack(packed: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const source = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(packed);
      stream.close();
    },
  });
  return new Uint8Array(await new Response(new XzReadableStream(source)).arrayBuffer());
}
