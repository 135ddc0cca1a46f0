/** An author puts a bug into correct code, and asks what the tests would miss. */

import { expect, link, test } from "./harness";

const module = "sign :: Int -> Int\nsign n\n  | n < 0 = -1\n  | n > 10 = 2\n  | otherwise = 1\n";
const tests = "sign (-3) == -1\nsign 4 == 1\nsign 50 == 2";

test("a seeded bug fails a test, makes an exercise with a reference, and can be undone", async ({
  app,
  page,
  site,
}) => {
  await app.open(site + link({ module, tests }));
  await app.more("Seed a bug");
  await expect(app.suspects.first()).toHaveText(/^Line \d/);
  await app.more("Make an exercise…");
  expect(await page.getByLabel("Exercise text").inputValue()).toContain(`=== reference Main.hs\n${module}`);
  await app.button("Close").click();
  await app.button("Undo").click();
  await expect(app.header).toContainText("All 3 tests pass");
  await expect(app.editor).toHaveText(module.replaceAll("\n", ""));
});

test("the bugs that the tests would miss are listed, once every test passes", async ({ app, page, site }) => {
  await app.open(site + link({ module, tests }));
  await app.more("Which bugs would my tests miss?");
  await expect(page.getByRole("dialog")).toContainText(/The tests notice \d+ of the \d+.*Line 4: .*n >= 10/);
  await app.button("Close").click();
  await app.addTests("sign 0 == 0");
  await app.more("Which bugs would my tests miss?");
  await expect(page.getByRole("dialog")).toContainText("passes all its tests");
});
