/** Whatever a link, an exercise, a program or a file name holds stays text. */

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, link, test } from "./harness";

const MARKUP = "</title></script><img src=x onerror=alert(1)><script>alert(1)</script>";

const EXERCISE = `faultline exercise 1
title: title ${MARKUP}

=== brief
brief ${MARKUP}

[a link](javascript:alert(1)) ![a picture](picture.png)

=== module M.hs
f :: Int -> String
f 0 = "value ${MARKUP}"
f _ = error "crash ${MARKUP}"

=== question question ${MARKUP}

=== tests
f 0 == "test ${MARKUP}"
f 1 == ""

=== hint
hint ${MARKUP}
`;

async function expectText(page: Page, fields: string[]) {
  for (const field of fields) await expect(page.locator("#root")).toContainText(`${field} ${MARKUP}`);
  await expect(page.locator('img, #root script, [href^="javascript"], [onerror]')).toHaveCount(0);
}

test("in an exercise, and in its export", async ({ app, page, site }, info) => {
  await app.open(site);
  await app.author(EXERCISE);
  const snippet = await page.getByLabel("Embed snippet").inputValue();
  const file = info.outputPath("export.html");
  await writeFile(file, (await app.download(() => app.button("Single HTML file").click())).bytes);

  for (const address of [site + link({ exercise: EXERCISE }), pathToFileURL(file).href]) {
    await app.open(address);
    await app.button("Show a hint").click();
    await expectText(page, ["title", "brief", "value", "crash", "question", "test", "hint"]);
    await expect(page).toHaveTitle(`title ${MARKUP} · Faultline`);
  }
  const parse = (html: string) =>
    [...new DOMParser().parseFromString(html, "text/html").body.children].map((it) => it.getAttribute("title"));
  expect(await page.evaluate(parse, snippet)).toEqual([`title ${MARKUP}`]);
});

test("in a file's name, an error, and a link's fields", async ({ app, page, site }) => {
  await app.open(site + link({ module: `n :: Int\nn = "error ${MARKUP}"\n`, tests: `"own ${MARKUP}"`, theme: MARKUP }));
  await app.button("More").click();
  const name = `file ${MARKUP}.hs`;
  await page
    .getByLabel("Open files…")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from("module A where") });
  await expectText(page, ["file", "own"]);
  await page.goto(site + link({ example: `example ${MARKUP}` }));
  await expectText(page, ["example"]);
});
