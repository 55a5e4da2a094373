import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setting } from "./support.js";

function read(path: string): string {
  return readFileSync(join(setting("GRAZE_ROOT"), path), "utf8");
}

for (const page of ["README.md", "docs/javascript.md", "bindings/js/README.md"]) {
  await test(`each sample in ${page} prints what its comments say`, () => {
    const samples = [...read(page).matchAll(/```js\n(.*?)```/gs)];
    assert.notEqual(samples.length, 0);
    for (const [, input] of samples) {
      const said = [...input.matchAll(/console\.log.*\/\/ (.*\n)/g)].map((match) => match[1]);
      assert.equal(
        execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }),
        said.join(""),
      );
    }
  });
}

await test("the package has the library's version, and no dependency", () => {
  const numbers = [
    ...read("core/include/graze/version.h").matchAll(/#define GRAZE_VERSION_\w+ (\d+)/g),
  ];
  const manifest = JSON.parse(readFileSync("node_modules/graze2d/package.json", "utf8")) as Record<
    string,
    unknown
  >;
  assert.equal(manifest.version, numbers.map((match) => match[1]).join("."));
  assert.equal(manifest.dependencies, undefined);
});
