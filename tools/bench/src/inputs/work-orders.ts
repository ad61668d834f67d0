import type { Files, Input } from "./input.ts";
import type { Item } from "./items.ts";

const PROJECT = "storefront";
const FOLDER = `${PROJECT}/.dev/ai/workorders`;
/** Of every so many orders, one is built with React. */
export const REACT_EVERY = 10;

const BLUEPRINT = {
  "VISION.md": `# Storefront

## Goals

1. Shoppers find a product and pay for it in a minute
2. Couriers get each parcel to the door on time
3. A reliable API for partners

## Non-Goals

- Native mobile apps
- Blockchain or cryptocurrency
- Social features (reviews, followers, forums)
`,
  "blueprint/architecture.md": `## ADR-001: Screens are built with React

## ADR-002: PostgreSQL holds all records

We do not use an ORM.

## ADR-003: REST over GraphQL
`,
  "blueprint/constraints.md": `- HC-001: All endpoints must be authenticated
- HC-002: Never write card numbers or passwords to logs
- HC-003: No third-party analytics or tracking scripts
- HC-004: The old importer is frozen. Forbids: \`legacy/**\`, jQuery
- SC-001: Pages should stay under 150 KB
`,
  "blueprint/changelog.md": "# Changelog\n",
};

function orderOf(
  { title }: Item,
  index: number,
): { id: string; title: string; description: string; criteria: string[] } {
  return {
    id: `WO-${index + 1}`,
    title: index % REACT_EVERY === 0 ? `Settings page ${index} in React` : title,
    description: `Shoppers have asked for this since release ${index}. Keep the change small, and put it behind a flag.`,
    criteria: [`Case ${index} is covered by a test`, "The page does not get slower"],
  };
}

function* inOneIndex(items: Item[]): Files {
  for (const [file, text] of Object.entries(BLUEPRINT)) yield [`${PROJECT}/${file}`, text];
  const entries = items.map(orderOf).map(({ id, title, description, criteria }) => {
    const listed = criteria.map((criterion) => `    - ${criterion}\n`).join("");
    return `- id: ${id}\n  title: ${JSON.stringify(title)}\n  status: ready\n  description: ${description}\n  acceptance_criteria:\n${listed}`;
  });
  yield [`${FOLDER}/INDEX.yaml`, entries.join("")];
}

function* inOwnFiles(items: Item[]): Files {
  for (const [file, text] of Object.entries(BLUEPRINT)) yield [`${PROJECT}/${file}`, text];
  for (const { id, title, description, criteria } of items.map(orderOf)) {
    const listed = criteria.map((criterion) => `- [ ] ${criterion}\n`).join("");
    yield [
      `${FOLDER}/${id}.md`,
      `---\nid: ${id}\nstatus: ready\n---\n# ${title}\n\n${description}\n\n## Acceptance criteria\n\n${listed}`,
    ];
  }
}

/** One project with a blueprint, and a work order for each item. */
export const WORK_ORDERS: Input[] = [
  { name: "work-order-index", files: inOneIndex, shape: { project: PROJECT }, size: 1000 },
  { name: "work-order-files", files: inOwnFiles, shape: { project: PROJECT }, size: 1000 },
];
