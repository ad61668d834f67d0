export { parseStatus, STATUS_FILES } from "@blocker/blueprint";
