const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Read by readers of their own, or written by Blocker. No glob brings these back. */
const RESERVED =
  /(?:^|\/)(?:\.git|\.hg|\.svn|\.jj|\.beads|\.dev\/ai\/(?:blockers|unblocks|workorders|reports|status))(?:\/|$)/;
const DEPENDENCIES = names(`node_modules bower_components jspm_packages vendor third_party third-party site-packages
  .venv venv .tox .yarn .pnpm-store pods .terraform .gradle .bundle`);
const BUILD_OUTPUT =
  names(`dist build _build out target coverage _site __pycache__ .next .nuxt .svelte-kit .turbo .cache
  .output .docusaurus .pytest_cache .mypy_cache`);
const NOT_CURRENT =
  /^[._]{0,2}(?:(?:issue_|pull_request_)?templates?|fixtures?|testdata|snapshots|archives?|archived)_{0,2}$/;
/** Instructions for agents, which show what a report of blockers should look like. */
const PROMPTS =
  /(?:^|\/)\.(?:claude|codex|cursor|gemini|opencode|github|agents?)\/(?:commands?|skills|prompts|agents|plugins|get-shit-done)$/;

const AGENT_FOLDERS = names(`.planning .claude .codex .cursor .gemini .kiro .agent .agents .ai .dev .gsd .specify
  .taskmaster .context .notes .plans .scratch .memory memory-bank`);
const NOTE_FOLDERS = names("notes plans planning handoff handoffs thoughts tasks todo specs docs doc blockers");

export function isReserved(folder: string): boolean {
  return RESERVED.test(folder);
}

export function holdsDependencies(name: string): boolean {
  return DEPENDENCIES.has(name.toLowerCase());
}

/** Whether a folder's notes are, by its name, not about the project's present state. */
export function isSkippedByName(folder: string, name: string): boolean {
  const lower = name.toLowerCase();
  return DEPENDENCIES.has(lower) || BUILD_OUTPUT.has(lower) || NOT_CURRENT.test(lower) || PROMPTS.test(folder);
}

export function isAgentFolder(name: string): boolean {
  return AGENT_FOLDERS.has(name.toLowerCase());
}

/** Whether people keep notes in a folder of this name, often out of git. */
export function isNoteFolder(name: string): boolean {
  return isAgentFolder(name) || NOTE_FOLDERS.has(name.toLowerCase());
}
