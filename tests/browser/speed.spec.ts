/** Timings of the page, for `cargo xtask speed`. They are printed, never asserted, and are no part of the tests. */

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { type App, link, test } from "./harness";
import { DIST } from "./server";

const FAULTS = process.env.FAULTS ?? "../faults";
const MOST_CASES = 70;
const LIST = '[aria-label="Suspects"]';

test.describe.configure({ mode: "serial", timeout: 900_000 });

function percentile(values: number[], share: number) {
  const sorted = values.toSorted((one, other) => one - other);
  return Math.round(sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)] ?? Number.NaN);
}

/** Types a space, and gives the milliseconds from the key to the first ranking and, if asked, to the next. */
async function edit(page: Page, untilRefined: boolean) {
  const timing = await page.evaluateHandle(
    ([selector, untilRefined]) => {
      const list = document.querySelector(selector) as HTMLElement;
      let [start, first, firstText] = [0, 0, ""];
      document.addEventListener("keydown", (event) => (start = event.timeStamp), { capture: true, once: true });
      const done = new Promise<[number, number]>((resolve) => {
        const observer = new MutationObserver((changes) => {
          const now = performance.now() - start;
          if (!first && changes.some((change) => change.attributeName) && list.ariaBusy === "false") {
            [first, firstText] = [now, list.textContent];
          }
          if (first && (!untilRefined || list.textContent !== firstText)) {
            observer.disconnect();
            resolve([first, now]);
          }
        });
        observer.observe(list, { attributeFilter: ["aria-busy"], characterData: true, childList: true, subtree: true });
        setTimeout(() => resolve([first, Number.NaN]), 10_000);
      });
      return { done };
    },
    [LIST, untilRefined] as const,
  );
  await page.keyboard.press("Space");
  return timing.evaluate(({ done }) => done);
}

async function openAtEnd(app: App, address: string) {
  await app.open(address);
  // The whole engine takes over while a user would be reading.
  await app.page.waitForTimeout(1500);
  await app.editor.press("ControlOrMeta+End");
}

/** The renderers' own memory in megabytes, workers included. It needs Linux. */
async function memory(page: Page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const statuses = processes
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFile(`/proc/${id}/status`, "utf8"));
  const sizes = (await Promise.all(statuses)).map((status) => Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]) / 1024);
  return Math.round(Math.max(...sizes));
}

/** Milliseconds from asking for the address to its first ranking. Nothing polls the page, which would slow it. */
async function opening(browser: Browser, address: string) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript(() => {
      const watch = (changes: MutationRecord[]) => {
        if (changes.some(({ target }) => (target as Element).ariaBusy === "false")) console.log(performance.now());
      };
      new MutationObserver(watch).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    });
    // The browser is still setting up the new window.
    await new Promise((rested) => setTimeout(rested, 1000));
    const [message] = await Promise.all([page.waitForEvent("console"), page.goto(address)]);
    times.push(Number(message.text()));
    await page.close();
  }
  return `median ${percentile(times, 0.5)} ms, best ${percentile(times, 0)} ms`;
}

test("opening with an empty cache @speed", async ({ browser, site }) => {
  console.log(`Opening to first ranking: ${await opening(browser, site)}`);
});

test("an edit of each fault case @speed", async ({ app, site }) => {
  const [openers, firsts, refined]: [number[], number[], number[]] = [[], [], []];
  await openAtEnd(app, site);
  const folders = (await readdir(FAULTS, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  for (const { name } of folders.slice(0, MOST_CASES)) {
    const read = (file: string) => readFile(`${FAULTS}/${name}/${file}`, "utf8");
    if (JSON.parse(await read("case.json")).kind === "diverge") continue;
    await app.page.goto(site + link({ module: await read("Buggy.hs"), tests: await read("tests.txt") }));
    await app.page.waitForTimeout(400);
    await app.ranked();
    await app.editor.press("ControlOrMeta+End");
    openers.push((await edit(app.page, true))[0]);
    const [first, second] = await edit(app.page, true);
    firsts.push(first);
    refined.push(second);
  }
  console.log(
    `Edit to first ranking: median ${percentile(firsts, 0.5)} ms, 95th percentile ${percentile(firsts, 0.95)} ms`,
  );
  console.log(`The same for the first edit of a newly opened case: median ${percentile(openers, 0.5)} ms`);
  console.log(`Edit to refined ranking: median ${percentile(refined, 0.5)} ms, longest ${percentile(refined, 1)} ms`);
});

test("2,000 lines and 500 tests @speed", async ({ app, browser, site }) => {
  const sum = (n: number) =>
    `f${n} :: [Int] -> Int\nf${n} [] = ${Number(n === 77)}\nf${n} (x:xs)\n  | x > 0 = x + f${n} xs\n  | otherwise = ${n}\n`;
  const module = Array.from({ length: 400 }, (_, n) => sum(n)).join("");
  const tests = Array.from({ length: 500 }, (_, n) => `f${n % 400} [1, ${n + 1}] == ${n + 2}`).join("\n");
  console.log(`2,000 lines: opening to first ranking: ${await opening(browser, site + link({ module, tests }))}`);
  await openAtEnd(app, site + link({ module, tests }));
  const tasks = await app.page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  const times = [];
  for (let round = 0; round < 7; round++) times.push((await edit(app.page, false))[0]);
  await app.matrix.hover({ position: { x: 5, y: 5 }, force: true });
  for (let round = 0; round < 30; round++) await app.page.mouse.wheel(round % 2 ? 200 : 0, round % 2 ? 0 : -600);
  const longest = Math.max(...(await tasks.jsonValue()));
  console.log(
    `2,000 lines: first ranking in ${percentile(times, 0.5)} ms; longest task over 50 ms: ${longest || "none"}`,
  );
});

test("memory over 1,000 edits @speed", async ({ app, site }) => {
  await openAtEnd(app, site);
  const sizes = [await memory(app.page)];
  for (let round = 1; round <= 1000; round++) {
    await edit(app.page, false);
    if (round % 250 === 0) sizes.push(await memory(app.page));
  }
  console.log(`Memory at the start and after each 250 edits: ${sizes.join(", ")} MB`);
});

test("memory over the gallery @speed", async ({ app, page, site }) => {
  await app.open(site);
  const sizes = [];
  for (const file of await readdir(join(DIST, "exercises"))) {
    await page.goto(site + link({ example: file.replace(/^\d+-|\.exercise$/g, "") }));
    await page.waitForTimeout(3000);
    sizes.push(await memory(page));
  }
  console.log(`Memory as each example is opened in turn: ${sizes.join(", ")} MB`);
});
