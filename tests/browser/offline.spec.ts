/** The page without a network. These run in Firefox too. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { type App, expect, mendScratchpad, test } from "./harness";
import { DIST, distUnder } from "./server";

/** Data.Map is not in the first download. */
async function rankWithLibrary(app: App) {
  await app.setModule("import qualified Data.Map as Map\nmid x y z =\n  Map.size (Map.singleton x (y, z))\n");
  await expect(app.suspects.first()).toContainText("Map.");
  await expect(app.errors).toHaveText("No errors");
}

function isKeptOffline(page: Page) {
  return expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

test("the single file ranks an edited program from file://, with no request", async ({ app, page }) => {
  const address = pathToFileURL(join(DIST, "faultline.html")).href;
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open(address);
  await expect(app.suspects.first()).toHaveText(/^Line 6/);
  await rankWithLibrary(app);
  expect(requests.filter((url) => url !== address && !/^(blob|data|about):/.test(url))).toEqual([]);
});

test("the site works under a sub-path after its server has stopped", async ({ app, page, host }) => {
  const server = await host(distUnder("a/b/"), { "Cache-Control": "no-store" });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open(`${server.url}a/b/`);
  await isKeptOffline(page);
  await server.stop();

  await app.reload();
  await rankWithLibrary(app);
  await app.button("Examples").click();
  await page.getByRole("link", { name: "The middle of three" }).click();
  await expect(page.locator(".brief code").first()).toHaveText("mid x y z");
  expect(requests.filter((url) => !url.startsWith(`${server.url}a/b/`) && !/^(blob|data|about):/.test(url))).toEqual(
    [],
  );
});

test("a new version is offered, and takes over whole with the work kept", async ({ app, page, host }) => {
  // The next version is this one under another name, and the host keeps none of the old files.
  const files = distUnder("");
  const old = String(await files("index.html")).match(/v-[0-9a-f]{12}/)?.[0] as string;
  let version = old;
  const server = await host(async (path) => {
    if (path.startsWith("v-")) return path.startsWith(version) ? files(path.replace(version, old)) : undefined;
    return (await files(path))?.toString().replaceAll(old, version);
  });
  await app.open(server.url);
  await isKeptOffline(page);
  await mendScratchpad(app);

  version = "v-next";
  await app.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version of Faultline is ready.")).toBeVisible();
  await expect(app.header).toContainText("All 6 tests pass");
  await rankWithLibrary(app);

  await app.button("Reload").click();
  await expect(page.locator("script[src]")).toHaveAttribute("src", "v-next/app.js");
  await expect(app.suspects.first()).toContainText("Map.");
});
