/** No lost work. */

import { deflateRawSync } from "node:zlib";
import { App, EXERCISE, expect, link, mendExercise, mendScratchpad, test } from "./harness";

const MENDED = "All 6 tests pass";
/** Frozen: work saved in version 1 must always open. */
const SAVED_WORK =
  '{"version":1,"changed_at":1800000000000,"basis":"","files":[{"name":"Main.hs","text":"f n = n + 1\\n","role":"Module"}],"tests":[{"text":"f 1 == 2","answer":"None"},{"text":"f 2","answer":{"Wrong":"3"}}],"hints":[],"untyped":false}';
const packed = (text: string) => `#z=${deflateRawSync(text).toString("base64url")}`;

test("work survives a crash", async ({ app, page, context, site }) => {
  await app.open(site);
  await mendScratchpad(app);
  await expect(app.header).toContainText(MENDED);
  const session = await context.newCDPSession(page);
  await Promise.all([
    page.waitForEvent("crash"),
    Promise.race([session.send("Page.crash"), page.waitForEvent("crash")]),
  ]);
  const next = new App(await context.newPage());
  await next.open(site);
  await expect(next.header).toContainText(MENDED);
});

test("two tabs keep each other's edits", async ({ app, context, site }) => {
  const other = new App(await context.newPage());
  await app.open(site);
  await other.open(site);
  await mendScratchpad(app);
  await expect(other.header).toContainText(MENDED);
  await other.addTests("mid 0 0 0 == 0");
  await expect(app.header).toContainText("All 7 tests pass");
});

test("work that a tab never heard about is set aside, not overwritten", async ({ app, page, site }) => {
  await app.open(site);
  await page.evaluate((work) => localStorage.setItem("faultline:work:scratchpad", work), SAVED_WORK);
  await mendScratchpad(app);
  await app.button("More").click();
  await page.getByText("Earlier versions").click();
  await app.button("Restore").click();
  await expect(app.editor).toHaveText("f n = n + 1");
});

test("a full store is reported, and saving resumes once there is room", async ({ app, page, site }) => {
  await app.open(site);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await mendScratchpad(app);
  await expect(app.header).toContainText("Not saving");
  await expect(app.button("Download my files")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await app.retype(1, 0, "!");
  await expect(app.header).toContainText("Saved");
});

test("links open beside saved work, never over it", async ({ app, page, site }) => {
  await app.open(site + link({ exercise: EXERCISE }));
  await app.retype(7, 0, " + 2");
  await app.more("Share a link…");
  const shared = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();
  await app.retype(7, 1, "step");

  await app.open(shared);
  await expect(app.editor).toContainText("size rest + 2");
  await app.retype(7, 0, "0");
  await app.open(site + link({ exercise: EXERCISE }));
  await expect(app.editor).toContainText("size rest + step");
  await expect(page.getByText("has been updated")).toBeHidden();
});

test("an updated exercise is offered, and taking it can be undone", async ({ app, page, site }) => {
  await app.open(site + link({ exercise: EXERCISE }));
  await mendExercise(app);
  const updated = EXERCISE.replace("size [] = 0", "size [] = 0 -- revised").replace('"ab" == 2', '"abc" == 3');
  await app.open(site + link({ exercise: updated }));
  await expect(page.getByText("This exercise has been updated.")).toBeVisible();
  await expect(app.passing).toContainText('size "abc" == 3');
  await app.button("Use the new starting code").click();
  await expect(app.editor).toContainText("-- revised");
  await app.button("Undo").click();
  await expect(app.editor).toContainText("+ step");
});

test("a reset can be undone even after a reload", async ({ app, page, site }) => {
  await app.open(site);
  await mendScratchpad(app);
  await app.more("Reset");
  await app.reload();
  await expect(app.failing).toContainText("mid 2 1 3");
  await app.button("More").click();
  await page.getByText("Earlier versions").click();
  await app.button("Restore").click();
  await expect(app.header).toContainText(MENDED);
});

test("work and links of version 1 open, and later or damaged ones are refused", async ({ app, page, site }) => {
  await app.open(site + packed(`version=1&work=${SAVED_WORK.replaceAll("+", "%2B")}`));
  await expect(app.header).toContainText("1 failing, 1 passing");

  const whole = packed(`module=${"f x = x\n".repeat(9)}g = 1234567`);
  const refused = {
    "later version": packed("version=2"),
    "cut short": whole.slice(0, -6),
    "over 4 MB": packed("a".repeat(9e6)),
  };
  for (const [cause, fragment] of Object.entries(refused)) {
    await page.goto(site + fragment);
    await expect(page.getByRole("main")).toContainText(cause);
  }

  const later = SAVED_WORK.replace('"version":1', '"version":2');
  await page.evaluate((work) => localStorage.setItem("faultline:work:scratchpad", work), later);
  await app.open(site);
  await expect(page.getByText("could not be opened, and has been kept")).toBeVisible();
  await mendScratchpad(app);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(later);
});
