/** The application's own files. Invariant: each is loaded once, and never from another origin. */

import { fromBase64 } from "./compression";

declare global {
  /** Every asset, gzipped and in Base64. The single file has it inline. */
  var faultlinePack: Record<string, string> | undefined;
}

const folder = (document.currentScript as HTMLScriptElement).src;
export const isSingleFile = folder === "";
/** From `file://` or in a sandboxed frame, where fetching fails but classic scripts load. */
export const hasNoOrigin = origin === "null";

const pack = isSingleFile ? Promise.resolve() : hasNoOrigin ? loadScript("pack.js") : undefined;
const loaded = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export function asset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  let bytes = loaded.get(name);
  if (!bytes) {
    bytes = read(name);
    loaded.set(name, bytes);
    bytes.catch(() => loaded.delete(name));
  }
  return bytes;
}

export function assets(names: string[]) {
  return Promise.all(names.map(asset));
}

async function read(name: string) {
  const response = pack ? await pack.then(() => unpack(name)) : await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${name}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function unpack(name: string) {
  const packed = globalThis.faultlinePack?.[name];
  if (packed === undefined) throw new Error(`This copy lacks ${name}.`);
  return new Response(new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export function loadScript(name: string) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(name, folder).href;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${name} could not be loaded.`));
    document.head.append(script);
  });
}
