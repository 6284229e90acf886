// Builds the page into dist/site/.

import { readFileSync, readdirSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { withoutSentences } from "./vite.worker.config.ts";

/** The folders and files of src/ whose code the first view never runs. */
const LATER_FOLDERS = [
  "cli",
  "library",
  "worker/node",
  "formats/puzzle",
  "formats/one-board",
  ...["count/checkpoint/merge", "count/checkpoint/verify", "count/sampled-total", "list/file", "list/sample"].map(
    (name) => `features/${name}`,
  ),
  ...["examples", "request"].map((name) => `page/download/${name}`),
  ...["approximate", "check", "compare", "count/cluster", "solve", "trace"].map((name) => `features/${name}`),
  ...["board", "check", "compare", "large", "watch"].map((name) => `page/${name}`),
];
const isLater = (path) =>
  LATER_FOLDERS.some((folder) => path.replaceAll("\\", "/").replace(/\.ts$/, "/").startsWith(`${folder}/`));

/** The entries of a catalog whose key the other folders name: in quotes, or by its start, as in `n_${noun}`. */
function firstEntriesOf(catalog) {
  const code = readdirSync("src", { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !isLater(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .join("\n");
  const starts = Array.from(code.matchAll(/`(\w+_)\$\{/g), ([, start]) => start);
  const isNamed = (key) => code.includes(`"${key}"`) || starts.some((start) => key.startsWith(start));
  return Object.entries(catalog).filter(([key]) => isNamed(key));
}

// The page starts with the English that its first view can say. src/page/language.ts fetches the rest with a view.
const firstSentences = () => ({
  name: "first-sentences",
  enforce: "pre",
  resolveId: (id, importer) => (id === "#messages/en" && importer.includes("/src/text/") ? "\0first-sentences" : null),
  async load(id) {
    if (id !== "\0first-sentences") return null;
    const catalog = await import(pathToFileURL("dist/messages/messages/en.js").href);
    return firstEntriesOf(catalog)
      .map(([key, sentence]) => `export const ${key} = ${sentence};`)
      .join("\n");
  },
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find((chunk) => chunk.isEntry);
    const modules = [entry, ...entry.imports.map((name) => bundle[name])].flatMap((it) => Object.entries(it.modules));
    const [stray] =
      modules.find(([id, { renderedLength }]) => renderedLength > 0 && isLater(relative("src", id))) ?? [];
    if (stray) this.error(`The first view runs ${stray}, but lacks its sentences. Take it out of LATER_FOLDERS.`);
  },
});

const PAGE_MESSAGE = /\/page-messages\/messages\/([a-z]\w*)\.js(\?chinese)?$/;
/** The start of a compiled message, up to where it has found its language. */
const MESSAGE_HEAD = /\(\((\w+)[^)]*\) => \{[^]*?const locale = .*getLocale\(\)/;
const pageMessages = () =>
  readdirSync("dist/page-messages/messages").flatMap((file) => /^([a-z]\w*)\.js$/.exec(file)?.[1] ?? []);

// Each of the page's own messages is compiled with both languages. This builds it once for each, and puts the Chinese
// one in the catalog that src/page/language.ts fetches before it switches to Chinese.
const chineseOnDemand = (names) => ({
  name: "chinese-on-demand",
  enforce: "pre",
  resolveId: (id) => (id === "virtual:chinese" ? "\0chinese" : null),
  load: (id) => (id === "\0chinese" ? "export const chinese = [];" : null),
  transform(code, id) {
    const importTable = 'import { chinese } from "virtual:chinese";';
    if (id.endsWith("/dist/messages/messages/zh-Hans.js")) {
      const imports = names.map(
        (name) => `import { ${name} as page_${name} } from "../../page-messages/messages/${name}.js?chinese";`,
      );
      return [importTable, ...imports, code, `chinese.push(${names.map((name) => `page_${name}`)});`].join("\n");
    }
    const [, name, isChinese] = PAGE_MESSAGE.exec(id) ?? [];
    if (!name) return null;
    if (!MESSAGE_HEAD.test(code)) this.error(`${id} is not compiled in the way that chinese-on-demand expects.`);
    if (isChinese) return code.replace(MESSAGE_HEAD, '(($1) => { const locale = "zh-Hans";');
    const head = `(($1) => { if (getLocale() !== "en") return chinese[${names.indexOf(name)}]($1); const locale = "en";`;
    return [importTable, code.replace(MESSAGE_HEAD, head)].join("\n");
  },
});

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: "./",
  worker: { format: "es", plugins: () => [withoutSentences()] },
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  preview: { host: "127.0.0.1" },
  plugins: [
    firstSentences(),
    chineseOnDemand(pageMessages()),
    VitePWA({
      // src/page/offline.ts registers it.
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Other pages may be hosted beside this one, and are not its to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Queens",
        short_name: "Queens",
        description: "Count, list, watch and check the solutions of the n-queens problem.",
        theme_color: "#14665a",
        background_color: "#f6f4ee",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
