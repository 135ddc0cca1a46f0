/** Files that the page hands to its user. */

import { strToU8, zipSync } from "fflate";
import { isSingleFile } from "./assets";

/** The document before anything was drawn in it. */
const pristine = isSingleFile ? (document.documentElement.cloneNode(true) as HTMLElement) : undefined;

export function download(name: string, contents: string | Uint8Array<ArrayBuffer>) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function zip(files: [name: string, text: string][]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
}

/** The single file, set to open `link`. Going through the DOM keeps the title and the link from becoming markup. */
export async function exportedPage(title: string, link: string): Promise<string> {
  const titleTag = Object.assign(document.createElement("title"), { textContent: title });
  const linkTag = Object.assign(document.createElement("meta"), { name: "faultline-link", content: link });
  const page = pristine ? `<!doctype html>${pristine.outerHTML}` : await fetchSingleFile();
  return page
    .replace(/<meta name="faultline-link"[^>]*>/, () => linkTag.outerHTML)
    .replace(/<title>[^<]*<\/title>/, () => titleTag.outerHTML);
}

async function fetchSingleFile() {
  const response = await fetch("faultline.html");
  if (!response.ok) throw new Error(`The site answered ${response.status} for faultline.html.`);
  return response.text();
}
