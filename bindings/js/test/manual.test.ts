import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read, samplesIn } from "./samples.js";

for (const page of ["README.md", "docs/javascript.md", "bindings/js/README.md"]) {
  await test(`each sample in ${page} prints what its comments say`, () => {
    for (const { code: input, printed } of samplesIn(page)) {
      assert.equal(
        execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }),
        printed.map((line) => `${line}\n`).join(""),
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
