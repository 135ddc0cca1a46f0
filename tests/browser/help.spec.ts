/** Help in steps, up to a fix, and a reference solution as the oracle. */

import { type App, EXERCISE, expect, link, test } from "./harness";

const withFixes = (exercise: string) => exercise.replace("locked:", "help: fix\nlocked:");

async function askForFix(app: App) {
  await app.suspects.first().getByRole("button", { name: "Why?" }).click();
  await app.button("Show a fix").click();
  return app.page.getByRole("dialog");
}

test("the whole ladder: line, expression, explanation, fix, undo", async ({ app, page, site }) => {
  await app.open(site + link({ example: "mid" }));
  await expect(app.failing).toContainText("Generated");
  const first = app.suspects.first();
  await expect(first).toHaveText(/^Line 8/);
  await expect(first.locator("mark")).toHaveText("y");
  await expect(app.button("Show a fix")).toHaveCount(0);

  await first.getByRole("button", { name: "Why?" }).click();
  await expect(first.locator(".reasons")).toContainText(/failing/);
  await app.button("Show a fix").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("heading", { level: 3 })).toHaveText("A fix");
  await expect(dialog.locator(".removed")).toHaveText("8 − then y");
  await expect(dialog.locator(".added")).toHaveText("8 + then x");
  await expect(app.header).toContainText("failing");

  await page.keyboard.press("Enter");
  await expect(app.header).toContainText(/All \d+ tests pass/);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.editor.locator(".cm-line").nth(7)).toHaveText("then y");
  await expect(first).toHaveText(/^Line 8/);
});

test("when fixes disagree, the student's answer becomes a test and settles it", async ({ app, site }) => {
  await app.open(site + link({ module: "both :: Int -> Int -> Int\nboth x y = x - y\n", tests: "both 2 2 == 4" }));
  const dialog = await askForFix(app);
  const input = await dialog.locator(".asking code").innerText();
  const [x = 0, y = 0] = input.match(/\d+/g)?.map(Number) ?? [];
  await dialog.getByLabel("Something else…").fill(String(x * y));
  await app.button("Set").click();
  await expect(dialog.locator(".added")).toHaveText("2 + both x y = x * y");
  await app.button("Apply").click();
  await expect(app.passing).toContainText(`${input} == ${x * y}`);
  await app.button("Undo").click();
  await expect(app.editor).toContainText("x - y");
});

test("a partial fix is called one, and its measures and graph are there", async ({ app, site }) => {
  const module = "larger :: Int -> Int -> Int\nlarger x y = if x < y then x else y\ncode :: Int -> Int\ncode n = n\n";
  const tests = "larger 1 2 == 2\nlarger 5 3 == 5\nlarger 4 4 == 4\ncode 1 == 7919\ncode 2 == 104729";
  await app.open(site + link({ module, tests }));
  const dialog = await askForFix(app);
  await expect(dialog).toContainText(/A partial fix.*2 tests would still fail/);
  await dialog.getByText("How it was found").click();
  await expect(dialog).toContainText(/Density \d.*Depth unknown.*Multiplicity 1/);
  await expect(dialog.getByRole("img").locator("text").first()).toHaveText("1");
});

test("an exercise offers no fix unless its help goes that far", async ({ app, site }) => {
  await app.open(site + link({ exercise: EXERCISE }));
  await app.suspects.first().getByRole("button", { name: "Why?" }).click();
  await expect(app.page.locator(".reasons")).toBeVisible();
  await expect(app.button("Show a fix")).toHaveCount(0);
});

test("with only passing tests, the reference finds a failure and keeps its secrets", async ({ app, page, site }) => {
  const exercise = withFixes(EXERCISE).replace('size "ab" == 2\n', "").replace('"secret" == 6', '"zqzqzq" >= 0');
  await app.open(site + link({ exercise: exercise.replace(">= 0", '== size "qzqzqz"') }));
  await expect(app.failing.getByRole("listitem").first()).toContainText(/Generated.*expected 1 got 0/);
  await expect(app.suspects.first()).toHaveText(/^Line 7/);
  await expect(app.header).toContainText("Marks: 3 of 3");
  const dialog = await askForFix(app);
  await expect(dialog.locator(".added")).toContainText("size rest");
  expect(await page.locator("#root").innerText()).not.toMatch(/zq|qz|foldr/);
});

test("a reference that does not compile is passed over", async ({ app, site }) => {
  await app.open(site + link({ exercise: withFixes(EXERCISE).replace("foldr", "secretFold") }));
  const dialog = await askForFix(app);
  await expect(dialog.locator(".added")).toContainText("size rest");
  await expect(app.errors).toHaveText("No errors");
});

test("a known slip is explained in words, beside the evidence", async ({ app, site }) => {
  const module = "count :: Int -> Int\ncount 0 = 0\ncount n = 1 + count n\n";
  await app.open(site + link({ module, tests: "count 0 == 0\ncount 2 == 2" }));
  await app.suspects.filter({ hasText: "Line 3" }).getByRole("button", { name: "Why?" }).click();
  await expect(app.page.locator(".reasons .explanation")).toContainText("count");
});

test("a suggested input reaches untested code, and waits to be judged", async ({ app, site }) => {
  const module = "sign :: Int -> Int\nsign 0 = 0\nsign _ = 1\n";
  await app.open(site + link({ module, tests: "sign 1 == 1" }));
  await app.button("Suggest tests").click();
  await app.button("Add these, to judge their values").click();
  await expect(app.undecided).toContainText(/sign 0.*gives 0.*Is that right/);
});
