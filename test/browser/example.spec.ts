// examples/minimal, copied out of the repository and built by its own script, with the repository's packages.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { serveSite } from "../../scripts/site.js";
import { plainGrid } from "../support/plain.js";
import { button, expect, test } from "./support.js";

const TIME = /^[\d.]+ ms$/;

let folder;
let site;

test.describe("the minimal example", { tag: "@full" }, () => {
  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "queens-example-"));
    const filter = (path) => !["node_modules", "build", "dist"].includes(basename(path));
    cpSync("examples/minimal", folder, { recursive: true, filter });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    execSync("npm run build", { cwd: folder });
    site = await serveSite(join(folder, "dist"));
  });

  test.afterAll(async () => {
    await site?.close();
    rmSync(folder, { recursive: true });
  });

  test("counts in both languages, draws the first solutions, and takes a new size while it searches", async ({
    page,
  }) => {
    const search = async (n) => {
      await page.getByRole("spinbutton").fill(String(n));
      await button(page, "Search").click();
    };
    const [answers, grids] = [page.getByRole("status"), page.locator("pre")];
    await page.goto(site.url);
    await search(16);
    await expect(answers).toHaveText(Array(3).fill("Searching…"));
    await search(4);
    await expect(answers).toHaveText(["2", TIME, TIME]);
    await expect(grids).toHaveText([plainGrid([1, 3, 0, 2], 1), plainGrid([2, 0, 3, 1], 2)]);
    await search(10);
    await expect(answers).toHaveText(["724", TIME, TIME]);
    await expect(grids).toHaveCount(12);
    await search(3);
    await expect(answers).toHaveText(["0", TIME, TIME]);
    await expect(grids).toHaveCount(0);
  });

  test("says so if the .wasm file is missing", async ({ page, context }) => {
    await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(site.url);
    await button(page, "Search").click();
    await expect(page.getByRole("status").first()).toContainText("failed");
  });
});
