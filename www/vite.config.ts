import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { licenceNotices } from "./build/licences.ts";
import { runtimes } from "./build/runtimes.ts";

const notices = licenceNotices();
const site = process.env.BLIZZARD_URL?.replace(/\/?$/, "/") ?? "";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  build: {
    target: "es2023",
    modulePreload: {
      polyfill: false,
      // The page fetches every other chunk itself, so their names need no room in the first load.
      resolveDependencies: (file, imports) => (/\b(en|ko)-/.test(file) ? imports : []),
    },
    // By this list the page fetches a chunk before it imports it: see ui/on-demand.ts.
    manifest: "chunks.json",
    // What the first screen needs compresses better as one file.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "first", tags: ["$initial"] }] } },
    },
    // The editor is one large piece, fetched on demand.
    chunkSizeWarningLimit: 800,
  },
  worker: { format: "es", plugins: () => [notices.collect()] },
  plugins: [
    {
      // Chat programs fetch a link's picture only from a whole address.
      name: "link-preview",
      transformIndexHtml: () => [
        {
          tag: "meta",
          attrs: { property: "og:image", content: `${site}preview.png` },
          injectTo: "head",
        },
      ],
    },
    runtimes(),
    notices.collect(),
    notices.emit(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      // The runtimes are not listed: the page stores them itself, once they are fetched.
      workbox: {
        globPatterns: ["index.html", "chunks.json", "assets/*"],
        // The judge is about as large as the default allows.
        maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
