// Imported on demand, since most cycles learn nothing.
export { appendToSection } from "@blocker/markdown";
