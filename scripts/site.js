import { preview } from "vite";

/** Serves the built site on loopback, under a sub-path, as a static host would. */
export async function serveSite(outDir = "dist/site") {
  const base = "/some/sub-path/";
  const server = await preview({ base, appType: "mpa", logLevel: "silent", build: { outDir }, preview: { port: 0 } });
  return { url: `http://127.0.0.1:${server.httpServer.address().port}${base}`, close: () => server.close() };
}
