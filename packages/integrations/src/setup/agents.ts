export const AGENT_NAMES = ["claude", "codex"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export const SERVER_NAME = "blocker";

export interface HookRegistration {
  event: string;
  matcher?: string;
  /** In seconds. */
  timeout: number;
}

/** Where an agent keeps a project's settings. Paths are relative to the project. */
export interface Agent {
  title: string;
  serverFile: string;
  /** The file for this machine's own hooks, and the one for hooks that are committed. */
  hookFiles: { own: string; shared: string };
  hooks: HookRegistration[];
  /** The first that exists gets the section, or else the last is created. */
  instructionFiles: string[];
  /** What the person must do before the agent uses the settings. */
  nextStep: string;
}

const TIMEOUT = 5;

const COMMON_HOOKS: HookRegistration[] = [
  // With an empty cache, the briefing parses each of the project's blockers.
  { event: "SessionStart", timeout: 15 },
  ...["PermissionRequest", "PostToolUse", "UserPromptSubmit", "Stop", "SubagentStop"].map((event) => ({
    event,
    timeout: TIMEOUT,
  })),
  // Codex allows no more.
  { event: "SessionEnd", timeout: 3 },
];

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    title: "Claude Code",
    serverFile: ".mcp.json",
    hookFiles: { own: ".claude/settings.local.json", shared: ".claude/settings.json" },
    hooks: [
      ...COMMON_HOOKS,
      { event: "PreToolUse", matcher: "AskUserQuestion|ExitPlanMode", timeout: TIMEOUT },
      { event: "PostToolUseFailure", timeout: TIMEOUT },
      { event: "Notification", matcher: "permission_prompt|elicitation_dialog", timeout: TIMEOUT },
      { event: "StopFailure", timeout: TIMEOUT },
    ],
    instructionFiles: [".claude/CLAUDE.md", "CLAUDE.md"],
    nextStep: "Start Claude Code in this project, and approve the blocker server when it asks.",
  },
  codex: {
    title: "Codex",
    serverFile: ".codex/config.toml",
    hookFiles: { own: ".codex/hooks.json", shared: ".codex/hooks.json" },
    hooks: COMMON_HOOKS,
    instructionFiles: ["AGENTS.override.md", "AGENTS.md"],
    nextStep:
      "Start Codex in this project, trust the project, and trust the hooks with /hooks. Until then it skips them.",
  },
};
