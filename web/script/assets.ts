/** The application's own files. Invariant: each is fetched once, and never from another origin. */

import { fromBase64 } from "./compression";

/** Set by the build. */
declare const HAS_FIRST_ENGINE: boolean;

declare global {
  /** Every asset, compressed and in Base64. The single file has it inline. */
  var faultlinePack: Record<string, string> | undefined;
}

const folder = (document.currentScript as HTMLScriptElement).src;
export const isSingleFile = folder === "";
/** From `file://` or in a sandboxed frame, where fetching fails but classic scripts load. */
export const hasNoOrigin = origin === "null";

/** The single file and `pack.js` hold the whole engine already, and a quick build makes no other. */
export const hasFirstEngine = HAS_FIRST_ENGINE && !isSingleFile && !hasNoOrigin;

const pack = isSingleFile ? Promise.resolve() : hasNoOrigin ? loadScript("pack.js") : undefined;
const unpack = faultlineUnpacker();
const loaded = new Map<string, Promise<Uint8Array>>();

/** Still compressed. */
export function packedAsset(name: string): Promise<Uint8Array> {
  const packed = loaded.get(name) ?? read(`${name}.xz`);
  loaded.set(name, packed);
  packed.catch(() => loaded.delete(name));
  return packed;
}

export async function asset(name: string) {
  return unpack(await packedAsset(name));
}

export function assets(names: string[]) {
  return Promise.all(names.map(asset));
}

async function read(name: string) {
  if (pack) return pack.then(() => fromPack(name));
  const response = await fetch(new URL(name, folder));
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${name}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function fromPack(name: string) {
  const packed = globalThis.faultlinePack?.[name];
  if (packed === undefined) throw new Error(`This copy lacks ${name}.`);
  return fromBase64(packed);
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
