/** pngjs with Node's streams and zlib bundled in. Its types name only the build for Node. */
declare module "pngjs/browser.js" {
  import * as pngjs from "pngjs";
  export default pngjs;
}
