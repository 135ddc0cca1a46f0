/** WCAG 2.2 AA in every view and theme, and the keyboard alone. */

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { type App, EXERCISE, expect, link, mendScratchpad, test } from "./harness";

async function audit(page: Page, view: string) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })()`);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const run = (runOnly: string[]) =>
    (globalThis as unknown as { axe: typeof axe }).axe.run({ runOnly, preload: false });
  const { violations } = await page.evaluate(run, tags);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, view).toEqual([]);
}

async function auditEveryView(app: App, site: string, theme: string) {
  const { page } = app;
  await app.open(site + link({ theme }));
  await audit(page, "first visit");
  await app.addTests("mid 1 1 1");
  await app.button("Switch off test 2").click();
  await app.suspects.first().getByRole("button", { name: "Why?" }).click();
  await expect(app.button("Right")).toBeVisible();
  await audit(page, "reasons, and a question");
  await app.button("Show a fix").click();
  await page.getByText("How it was found").click();
  await audit(page, "a fix");
  await page.keyboard.press("Escape");
  await app.button("See its values").click();
  await app.run.getByLabel("View").selectOption({ label: "Steps" });
  await app.button("Forward").click();
  await audit(page, "a run");
  await app.button("Close the run").click();
  await app.retype(4, 0, " )");
  await expect(app.errors).toContainText("Error");
  await audit(page, "stale");
  await app.more("Reset");
  await mendScratchpad(app);
  await app.button("Remove test 1").click();
  await expect(app.header).toContainText("All 5 tests pass");
  await audit(page, "all pass, with a notice");

  await app.open(site + link({ exercise: EXERCISE, theme }));
  await app.button("Show a hint").click();
  await audit(page, "exercise");
  await app.button("More").click();
  await audit(page, "more");
  await app.button("Close").click();
  for (const dialog of ["Examples…", "Share a link…", "Show as S, K and I…", "Make an exercise…"]) {
    await app.more(dialog);
    await expect(page.getByRole("dialog").locator('[href^="#/example"], input, pre').first()).toBeAttached();
    await audit(page, dialog);
    await page.keyboard.press("Escape");
  }
  await app.more("Presentation mode");
  await audit(page, "presenting");
  await page.goto(site + link({ version: "0" }));
  await expect(page.getByText("could not be opened")).toBeVisible();
  await audit(page, "broken link");
}

for (const theme of ["light", "dark", "contrast"]) {
  test(`axe finds nothing in the ${theme} theme`, ({ app, site }) => auditEveryView(app, site, theme));
}

test("axe finds nothing on a phone, and nothing scrolls sideways", async ({ app, page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open(site + link({ exercise: EXERCISE }));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await auditEveryView(app, site, "system");
});

test("Tab goes through the editor to every pane, and results are announced", async ({ app, page, site }) => {
  await app.open(site);
  await expect(app.header.getByRole("status")).toHaveText("1 failing, 5 passing. First suspect: line 6.");
  const stops = [
    app.editor,
    app.suspects.first().getByRole("button", { name: "Why?" }),
    app.failing.getByRole("textbox"),
  ];
  for (const stop of [...stops, page.getByLabel("Add a test")]) {
    for (let presses = 0; presses < 40 && !(await stop.evaluate((it) => it === document.activeElement)); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(stop).toBeFocused();
  }
  await page.keyboard.type("mid 9 1 10 == 9\n");
  await expect(app.header.getByRole("status")).toContainText("2 failing");

  await app.button("More").press("Enter");
  await page.keyboard.press("Escape");
  await expect(app.button("More")).toBeFocused();
});
