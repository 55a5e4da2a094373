// Makes one HTML file that runs a scene with no server: the stage, graze and the code are inside.

import { fetchBlob, toBase64 } from "../files.js";
import { runtimeFiles } from "../stage/runtime-files.js";
import stageStyle from "../styles/stage.css?inline";
import themeStyle from "../styles/theme.css?inline";
// The page's script is no worker, but this is how Vite bundles an entry into a single file.
import mainScript from "./main.ts?worker&url";
import template from "./template.html?raw";

async function embedded(address: string, type: string): Promise<string> {
  return `data:${type};base64,${await toBase64(await fetchBlob(address))}`;
}

export async function standalonePage(scene: { name: string; code: string }): Promise<string> {
  const [main, worker, wasm, licences] = await Promise.all([
    embedded(mainScript, "text/javascript;charset=utf-8"),
    embedded(runtimeFiles.script, "text/javascript;charset=utf-8"),
    embedded(runtimeFiles.wasm, "application/wasm"),
    fetchBlob("licences.txt").then((file) => file.text()),
  ]);

  const page = new DOMParser().parseFromString(template, "text/html");
  function part(selector: string): Element {
    const found = page.querySelector(selector);
    if (found === null) throw new Error(`the template has no ${selector}`);
    return found;
  }
  page.title = `${scene.name}, made with graze`;
  part("style").prepend(themeStyle, stageStyle);
  // The code is an element's text, which is escaped when written. In a script, "</script>" is not.
  part("#code").textContent = scene.code;
  part("#licences").textContent = licences;
  part("#worker").setAttribute("value", worker);
  part("#wasm").setAttribute("value", wasm);
  part("script").setAttribute("src", main);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
