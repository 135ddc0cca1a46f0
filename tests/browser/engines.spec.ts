/** The whole engine takes over from the first, which is all that the first ranking waits for. */

import { expect, link, mendScratchpad, test } from "./harness";
import { distUnder, type Files, type Server } from "./server";

/** Without this, the service worker would fetch the whole engine for the page. */
test.use({ serviceWorkers: "block" });

const files = distUnder("");
const isWhole = (path: string) => path.includes("whole-engine");

/** A host that keeps the whole engine back until it is released. */
async function withholding(host: (files: Files) => Promise<Server>) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  return { server: await host((path) => (isWhole(path) ? released.then(() => files(path)) : files(path))), release };
}

test("the first engine ranks edits alone, and what was asked meanwhile is answered", async ({ app, page, host }) => {
  const { server, release } = await withholding(host);
  await app.open(server.url + link({ module: "square x = x * x\n", tests: "square 3 == 9" }));
  await app.retype(1, 3, "+ x");
  await expect(app.suspects).toHaveText([/^Line 1/]);
  await expect(page.getByText("by coverage alone")).toBeVisible();
  await app.more("Show as S, K and I…");

  release();
  await expect(page.getByRole("dialog").locator("pre")).toContainText("S (S (K (+)) I) I");
  await expect(page.getByText("by coverage alone")).toHaveCount(0);
  await expect(app.suspects).toHaveText([/^Line 1/]);
});

test("if the whole engine cannot be fetched, the page works on and tries again", async ({ app, page, host }) => {
  let isDown = true;
  const server = await host((path) => (isDown && isWhole(path) ? undefined : files(path)));
  await app.open(server.url);
  await expect(page.getByText("by coverage alone")).toBeVisible();
  await mendScratchpad(app);
  await expect(app.header).toContainText("All 6 tests pass");

  isDown = false;
  await app.retype(6, 1, "z");
  await expect(app.suspects.first()).toHaveText(/^Line 6/);
  await expect(page.getByText("by coverage alone")).toHaveCount(0);
});

test("the suspect under the pointer stays there when the ranking is refined", async ({ app, page, host }) => {
  const { server, release } = await withholding(host);
  const module =
    'shout :: String -> String\nshout text = loud text\nloud :: String -> String\nloud text = text ++ "?"\n';
  await app.open(server.url + link({ module, tests: 'shout "a" == "a!"\nshout "" == "!"' }));
  await expect(app.suspects).toHaveText([/^Line 2 tied/, /^Line 4 tied/]);
  await app.suspects.first().hover();
  const before = await app.suspects.first().boundingBox();

  release();
  await expect(app.suspects).toHaveText([/^Line 2 2nd/, /^Line 4 most suspicious/]);
  expect(await app.suspects.first().boundingBox()).toEqual(before);
  await page.mouse.move(0, 0);
  await expect(app.suspects).toHaveText([/^Line 4/, /^Line 2/]);
});

test("a worker that a runaway test has filled is replaced once the test is mended", async ({ app, page, site }) => {
  await app.open(site + link({ module: "f :: Int -> Int\nf n = 1 + f n\n", tests: "f 1 == 2" }));
  await expect(app.failing).toContainText(/Loops|Did not finish/, { timeout: 90_000 });
  await app.editor.getByText("1").hover();
  await expect(page.locator(".cm-tooltip")).toContainText("Int");
  const closed = page.workers()[0]?.waitForEvent("close");
  await app.retype(2, 3, "1");
  expect(await closed).toBeDefined();
  await app.addTests("f 5 == 2");
  await expect(app.header).toContainText("All 2 tests pass");
});
