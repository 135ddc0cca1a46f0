/** The main job: edit, and watch the tests, the matrix and the ranking follow. */

import { type App, expect, link, mendScratchpad, test } from "./harness";

const MID = `module Main where
  mid x y z = if y < z
    then if x < y
      then y
      else if x < z
        then x
        else z
    else if x > y
      then y
      else if x > z
        then x
        else z
`;
const MID_TESTS = "mid 3 3 5 == 3\nmid 1 2 3 == 2\nmid 3 2 1 == 2\nmid 5 5 5 == 5\nmid 5 3 4 == 4\nmid 2 1 3 == 2";

function expectScores(app: App, scores: [line: number, score: string][]) {
  return expect(app.suspects).toHaveText(scores.map(([line, score]) => new RegExp(`^Line ${line} .*${score}`)));
}

async function chooseMethod(app: App, method: string) {
  await app.button("More").click();
  await app.page.getByRole("dialog").getByLabel("Method").selectOption({ label: method });
  await app.button("Close").click();
}

test("the paper's second mid gets the paper's scores, and typing the fix clears them", async ({ app, site }) => {
  await app.open(site + link({ module: MID.replace("then x", "then y"), tests: MID_TESTS }));
  await chooseMethod(app, "Ochiai");
  await expectScores(app, [
    [6, "0.71"],
    [5, "0.58"],
    [3, "0.50"],
    [2, "0.41"],
  ]);
  await chooseMethod(app, "Tarantula");
  await expectScores(app, [
    [6, "0.83"],
    [5, "0.71"],
    [3, "0.63"],
    [2, "0.50"],
  ]);
  await expect(app.failing).toContainText(/mid 2 1 3 == 2.*expected 2 got 1/);

  await app.retype(6, 1, "x");
  await expect(app.passing).toContainText("mid 2 1 3 == 2");
  await expect(app.failing.getByRole("listitem")).toHaveCount(0);
  await expect(app.suspects).toHaveCount(0);
  await expect(app.header.getByRole("status")).toHaveText("All 6 tests pass");
  await expect(app.page.locator(".untested")).toHaveText([/^Line 11/]);
});

test("the paper's first mid shows its ties as ties", async ({ app, site }) => {
  await app.open(site + link({ module: MID.replace("y < z", "y < z - 1"), tests: MID_TESTS }));
  await chooseMethod(app, "Ochiai");
  await expectScores(app, [
    [8, "0.71"],
    [2, "0.58"],
    [9, "0.50"],
    [10, "0.50"],
    [12, "0.50"],
  ]);
  await expect(app.suspects.filter({ hasText: "tied for 3rd" })).toHaveCount(3);
});

test("runaway tests fail with their cause, a deep one gives its value, and typing goes on", async ({ app, site }) => {
  await app.open(site);
  await app.addTests("length [1..]\nlet x = x + 1 in x\nfoldr (+) 0 [1..1000000]");
  await mendScratchpad(app);
  await expect(app.passing).toContainText("mid 2 1 3 == 2");
  const row = (text: string) => app.failing.getByRole("listitem").filter({ hasText: text });
  await expect(row("let x")).toContainText("Loops.");
  await expect(app.undecided).toContainText("500000500000");
  await expect(row("length [1..]")).toContainText(/Did not finish|Loops/, { timeout: 90_000 });
});

test("a syntax error leaves the last results, marked stale", async ({ app, site }) => {
  await app.open(site);
  await app.retype(12, 0, " )");
  await expect(app.errors).toContainText(/Error\s*Line 12/);
  await expect(app.header).toContainText("out of date");
  await expect(app.suspects.first()).toHaveText(/^Line 6/);
  await app.page.keyboard.press("Backspace");
  await expect(app.errors).toHaveText("No errors");
});

test("nesting at and past the parser's limit gets an answer", async ({ app, site }) => {
  const nested = (depth: number) => `f = ${"(".repeat(depth)}1${")".repeat(depth)}\n`;
  await app.open(site + link({ module: nested(150), tests: "f == 1" }));
  await expect(app.passing).toContainText("f == 1");
  await app.setModule(nested(5000));
  await expect(app.errors).toContainText("Line 1");
});

test("an ill-typed module runs anyway when asked, and is not called a success", async ({ app, site }) => {
  await app.open(site + link({ module: "half :: Int -> Int\nhalf n = n / 2\n", tests: "half 4 == 2" }));
  await expect(app.failing).toContainText("Cannot run");
  await app.errors.getByLabel("Run anyway").check();
  await expect(app.passing).toContainText("half 4 == 2");
  await expect(app.header).toContainText("Ran despite errors");
});

