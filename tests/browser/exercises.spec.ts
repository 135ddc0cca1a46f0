/** An exercise from its author to its student, and the lecture hall. */

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { App, EXERCISE, expect, link, mendExercise, test } from "./harness";

test("author, export, fail, follow the hints, fix, reload: the work is there", async ({ app, page, site }, info) => {
  await app.open(site);
  await app.author(EXERCISE.replace('"ab" == 2', '"ab" == 3'));
  await app.button("Check").click();
  await expect(page.getByRole("dialog")).toContainText('the reference fails size "ab" == 3');
  await page.getByLabel("Exercise text").fill(EXERCISE);
  await app.button("Check").click();
  await expect(page.getByRole("dialog")).toContainText("Ready to export.");

  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  const exported = inflateRawSync(Buffer.from(address.split("#z=")[1] ?? "", "base64url")).toString();
  expect(exported).toContain("=== module Size.hs");
  expect(exported).not.toContain("foldr");
  await expect(page.getByLabel("Embed snippet")).toHaveValue(new RegExp(`^<iframe title="Counting" src="${address}"`));
  const file = info.outputPath("counting.html");
  await writeFile(file, (await app.download(() => app.button("Single HTML file").click())).bytes);

  for (const way of [address, pathToFileURL(file).href]) {
    const student = new App(await page.context().newPage());
    await student.open(way);
    await expect(student.failing.getByRole("listitem")).toHaveText([/size "ab" == 2/, /Hidden test/]);
    expect(await student.page.locator("#root").innerHTML()).not.toContain("secret");
    await expect(student.suspects).toContainText([/^Line 7/]);

    await expect(student.page.getByText("What does each element add?")).toBeHidden();
    await student.button("Show a hint").click();
    await expect(student.page.getByText("What does each element add?")).toBeVisible();
    await student.button("Show another hint").click();
    await mendExercise(student);
    await expect(student.header).toContainText("Marks: 3 of 3");

    await student.reload();
    await expect(student.editor).toContainText("size rest + step");
    await expect(student.page.getByText("Use step.")).toBeVisible();
  }
});

test("a locked definition cannot be edited", async ({ app, page, site }) => {
  await app.open(site + link({ exercise: EXERCISE }));
  await expect(app.editor.locator(".locked")).toHaveText(["step = 1"]);
  await app.retype(3, 0, "0");
  await expect(page.getByText("step is locked")).toBeVisible();
  await expect(app.editor).not.toContainText("step = 10");
});

test("help goes only as far as the exercise allows", async ({ app, page, site }) => {
  const open = (help: string) =>
    app.open(site + link({ exercise: EXERCISE.replace("locked:", `help: ${help}\nlocked:`) }));
  await open("line");
  await expect(app.suspects).toContainText([/^Line 7/]);
  await expect(page.locator(".suspect, .suspects mark, .why")).toHaveCount(0);
  await open("tests");
  await expect(app.failing).toContainText('size "ab"');
  await expect(page.locator(".suspects li, .heat-3")).toHaveCount(0);
  await expect(app.header).not.toContainText("suspect");
});

test("every example in the gallery opens on a failure and a suspect", async ({ app, page, site }) => {
  await app.open(site);
  await app.button("Examples").click();
  const cards = page.locator('.card[href^="#/example="] h3');
  await expect(cards.nth(11)).toBeAttached();
  for (const title of await cards.allTextContents()) {
    await page.getByRole("heading", { name: title, exact: true, level: 3 }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(app.suspects.first()).toHaveText(/^Line \d/);
    await app.button("Examples").click();
  }
});

test("a lecturer reveals tests by keyboard, explains a score, and switches a test off", async ({ app, page, site }) => {
  await app.open(site);
  await page.keyboard.press("Alt+Shift+P");
  await expect(page.locator("html")).toHaveCSS("font-size", "21px");
  await page.keyboard.press("Home");
  await expect(app.suspects).toHaveCount(0);
  for (let revealed = 1; revealed <= 6; revealed++) {
    await page.keyboard.press("ArrowRight");
    await expect(app.matrix.getByRole("columnheader", { name: "Test" })).toHaveCount(revealed);
  }
  await page.getByLabel("Method").selectOption({ label: "Ochiai" });
  await app.matrix.getByRole("button", { name: "0.71" }).click();
  await expect(page.locator(".formula")).toContainText("1 divided by √(1 × (1 + 1)) = 0.71");
  await app.button("Switch off test 1").click();
  await expect(page.locator(".formula")).toContainText("1 divided by √(1 × (1 + 0)) = 1.00");
});

test("the tour is offered once", async ({ app, page, site }) => {
  await app.open(site);
  for (const step of ["Show me how", "Next", "Next", "Next", "Done"]) await app.button(step).click();
  await expect(page.locator(".tour")).toHaveCount(0);
  await app.reload();
  await expect(page.locator(".tour")).toHaveCount(0);
});
