import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: "./",
  worker: { format: "es" },
  build: { outDir: "dist/site", assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
  plugins: [
    VitePWA({
      // src/page/offline.ts registers it.
      injectRegister: false,
      workbox: { globPatterns: ["**/*.{html,js,css,wasm}"], clientsClaim: true, inlineWorkboxRuntime: true },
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
