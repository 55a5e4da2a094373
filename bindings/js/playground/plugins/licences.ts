// Writes licences.txt: graze's own licence, those of the code compiled into graze.wasm, and those of
// the npm packages in every bundle. Vite's own list leaves out the bundles of workers.

import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import license from "rollup-plugin-license";
import type { Plugin } from "vite";

const compiledIn = join(import.meta.dirname, "../../dist/licenses");

export function licences(repository: string): { collect: () => Plugin; write: Plugin } {
  const packages = new Map<string, string>();

  /** The page's build and each worker's need one of these. */
  function collect(): Plugin {
    return license({
      thirdParty(dependencies) {
        for (const { name, version, licenseText } of dependencies) {
          if (licenseText === null) throw new Error(`${String(name)} has no licence file`);
          packages.set(`${String(name)} ${String(version)}`, licenseText);
        }
      },
    }) as Plugin;
  }

  const write: Plugin = {
    name: "licences",
    generateBundle: {
      order: "post",
      handler() {
        const texts = [
          ["graze", readFileSync(join(repository, "LICENSE"), "utf8")],
          ...readdirSync(compiledIn).map((file) => [
            `${parse(file).name}, compiled into graze.wasm`,
            readFileSync(join(compiledIn, file), "utf8"),
          ]),
          ...[...packages].sort(),
        ];
        const sections = texts.map(([title, text]) => `## ${title}\n\n${text.trim()}\n`);
        // The byte order mark tells a browser the encoding, whatever the server says.
        const source = `\uFEFF${sections.join("\n")}`;
        this.emitFile({ type: "asset", fileName: "licences.txt", source });
      },
    },
  };
  return { collect, write };
}
