import { executable, library } from "../../tsup.base.ts";

export default [library(), executable("blocker-stall-patrol")];
