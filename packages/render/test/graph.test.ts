import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { renderGraph } from "../src/index.ts";

const blockers = [
  sampleBlocker({ id: "login", project: "web", title: "No login", depends_on_blockers: ["sso", "gone", "sso"] }),
  sampleBlocker({ id: "sso", project: "auth", title: "Ship SSO", status: "resolved", depends_on_blockers: ["gone"] }),
];

it("draws Mermaid by project, with unknown upstreams apart", () => {
  expect(renderGraph(blockers, "mermaid")).toBe(`flowchart LR
  subgraph p1["auth"]
    b2["Ship SSO (resolved)"]:::faded
  end
  subgraph p2["web"]
    b1["No login"]
  end
  u1["gone (unknown)"]:::faded
  b2 --> b1
  u1 --> b1
  u1 --> b2
  classDef faded stroke-dasharray: 4 4
`);
});

it("draws the same in DOT", () => {
  expect(renderGraph(blockers, "dot")).toBe(`digraph blockers {
  rankdir=LR;
  node [shape=box];
  subgraph cluster_1 {
    label="auth";
    b2 [label="Ship SSO (resolved)", style=dashed];
  }
  subgraph cluster_2 {
    label="web";
    b1 [label="No login"];
  }
  u1 [label="gone (unknown)", style=dashed];
  b2 -> b1;
  u1 -> b1;
  u1 -> b2;
}
`);
});

it.each([
  ["mermaid", "Set API_KEY (prod): it's v1.2, a/b?", "Set API_KEY (prod): it's v1.2, a/b?"],
  ["mermaid", '"]\nclick b1 <b>', "#34;#93; click b1 #60;b#62;"],
  ["mermaid", "1. %%{x}%% fa:fa-car `$$`", "1#46; #37;#37;#123;x#125;#37;#37; fa#58;fa-car #96;#36;#36;#96;"],
  ["mermaid", "direction TB", "direction#32;TB"],
  ["dot", 'R&D <b> "];\n\\N &lt;', 'R&D <b> \\"]; \\\\N &amp;lt;'],
] as const)("keeps a title as text in %s: %j", (format, title, label) => {
  expect(renderGraph([sampleBlocker({ id: "a", title })], format)).toContain(`"${label}"]`);
});
