// The script of a downloaded page.

import { element } from "../dom.js";
import { Stage } from "../stage/stage.js";

const stage = new Stage({
  script: element("worker", HTMLDataElement).value,
  wasm: element("wasm", HTMLDataElement).value,
});
stage.run(element("code", HTMLElement).textContent);
