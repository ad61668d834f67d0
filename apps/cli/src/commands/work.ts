import type { ClaimOptions, Credentials } from "@blocker/catalog";
import { REASON_CODES, withoutControls } from "@blocker/schema";
import { catalogFor, define, repeatable, reply } from "@blocker/terminal";
import { type Command, InvalidArgumentError } from "commander";
import { confirm, loadText, withCredentials } from "./changes.ts";
import { withFilters } from "./filters.ts";

/** What an agent does: report and wait, or claim and clear. */
export function addWorkCommands(program: Command): void {
  define(program, "report <title>", {
    summary: "Record what is stopping you",
    details: "Reporting the same thing again creates nothing.",
    examples: [
      'report "Stripe test key is missing" --action "Add STRIPE_KEY to .env" --check env:STRIPE_KEY',
      'report "Postgres or SQLite?" --category "user decision" --recommend Postgres --work-order WO-12',
    ],
  })
    .option("--action <text>", "the exact thing that someone must do")
    .option("--because <text>", "why the work cannot go on")
    .option("--recommend <text>", "the choice that you would make")
    .option("--category <part>", 'any unique part of one, such as "credential" (default: from the words)')
    .option("--priority <1-5>", "1 is highest (default 3)", priority)
    .option("--tag <tag>", "a topic; may be repeated", repeatable)
    .option("--where <url|path>", "where to act")
    .option("--unblocks <text>", "work that it holds up; may be repeated", repeatable)
    .option("--hint <text>", "what it waits on, in words; may be repeated", repeatable)
    .option("--depends-on <id>", "a blocker that it waits on; may be repeated", repeatable)
    .option("--work-order <id>", "the work to resume once it clears")
    .option("--check <kind:value>", "what proves it cleared: file:, env:, tool:, after:, http: or dns:")
    .option("--project <name|path>", "default: the project around the current folder")
    .option("--workstream <name>", "default: the one around the current folder")
    .option("--as <name>", "your name in the log (BLOCKER_AGENT)")
    .action(async (title: string, { tag, hint, recommend, ...options }, command: Command) => {
      const reported = await catalogFor(command).report({
        ...options,
        title,
        tags: tag,
        hints: hint,
        recommended: recommend,
      });
      await reply(command, reported, async (safe) => (await loadText()).reportedText(safe));
    });

  define(program, "wait <id>", {
    summary: "Wait until it is no longer open, and hear how it ended",
    details: "It exits 4 when the time is up.",
    examples: ["wait stripe-test-key-is-missing --timeout 2h"],
  })
    .option("--timeout <duration>", "how long at most", "30m")
    .action(async (id: string, { timeout }: { timeout: string }, command: Command) => {
      const waited = await catalogFor(command).wait(id, { timeout });
      await reply(command, waited, () => withoutControls(waited.message));
    });

  withFilters(
    define(program, "claim [id]", {
      summary: "Take a blocker, or the next one, and get its token",
      details: "It exits 3 when someone else holds it.",
      examples: ["claim --as deploy-agent", "claim implement-sso --lease 2h"],
    }),
  )
    .option("--as <name>", "your name in the log (BLOCKER_AGENT)")
    .option("--lease <duration>", "how long it lasts without a note or renewal (default 24h)")
    .option("--force", "the owner takes it from its holder")
    .action(async (id: string | undefined, options: ClaimOptions, command: Command) => {
      await reply(command, await catalogFor(command).claim(id, options), async (safe) =>
        (await loadText()).claimedText(safe),
      );
    });

  withCredentials(
    define(program, "note <id> <text>", {
      summary: "Record an attempt, which also renews the lease",
      examples: ['note implement-sso "The callback works; logout is next" --token $TOKEN'],
    }),
  ).action(async (id: string, text: string, options: Credentials, command: Command) =>
    confirm(command, "Noted on", await catalogFor(command).note(id, text, options)),
  );

  withCredentials(
    define(program, "renew <id>", { summary: "Extend your lease", examples: ["renew implement-sso --token $TOKEN"] }),
  )
    .option("--lease <duration>", "a new length for it")
    .action(async (id: string, options: Credentials, command: Command) =>
      confirm(command, "Renewed the claim on", await catalogFor(command).renew(id, options)),
    );

  withCredentials(
    define(program, "release <id>", {
      summary: "Give up your claim",
      examples: ["release implement-sso --token $TOKEN"],
    }),
  )
    .option("--note <text>", "why, for whoever takes it next")
    .action(async (id: string, options: Credentials, command: Command) =>
      confirm(command, "Released", await catalogFor(command).release(id, options)),
    );

  withCredentials(
    define(program, "resolve <id>", {
      summary: "Close it with proof, and tell those who waited",
      details: "An approval, a decision, a payment or a legal question takes the owner's answer instead.",
      examples: ['resolve implement-sso --proof "Signed in on staging through the test tenant" --token $TOKEN'],
    })
      .requiredOption("--proof <text>", "what you observed that shows it is gone")
      .option("--evidence <file>", "a file that backs the proof"),
  ).action(async (id: string, options: Credentials & { proof: string }, command: Command) =>
    confirm(command, "Resolved", await catalogFor(command).resolve(id, options)),
  );

  withCredentials(
    define(program, "escalate <id>", {
      summary: "Put one exact question to the owner",
      examples: [
        'escalate add-dns-record --reason requires_user_input --detail "Which zone holds example.com?" --token $TOKEN',
      ],
    })
      .requiredOption("--reason <code>", REASON_CODES.join(", "))
      .requiredOption("--detail <text>", "what the owner must decide, give or do"),
  ).action(async (id: string, options: Credentials & { reason: string; detail: string }, command: Command) =>
    confirm(command, "Escalated", await catalogFor(command).escalate(id, options)),
  );
}

/** Takes it as the lists print it, too. */
function priority(text: string): number {
  if (/^p?[1-5]$/i.test(text)) return Number(text.at(-1));
  throw new InvalidArgumentError("Give 1 (highest) to 5, or P1 to P5.");
}
