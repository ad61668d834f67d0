import type { Catalog, Changed } from "@blocker/catalog";
import { BlockerError, REASON_CODES } from "@blocker/schema";
import * as z from "zod";
import { actor, optionalText } from "../input.ts";
import { nameInEnvironment } from "./client.ts";
import { standingOf } from "./summaries.ts";
import { tool } from "./tool.ts";

const input = z.strictObject({
  id: z.string(),
  action: z.enum(["note", "renew", "release", "resolve", "escalate", "link"]),
  token: optionalText.describe("From claim; needed while it is claimed"),
  text: optionalText.describe("note: what you tried. release: why"),
  proof: optionalText.describe("resolve: what you observed that shows it is gone"),
  reason: optionalText.describe(`escalate: ${REASON_CODES.join(", ")}`),
  detail: optionalText.describe("escalate: the one exact question for the owner"),
  upstream: optionalText.describe("link: the ID that it waits on"),
  lease: optionalText.describe("renew: a new length"),
  ...actor,
});

type Update = z.output<typeof input>;
type Particular = Exclude<keyof Update, "id" | "action" | "token" | "as">;

const TAKES: Record<Update["action"], { needs: Particular[]; may: Particular[] }> = {
  note: { needs: ["text"], may: [] },
  renew: { needs: [], may: ["lease"] },
  release: { needs: [], may: ["text"] },
  resolve: { needs: ["proof"], may: [] },
  escalate: { needs: ["reason", "detail"], may: [] },
  link: { needs: ["upstream"], may: [] },
};

export const update = tool({
  description:
    "Note an attempt, renew or release your claim, resolve with proof, escalate to the owner, or link to an upstream blocker. Only the owner closes an approval, decision, payment or legal question.",
  input,
  async run(catalog, stated, { client }) {
    requireNeeded(stated);
    const changed = await change(catalog, { ...stated, as: stated.as ?? nameInEnvironment(catalog.context) ?? client });
    return { ...changed, blocker: standingOf(changed.blocker), warnings: [...changed.warnings, ...unusedIn(stated)] };
  },
});

function requireNeeded(stated: Update): void {
  const { needs } = TAKES[stated.action];
  const faults = needs.filter((name) => !stated[name]).map((name) => `${name}: Missing.`);
  if (faults.length === 0) return;
  throw new BlockerError("usage", faults.join(" "), `The action ${stated.action} needs ${needs.join(" and ")}.`);
}

/** Words under another action's argument are not kept, and the agent must not think that they were. */
function unusedIn({ id: _id, token: _token, as: _as, action, ...particulars }: Update): string[] {
  const taken: string[] = Object.values(TAKES[action]).flat();
  return Object.entries(particulars)
    .filter(([name, value]) => value && !taken.includes(name))
    .map(([name]) => `${name} was not kept: the action ${action} takes ${taken.join(" and ")}.`);
}

function change(catalog: Catalog, stated: Update): Promise<Changed> {
  const { id, action, token, as, lease, text = "", proof = "", reason = "", detail = "", upstream = "" } = stated;
  const who = { token, as };
  switch (action) {
    case "note":
      return catalog.note(id, text, who);
    case "renew":
      return catalog.renew(id, { ...who, lease });
    case "release":
      return catalog.release(id, { ...who, note: text });
    case "resolve":
      return catalog.resolve(id, { ...who, proof });
    case "escalate":
      return catalog.escalate(id, { ...who, reason, detail });
    case "link":
      return catalog.link(id, upstream, who);
  }
}
