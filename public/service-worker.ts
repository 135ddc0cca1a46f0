/**
 * Serves the site from a cache, so that it works offline.
 *
 * Invariant: a version is used only once all of it is cached, and stays for as long as an open page may need it.
 */

/** Put in front of this script by the build, so each version is a new worker. */
declare const SITE: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const scope = worker.registration.scope;
/** Several copies of the site may share an origin, and so its caches. */
const prefix = `faultline ${scope} `;
const current = prefix + SITE.version;

async function install() {
  const cache = await caches.open(current);
  // Only names with the version in them can be trusted from the browser's own cache.
  const mode = (file: string) => (file.startsWith(SITE.version) ? "default" : "reload");
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: mode(file) })));
  const index = await (await cache.match("index.html"))?.text();
  if (!index?.includes(SITE.version)) throw new Error("The site is in the middle of an update.");
  await worker.skipWaiting();
}

async function respond(request: Request): Promise<Response> {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  address.search = "";
  const cached = (await caches.match(address, { cacheName: current })) ?? (await matchOlder(address));
  // Some hosts redirect `index.html` to its folder, and a browser will not navigate to a redirected response.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

/** A page opened before an update still asks for the files of its own version. */
async function matchOlder(address: URL) {
  const matches = (await olderCaches()).map((cacheName) => caches.match(address, { cacheName }));
  return (await Promise.all(matches)).find((response) => response);
}

/** Caches are listed in the order they were made, and a later one may belong to a version being installed. */
async function olderCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return ours.slice(0, Math.max(0, ours.indexOf(current)));
}

async function dropOlderIfAlone(page: string) {
  await worker.clients.get(page);
  const pages = await worker.clients.matchAll();
  if (pages.every(({ id }) => id === page)) await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderIfAlone(event.resultingClientId));
});
