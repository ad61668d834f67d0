export { executable, library } from "./tools/bundle/src/index.ts";
