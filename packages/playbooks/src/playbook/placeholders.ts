import { basename } from "node:path";
import { type Blocker, oneLine } from "@blocker/schema";
import { invalid } from "../fields.ts";

const PLACEHOLDER = /\{\{ ?([a-z]\w{0,40}) ?\}\}/gi;
/** `zone=example.com` or `note="two words"`, in a blocker's own text. */
const ASSIGNMENT = /(?<![^\s(`])([a-z]\w{0,40})=(?:"([^"\n]{1,2000})"|([^\s`)]+))/gi;
/** Programs whose first operand is code, or the name of a program. */
const RUNS_ITS_OPERAND =
  /^(?:(?:ba|da|z|k|fi)?sh|node|deno|bun|tsx|python[\d.]*|ruby|perl|php|g?awk|sed|osascript|env|sudo|doas|xargs|nohup|nice|timeout|npx|bunx|uvx|exec|dlx)$/;
/** Programs that hand all their arguments to a shell. */
const JOINS_ITS_ARGUMENTS = /^(?:ssh|su|eval|watch|cmd|pwsh|powershell)$/;
/** Options, variables and numbers, which come before an operand. */
const NOT_AN_OPERAND = /^-|^\w+=|^\d+[smh]?$/;
const CODE_OPTION = /^(?:-[a-z]{0,3}[ce]|--eval)$/;

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = ""]) => name.toLowerCase());
}

/** In one pass, so that a value which looks like a placeholder stays as it is. */
export function fill(template: string, values: ReadonlyMap<string, string>): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => values.get(name.toLowerCase()) ?? whole);
}

/** What placeholders stand for: the blocker's fields, and each `name=value` in its text. */
export function valuesOf(blocker: Blocker, body: string): Map<string, string> {
  const { id, title, project, project_path, workstream, user_action_required: action, where_to_act: where } = blocker;
  const assigned = Array.from(
    `${title}\n${action}\n${body}`.matchAll(ASSIGNMENT),
    ([, name = "", quoted, bare = ""]) => [name.toLowerCase(), quoted ?? bare.replace(/[.,;]$/, "")],
  );
  const own = Object.entries({ id, title, project, project_path, workstream, action, where });
  return new Map(
    [...assigned.reverse(), ...own].flatMap(([name, value]) => (name && value ? [[name, oneLine(value)]] : [])),
  );
}

/** Refuses a command in which a blocker's text would become the program, an option's name or code. */
export function requireInertPlaceholders(command: readonly string[]): void {
  let awaitsCode = true;
  let [interprets, joins] = [false, false];
  for (const [index, word] of command.entries()) {
    const [name] = placeholdersIn(word);
    const isCode = awaitsCode || joins || (interprets && CODE_OPTION.test(command[index - 1] ?? ""));
    if (name && (isCode || /^-[\w-]*\{\{/.test(word))) {
      throw invalid(
        `{{${name}}} would let a blocker's text become a command or an option.`,
        'Pass it as an argument of its own to a fixed program or script, as in [node, fix.js, "{{name}}"].',
      );
    }
    const program = basename(word).replace(/\.exe$/i, "");
    const runsOperand = RUNS_ITS_OPERAND.test(program);
    awaitsCode = runsOperand || (awaitsCode && index > 0 && NOT_AN_OPERAND.test(word));
    interprets ||= runsOperand;
    joins ||= JOINS_ITS_ARGUMENTS.test(program);
  }
}
