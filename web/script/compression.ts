/** Text in few characters that are safe in an address: raw DEFLATE, then Base64url. */

import { deflateSync, Inflate, strToU8 } from "fflate";

const LIMIT_IN_MEGABYTES = 4;
/** DEFLATE expands at most about a thousandfold, so this bounds the work done past the limit. */
const CHUNK = 1024;

export function compress(text: string): string {
  const binary = Array.from(deflateSync(strToU8(text)), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if `packed` is damaged or too large. */
export function expand(packed: string): string {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  const inflater = new Inflate((part, isLast) => {
    text += decoder.decode(part, { stream: !isLast });
    if (text.length > LIMIT_IN_MEGABYTES * 1e6) throw new Error(`it holds over ${LIMIT_IN_MEGABYTES} MB`);
  });
  for (let start = 0; start < bytes.length; start += CHUNK) {
    inflater.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length);
  }
  return text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
