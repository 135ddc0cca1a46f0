/** Exercises inside a course site on another origin, and inside a SCORM system. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import MarkdownIt from "markdown-it";
import { App, EXERCISE, expect, link, mendExercise, test } from "./harness";
import { distUnder } from "./server";

interface Message {
  subject: string;
  height?: number;
  score?: number;
  state?: unknown;
}

declare global {
  /** What the host page has been sent. */
  var received: Message[];
  var scores: Record<string, number>;
  /** The state that the host page hands back. */
  var kept: unknown;
  var API: { cmi: { core: { score: { raw: string }; lesson_status: string }; suspend_data: string } };
}

const HOST_SCRIPT = `
  received = []; scores = {};
  addEventListener("faultline-score", (event) => { scores[event.target.id] = event.detail.score; });
  addEventListener("message", ({ data, source }) => {
    received.push(data);
    if (data.subject === "SPLICE.getState" && window.kept) {
      source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state: kept }, "*");
    }
  });`;

function course(body: string, others: Record<string, string> = {}) {
  const index = `<!doctype html><meta charset="utf-8"><script src="host.js"></script>${body}`;
  return (path: string) => ({ "index.html": index, "host.js": HOST_SCRIPT, ...others })[path];
}

const inside = (page: Page, frame: string) => new App(page, page.frameLocator(frame));
const lastReport = (page: Page) =>
  page.evaluate(() => received.findLast((message) => message.subject === "SPLICE.reportScoreAndState"));

async function expectEveryPaneInView(app: App) {
  for (const pane of [app.editor, app.matrix, app.suspects.first(), app.failing, app.passing]) {
    await expect(pane).toBeInViewport();
  }
  const overflow = (root: Element) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
  await expect.poll(() => app.root.locator("html").evaluate(overflow)).toEqual([0, 0]);
}

test("20 exercises load as they come near, keep apart, and report heights and scores", async ({ page, host, site }) => {
  const ids = Array.from({ length: 20 }, (_, index) => `e${index}`);
  const elements = ids.map((id) => `<faultline-exercise id="${id}" src="size.exercise"></faultline-exercise>`);
  const style = "<style>body { width: 700px } * { color: red !important }</style>";
  const body = `${style}<script src="${site}embed.js"></script>${elements.join("")}`;
  await page.goto((await host(course(body, { "size.exercise": EXERCISE }))).url);
  const [first, second, last] = ["e0", "e1", "e19"].map((id) => inside(page, `#${id} iframe`)) as [App, App, App];

  await first.ranked();
  await expectEveryPaneInView(first);
  await expect(first.editor).not.toHaveCSS("color", "rgb(255, 0, 0)");
  expect(await page.locator("iframe").count()).toBeLessThan(5);
  await mendExercise(first);
  await expect.poll(() => page.evaluate(() => scores)).toEqual({ e0: 1 });

  for (const id of ids) {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    await expect(inside(page, `#${id} iframe`).header).toContainText(id === "e0" ? "Marks: 3" : "Marks: 1");
  }
  await last.addTests('size "a" == 1');
  await expect.poll(() => page.evaluate(() => scores)).toEqual({ e0: 1, e19: 1 / 3 });
  const height = async () => (await page.locator("#e19 iframe").boundingBox())?.height ?? 0;
  const before = await height();
  await last.retype(7, 0, "\n".repeat(8));
  await expect.poll(height).toBeGreaterThan(before);

  await page.reload();
  await page.locator("#e0").scrollIntoViewIfNeeded();
  await expect(first.editor).toContainText("+ step");
  await page.locator("#e1").scrollIntoViewIfNeeded();
  await expect(second.header).toContainText("Marks: 1");
});

test("a sandboxed frame says it is not saving, and the host keeps its score and state", async ({
  page,
  host,
  site,
}) => {
  const source = site + link({ exercise: EXERCISE });
  const frame = `<iframe sandbox="allow-scripts" src="${source}" width="700" height="560"></iframe>`;
  await page.goto((await host(course(frame))).url);
  const app = inside(page, "iframe");
  await app.ranked();
  await expectEveryPaneInView(app);
  await expect(app.header).toContainText("Not saving");
  await expect(app.root.getByRole("strong")).toHaveText("length");
  const resize = { subject: "lti.frameResize", height: expect.any(Number) };
  expect(await page.evaluate(() => received)).toEqual(
    expect.arrayContaining([resize, expect.stringContaining('"subject":"lti.frameResize"')]),
  );
  expect(await lastReport(page)).toBeUndefined();

  await mendExercise(app);
  await expect.poll(async () => (await lastReport(page))?.score).toBe(1);
  await page.addInitScript((state) => Object.assign(globalThis, { kept: state }), (await lastReport(page))?.state);
  await page.reload();
  await expect(app.editor).toContainText("+ step");
});

test("the documented recipes work under a strict content security policy", async ({ page, host }) => {
  const policy = [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self' blob:",
    "img-src 'self' data:",
  ].join("; ");
  const manual = await readFile(join(import.meta.dirname, "../../docs/embedding.md"), "utf8");
  const recipes = [...manual.matchAll(/```(html|markdown)\n(.*?)```/gs)].filter(([, , text]) =>
    text?.includes("/faultline/"),
  );
  expect(recipes.length).toBeGreaterThan(2);

  for (const [, language, text = ""] of recipes) {
    const body = language === "html" ? text : new MarkdownIt({ html: true }).render(text);
    const pages = course(body, { "sorting.exercise": EXERCISE });
    const server = await host((path) => pages(path) ?? distUnder("faultline/")(path), {
      "Content-Security-Policy": policy,
    });
    await page.goto(server.url);
    const app = inside(page, "iframe");
    await expect(app.suspects.first()).toHaveText(/^Line \d/);
    await expect(app.errors).toHaveText("No errors");
  }
});

test("an exported SCORM package reports to scorm-again, and resumes from it", async ({ app, page, host, site }) => {
  await app.open(site);
  await app.author(EXERCISE);
  const files = unzipSync((await app.download(() => app.button("SCORM 1.2 zip").click())).bytes);
  const launched = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("resource")?.getAttribute("href"),
    strFromU8(files["imsmanifest.xml"] as Uint8Array),
  );
  const runtime = await readFile(join(import.meta.dirname, "node_modules/scorm-again/dist/scorm12.min.js"));
  const launch = async (suspendData: string) => {
    const cmi = JSON.stringify({ core: { student_id: "s1" }, suspend_data: suspendData });
    const index = `<script src="runtime.js"></script><script>API = new Scorm12API({}); API.loadFromJSON(${cmi}, "cmi")</script>
      <iframe src="package/${launched}" width="900" height="700"></iframe>`;
    // Each launch has an origin of its own, so nothing comes back from the browser's storage.
    const system = await host((path) => ({ "index.html": index, "runtime.js": runtime })[path] ?? files[path.slice(8)]);
    await page.goto(system.url);
  };
  const student = inside(page, "iframe");
  const result = () => page.evaluate(() => [API.cmi.core.score.raw, API.cmi.core.lesson_status]);

  await launch("");
  await student.retype(7, 0, " ");
  await expect.poll(result).toEqual(["33.33", "incomplete"]);
  await mendExercise(student);
  await expect.poll(result).toEqual(["100", "passed"]);

  await launch(await page.evaluate(() => API.cmi.suspend_data));
  await expect(student.editor).toContainText("+ step");
});
