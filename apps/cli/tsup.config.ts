import { executable } from "../../tsup.base.ts";

export default executable("blocker", ["mcp", "serve"]);
