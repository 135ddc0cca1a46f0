/** Looking into a run, through each view. */

import { type App, EXERCISE, expect, link, test } from "./harness";

const module = `double :: Int -> Int
double n = n + 2

total :: [Int] -> Int
total [] = 0
total (x : xs) = double x + total xs
`;

async function lookInto(app: App, address: string, view?: string) {
  await app.open(address);
  await app.button("Look into test 1").click();
  if (view) await app.run.getByLabel("View").selectOption({ label: view });
}

const TOTAL = link({ module, tests: "total [3, 5] == 16" });

test("pointing at an expression shows its values, which follow an edit", async ({ app, site }) => {
  await lookInto(app, site + TOTAL);
  await expect(app.run).toContainText("Point at an expression");
  await app.editor.locator(".cm-line").nth(5).getByText("xs").last().hover();
  await expect(app.run).toContainText(/xs had 2 values.*\[5\].*\[\]/);
  await expect(app.editor.locator(".traced")).toHaveText("xs");

  await app.retype(2, 1, "n");
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.run).toContainText(/n had 2 values.*double 3.*double 5/);
  await app.button("Close the run").click();
  await expect(app.editor.locator(".traced")).toHaveCount(0);
});

test("a suspect leads to its values, and a hidden test never opens", async ({ app, site }) => {
  await app.open(site + link({ exercise: EXERCISE }));
  await expect(app.failing.getByRole("listitem").filter({ hasText: "Hidden test" }).locator(".look")).toHaveCount(0);
  await app.suspects.first().getByRole("button", { name: "Why?" }).click();
  await app.button("See its values").click();
  await expect(app.run).toContainText(/size "ab" == 2.*in size "b"/);

  await app.open(site + link({ exercise: EXERCISE.replace("locked:", "help: expression\nlocked:") }));
  await expect(app.page.locator(".look")).toHaveCount(0);
});

test("a crash opens on the calls that led to it", async ({ app, site }) => {
  await lookInto(app, site + link({ module: module.replace("total [] = 0\n", ""), tests: "total [3] == 6" }));
  await expect(app.run).toContainText(/led to the crash.*total \[3\].*total \[\]/);
  await app.button("All calls").click();
  await expect(app.run).toContainText("double 3 = 5");
});

test("guided debugging ends at the faulty equation, and its answers are tests until undone", async ({ app, site }) => {
  await lookInto(app, site + TOTAL, "Guided debugging");
  const answer = async () => {
    const question = app.run.locator(".entry", { hasText: /^Is .* right\?/ });
    const text = await question.innerText();
    await app.run.getByRole("button", { name: text.includes("total [] = 0") ? "Right" : "Wrong" }).click();
    await expect(app.run).not.toContainText(text);
  };
  await answer();
  await expect(app.page.locator(".tests li")).toHaveCount(2);
  await app.run.getByRole("button", { name: "Undo" }).click();
  await expect(app.page.locator(".tests li")).toHaveCount(1);

  do await answer();
  while (!(await app.run.innerText()).includes("The fault is"));
  await expect(app.run).toContainText("The fault is in this equation of double");
  await expect(app.failing).toContainText(/double \d/);
});

test("the stepper goes forward and back from the keyboard", async ({ app, page, site }) => {
  await lookInto(app, site + TOTAL, "Steps");
  await app.button("Forward").press("Enter");
  await expect(app.run).toContainText("Step 1 of");
  await expect(app.editor.locator(".traced").first()).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(app.run).toContainText("Step 2 of");
  await app.button("Back").click();
  await expect(app.run).toContainText("Step 1 of");
});

test("the test box answers :type, which counts as no test", async ({ app, site }) => {
  await app.open(site + link({ module, tests: "double 2 == 4\ntotal [2] == 4" }));
  await app.addTests(":type map double");
  await expect(app.undecided).toContainText("map double :: [Int] -> [Int]");
  await expect(app.undecided.locator(".note")).not.toContainText("Skipped");
  await expect(app.header.getByRole("status")).toHaveText("All 2 tests pass");
});
