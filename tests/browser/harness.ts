/** What every browser test uses: servers, and the page as its user knows it, by roles and names. */

import { readFile } from "node:fs/promises";
import { test as base, expect, type FrameLocator, type Page } from "@playwright/test";
import { distUnder, type Files, type Server, serve } from "./server";

export { expect };

interface Fixtures {
  /** Starts a server that stops with the test. */
  host: (files: Files, headers?: Record<string, string>) => Promise<Server>;
  /** The address of `dist/`, which is under a sub-path. */
  site: string;
  app: App;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (files, headers) => {
      const server = await serve(files, headers);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  site: async ({ host }, use) => use(`${(await host(distUnder("course/tools/"))).url}course/tools/`),
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  app: ({ page }, use) => use(new App(page)),
});

export class App {
  constructor(
    readonly page: Page,
    readonly root: Page | FrameLocator = page,
  ) {}

  get editor() {
    return this.root.getByRole("textbox", { name: "Module" });
  }

  get failing() {
    return this.root.getByRole("region", { name: "Failing tests" });
  }

  get passing() {
    return this.root.getByRole("region", { name: "Passing tests" });
  }

  get undecided() {
    return this.root.getByRole("region", { name: "New tests" });
  }

  get run() {
    return this.root.getByRole("region", { name: "Run", exact: true });
  }

  get errors() {
    return this.root.getByRole("region", { name: "Errors" });
  }

  get matrix() {
    return this.root.getByRole("table", { name: "Coverage matrix" });
  }

  get ranking() {
    return this.root.getByRole("list", { name: "Suspects" });
  }

  get suspects() {
    return this.ranking.getByRole("listitem");
  }

  get header() {
    return this.root.getByRole("banner");
  }

  button(name: string) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async open(address: string) {
    // Otherwise an address that differs only after `#` would find the last task still on show.
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.ranked();
  }

  async reload() {
    await this.page.reload();
    await this.ranked();
  }

  async ranked() {
    await expect(this.ranking).toHaveAttribute("aria-busy", "false");
  }

  async more(action: string) {
    await this.button("More").click();
    await this.root.getByRole("dialog").getByRole("button", { name: action, exact: true }).click();
  }

  async addTests(text: string) {
    const box = this.root.getByRole("textbox", { name: "Add a test" });
    await box.fill(text);
    await box.press("Enter");
  }

  /** Types over the last characters of a line. */
  async retype(line: number, erased: number, text: string) {
    await this.editor.press("ControlOrMeta+Home");
    const keys = [...Array(line - 1).fill("ArrowDown"), "End", ...Array(erased).fill("Shift+ArrowLeft")];
    for (const key of keys) await this.page.keyboard.press(key);
    await this.page.keyboard.type(text);
  }

  async setModule(text: string) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async download(action: () => Promise<void>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Opens author mode on this text. */
  async author(text: string) {
    await this.more("Make an exercise…");
    await this.root.getByRole("textbox", { name: "Exercise text" }).fill(text);
  }
}

export function link(fields: Record<string, string>) {
  const pairs = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `#${pairs.join("&")}`;
}

/** One passing test of three, and the fault at the end of line 7. */
export const EXERCISE = `faultline exercise 1
title: Counting
locked: step

=== brief
\`size\` should give the **length** of a list.

=== module Size.hs
module Size where

step = 1

size :: [a] -> Int
size [] = 0
size (_ : rest) = size rest

=== question size
marks: 3

=== tests
size "" == 0
size "ab" == 2

=== hidden tests
size "secret" == 6

=== hint
What does each element add?

=== hint
Use \`step\`.

=== reference Size.hs
module Size where

step = 1

size :: [a] -> Int
size = foldr (const (+ step)) 0
`;

export const mendExercise = (app: App) => app.retype(7, 0, " + step");
/** The scratchpad opens on `mid`, with `y` for `x` on line 6. */
export const mendScratchpad = (app: App) => app.retype(6, 1, "x");
