// These packages have no types. They copy Node's modules, and the paths keep Node from using its own.

declare module "events/events.js" {
  export { EventEmitter as default } from "node:events";
}

declare module "path-browserify" {
  import { posix } from "node:path";
  export default posix;
}
