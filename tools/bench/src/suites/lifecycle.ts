import type { Reported, Waited } from "@blocker/catalog";
import { claimed, endsAs, PROOF, resolved, workable } from "../changes.ts";
import { ON_DISK } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";

const CLAIM_OR_RESOLVE = { cli: { 1000: 5, 10000: 7 }, library: { 10000: 1.25 } };
const NO_LIMITS = { cli: {}, library: {} };

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "report",
      via: { cli: { 1000: 7, 10000: 15 }, library: { 10000: 1.5 } },
      step(world) {
        const { project, action, because, ...item } = world.take();
        const title = `${item.title} again`;
        return {
          cli: ["report", title, "--project", project, "--action", action, "--because", because],
          library: ["report", { title, project, action, because }],
          check: ({ created, similar, warnings }: Reported) => created && similar.length > 0 && warnings.length === 0,
        };
      },
    },
    {
      name: "claim",
      via: CLAIM_OR_RESOLVE,
      step(world) {
        const { id } = workable(world);
        return { cli: ["claim", id], library: ["claim", id], check: endsAs("claimed") };
      },
    },
    {
      name: "resolve",
      via: CLAIM_OR_RESOLVE,
      step(world) {
        const { id, token } = claimed(world);
        return {
          cli: ["resolve", id, "--token", token, "--proof", PROOF],
          library: ["resolve", id, { token, proof: PROOF }],
          check: endsAs("resolved"),
        };
      },
    },
    {
      name: "note",
      via: NO_LIMITS,
      step(world) {
        const { id, token } = claimed(world);
        const text = "Asked the vendor.";
        return {
          cli: ["note", id, text, "--token", token],
          library: ["note", id, text, { token }],
          check: endsAs("in_progress"),
        };
      },
    },
    {
      name: "renew",
      via: NO_LIMITS,
      step(world) {
        const { id, token } = claimed(world);
        return {
          cli: ["renew", id, "--token", token, "--lease", "48h"],
          library: ["renew", id, { token, lease: "48h" }],
          check: endsAs("claimed"),
        };
      },
    },
    {
      name: "release",
      via: NO_LIMITS,
      step(world) {
        const { id, token } = claimed(world);
        return { cli: ["release", id, "--token", token], library: ["release", id, { token }], check: endsAs("idle") };
      },
    },
    {
      name: "escalate",
      via: NO_LIMITS,
      step(world) {
        const { id, token } = claimed(world);
        const [reason, detail] = ["requires_user_input", "Which account should this use?"];
        return {
          cli: ["escalate", id, "--token", token, "--reason", reason, "--detail", detail],
          library: ["escalate", id, { token, reason, detail }],
          check: endsAs("unresolvable"),
        };
      },
    },
    {
      name: "wait, already resolved",
      via: NO_LIMITS,
      step(world) {
        const id = resolved(world);
        return { cli: ["wait", id], library: ["wait", id], check: ({ outcome }: Waited) => outcome === "resolved" };
      },
    },
    {
      // Last, because it picks its own blocker, which another operation might have been given.
      name: "claim the next",
      via: NO_LIMITS,
      step: () => ({ cli: ["claim"], library: ["claim"], check: endsAs("claimed") }),
    },
  ],
} satisfies Suite;
