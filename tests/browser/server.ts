/** A static host on loopback. Like most, it sends no CORS headers. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "../../dist");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

type Contents = string | Uint8Array | undefined;
/** Gives the file at a path, which has no leading slash. */
export type Files = (path: string) => Contents | Promise<Contents>;

export interface Server {
  /** With a final slash. */
  url: string;
  stop(): Promise<void>;
}

export async function serve(files: Files, headers: Record<string, string> = {}): Promise<Server> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html").slice(1);
    const contents = await files(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(contents === undefined ? 404 : 200, { "Content-Type": type, ...headers }).end(contents);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () =>
      new Promise((stopped) => {
        server.close(() => stopped());
        server.closeAllConnections();
      }),
  };
}

/** `dist/`, under a path. */
export function distUnder(prefix: string): Files {
  return (path) =>
    path.startsWith(prefix) ? readFile(join(DIST, path.slice(prefix.length))).catch(() => undefined) : undefined;
}
