import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const FONTS = ["@fontsource-variable/figtree", "@fontsource/roboto-slab"];

/** The fonts' licences must travel with them, and Vite's own list covers only scripts. */
const fontLicences = {
  name: "font-licences",
  generateBundle() {
    const texts = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, "utf8"));
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [fontLicences],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no inline fonts.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
  },
});