test("a bare expression is asked about, and asked about again when its value changes", async ({ app, site }) => {
  await app.open(site + link({ module: "double n = n + 2\n" }));
  await app.addTests("double 5");
  await expect(app.undecided).toContainText("gives 7");
  await app.button("Wrong").click();
  await expect(app.failing).toContainText("double 5");
  await app.retype(1, 1, "n");
  await expect(app.undecided).toContainText("gives 10");
  await app.page.getByLabel("It should be…").fill("10");
  await app.button("Set").click();
  await expect(app.passing).toContainText("double 5 == 10");
});

test("a link's passing and failing expressions are answers", async ({ app, site }) => {
  await app.open(site + link({ module: "f 0 = 0\nf n = n\n", pass: "f 0", fail: "f 1" }));
  await expect(app.passing).toContainText("f 0");
  await expect(app.suspects.first()).toHaveText(/^Line 2/);
});

test("a test changes panes only once the cursor has left it", async ({ app, site }) => {
  await app.open(site);
  const text = app.failing.getByRole("textbox", { name: "Edit this test" });
  await text.press("End");
  await text.press("Backspace");
  await text.press("1");
  await expect(app.header).toContainText("All 6 tests pass");
  await expect(text).toBeFocused();
  await text.press("Enter");
  await expect(app.passing).toContainText("mid 2 1 3 == 1");
});

test("tests group by function, and open on the first real failure", async ({ app, site }) => {
  const module = "later n = undefined\ninc n = n + 2\ndec n = n - 2\n";
  await app.open(site + link({ module, tests: "later 1 == 'a'\ninc 1 == 2\ndec 1 == 0" }));
  await expect(app.header).toContainText("2 failing, 1 not written yet");
  await expect(app.suspects.first()).toHaveText(/^Line 2/);
  await app.page.getByLabel("Focus on").selectOption({ label: "dec" });
  await expect(app.suspects.first()).toHaveText(/^Line 3/);
});

test("pointing at a test or a line lights up the other", async ({ app, site }) => {
  await app.open(site);
  await app.failing.getByRole("listitem").hover();
  await expect(app.editor.locator(".lit")).toHaveText([/^mid/, /x < y/, /x < z/, /then y/]);
  await app.suspects.first().hover();
  await expect(app.page.locator(".tests .lit .text")).toHaveText(["mid 2 1 3 == 2", "mid 3 3 5 == 3"]);
  await expect(app.matrix.locator("thead .lit")).toHaveCount(2);
});

test("the pointer shows a type, and a definition its combinators", async ({ app, site }) => {
  await app.open(site + link({ module: 'square :: Int -> Int\nsquare x = x * x\npair = ("😀😀", True)\n' }));
  await app.editor.getByText("True").hover();
  await expect(app.page.locator(".cm-tooltip")).toContainText("Bool");
  await app.more("Show as S, K and I…");
  await expect(app.page.getByRole("dialog").locator("pre")).toContainText("S (S (K (*)) I) I");
});

test("with 2,000 lines and 500 tests, only what is near view is drawn, level with its line", async ({ app, site }) => {
  const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
  const module = numbers(1000).map((n) => `f${n} 0 = ${n}\nf${n} x = x + ${n}\n`);
  const tests = numbers(500).map((n) => `f${2 * n} 1 == ${n === 1 ? 0 : 2 * n + 1}`);
  await app.open(site + link({ module: module.join(""), tests: tests.join("\n") }));
  await expect(app.header).toContainText("1 failing, 499 passing");

  await app.editor.press("ControlOrMeta+End");
  const row = app.matrix.locator('[data-line="2000"]');
  const line = app.editor.getByText("f1000 x = x + 1000");
  await expect(row).toBeInViewport();
  await expect.poll(async () => (await row.boundingBox())?.y).toBe((await line.boundingBox())?.y);
  await app.matrix.hover({ position: { x: 100, y: 51_800 } });
  await app.page.mouse.wheel(20_000, 0);
  await expect(row.getByTitle("Test 500 ran this line 1 time")).toBeInViewport();
  expect(await app.matrix.locator("td").count()).toBeLessThan(2000);
});

test("a filter narrows the suspects and counts what is left, and the spectrum downloads", async ({
  app,
  page,
  site,
}) => {
  await app.open(site);
  await chooseMethod(app, "Ochiai");
  await app.button("More").click();
  await page.getByText("Level, filter and spectrum").click();
  await page.getByLabel("Filter", { exact: true }).fill("rOchiai >");
  await expect(page.locator(".finding.fail")).toBeVisible();
  await page.getByLabel("Filter", { exact: true }).fill("rOchiai > 0.7");
  await expect(page.getByRole("dialog")).toContainText(/The filter keeps 1 of \d+ expressions/);
  const { bytes } = await app.download(() => app.button("Download the spectrum").click());
  expect(bytes.toString()).toContain("mid 2 1 3 == 2");
  await app.button("Close").click();
  await expect(app.suspects).toHaveText([/^Line 6/]);
});
