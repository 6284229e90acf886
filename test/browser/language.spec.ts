import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, test } from "./support.js";

test.use({ locale: "zh-CN" });

const NAMES =
  /Queens|English|Nauck|Delete|TypeScript|Web[A-Z]\w+|WASM|SIMD|JSON|gzip|split(-gpu)?|(arrays|bits)-\w+|--\w+ \w+/g;

async function expectChinese(page, awaited) {
  await expect(page.getByText(awaited).first()).toBeVisible();
  const texts = await page.evaluate(() =>
    [document.title].concat(
      ...[...document.body.querySelectorAll(":not(noscript, [translate=no])")].map((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue ?? ""),
        ...["aria-label", "aria-valuetext", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
      ]),
    ),
  );
  expect([
    ...new Set(texts.filter((text) => /[A-Za-z]?[a-z]{3}|\b(of|is|to)\b/.test(text.replace(NAMES, "")))),
  ]).toEqual([]);
}

test("every view is in Chinese for a Chinese browser", async ({ page }) => {
  await page.goto("#/solutions?n=8");
  await button(page, "下载…").click();
  await page.getByLabel("用 gzip 压缩").check();
  await expectChinese(page, "空间足够");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const [address, awaited] of [
    ["solutions?n=0", "太小"],
    ["solutions?n=3", "无解"],
    ["solutions?n=8&at=99", "没有第 99 个解"],
    ["solutions?n=22&show=page", "根据本机抽样"],
    ["solutions?n=20", "还需"],
    ["watch?n=6&step=368", "这是第 1 个解"],
    ["watch?n=4&step=5&by=column", "尝试第 1 列第 1 行"],
    ["watch?n=4&step=6", "沿主对角线"],
    ["watch?n=4&step=8", "放下皇后"],
    ["watch?n=4&step=17", "已无格可试"],
    ["watch?n=4&step=138", "搜索结束"],
    ["watch?n=4&mode=slideshow", "最后一个"],
    ["board?n=8&queens=a1,h8&blocks=c2", "在同一副对角线"],
    ["board?n=21", "生成热力图"],
    ["board?n=1000", "第 0 至 999 行"],
    ["board?n=8&queens=b4", "每个空格上的数字"],
  ]) {
    await page.goto(`#/${address}`);
    await expectChinese(page, awaited);
  }
  await button(page, "提示").click();
  await expectChinese(page, "可以得到解");
  await button(page, "显示第一种").click();
  await expectChinese(page, "第 1 种补全");
  await page.goto("#/check");
  await button(page, "试试示例").click();
  await expectChinese(page, "10 个解中遗漏了 7 个");
  await page.goto("#/compare?from=7&to=13");
  await button(page, "开始对比").click();
  await expectChinese(page, "略去");
});

test("users' text is left alone, and the switch is remembered", async ({ page }) => {
  await page.goto("#/check");
  await page.getByRole("textbox", { name: "你的程序输出了什么？" }).fill("Solutions\n1 3 0 2");
  await expect(page.locator("code")).toHaveText("Solutions");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await button(page, "English").click();
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("1 valid");
  await page.reload();
  await expect(page).toHaveTitle(/^Check/);
});
