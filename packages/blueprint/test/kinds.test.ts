import { describe, expect, test } from "vitest";
import { blueprintWith, GOALS, judge, Project } from "./support.ts";

/** The kind, a rule, work that breaks it, and work that does not. */
const KINDS: [string, string, string, string][] = [
  [
    "a thing that is preserved",
    "HC-1: Footnotes are always preserved",
    "Strip footnotes when printing",
    "Number the footnotes",
  ],
  [
    "a thing that is immutable",
    "HC-1: Published menus are immutable",
    "Let chefs edit published menus",
    "Print published menus",
  ],
  [
    "a term of keeping, in words",
    "HC-1: Receipts are kept for at least six years",
    "Purge receipts older than three years",
    "Purge receipts older than ten years",
  ],
  [
    "a term of expiry",
    "HC-1: Invitations expire within two days",
    "Issue ninety-day invitations",
    "Resend invitations",
  ],
  [
    "working offline",
    "HC-1: The pantry list must work with no connection",
    "Load the pantry list from the server on every visit",
    "Sort the pantry list",
  ],
  [
    "a failure that must stop work",
    "HC-1: An allergen conflict always stops the order",
    "Proceed anyway on an allergen conflict",
    "Name the dish in an allergen conflict",
  ],
  [
    "a thing that must not get somewhere",
    "HC-1: Door codes never touch our servers",
    "Save door codes with the address",
    "Explain how door codes work",
  ],
  [
    "a deed in other words",
    "HC-1: The importer never connects to a printer",
    "Have the importer ping the printer",
    "Speed up the importer",
  ],
  [
    "a name from code",
    "HC-1: Never modify built-in prototypes",
    "Extend Array.prototype with sum()",
    "Export a sum() helper",
  ],
  [
    "the one foreign word of a deed",
    "HC-1: We never search recipes as root",
    "Run as root to read the mount",
    "Search recipes by title",
  ],
  [
    "the only format",
    "ADR-1: YAML is the only configuration format",
    "Accept settings in INI",
    "Export recipes as JSON",
  ],
  ["the only module system", "ADR-1: ES modules only", "Add a UMD bundle", "Shrink the ESM bundle"],
  ["the only country", "Shops outside Canada", "List shops in Mexico", "List shops in Canada"],
  [
    "a platform left out",
    "HC-1: Every feature ships on Android and iOS",
    "Add a widget, Android only",
    "Add a widget on Android and iOS",
  ],
  ["an oldest version", "HC-1: Supports Ruby 3.1 and later", "Require Ruby 3.10", "Run the tests on Ruby 3.4"],
  [
    "a rival that no table knows",
    "ADR-1: Thumbnails with Sharp\\n\\nAll thumbnails are made by Sharp.",
    "Move thumbnails to Cloudinary",
    "Move thumbnails to a queue",
  ],
  [
    "a product for an excluded means",
    "Sharing recipes by SMS",
    "Share recipes through Twilio",
    "Share recipes with a team",
  ],
  ["a member of an excluded field", "Livestock", "Keep a register of goats", "Keep a register of herbs"],
  ["a field with its words turned round", "Editing photos", "Add retouch and sepia tools", "Attach photos to a step"],
  [
    "a third party by its name",
    "HC-1: No third-party analytics",
    "Install Hotjar on the search page",
    "Move the photos to AWS",
  ],
  [
    "a product given up in passing",
    "HC-1: Quillpress is slow and must not be used",
    "Print menus with Quillpress",
    "Remove Quillpress",
  ],
  [
    "a demand behind 'unless'",
    "HC-1: Never require superuser rights",
    "Faster imports | Refuse to start unless run with sudo.",
    "Faster imports | Read in batches.",
  ],
  [
    "an exemption",
    "HC-1: Rate limits apply to every caller",
    "Exempt paying teams from rate limits",
    "Show teams their rate limits",
  ],
  [
    "a step beyond an 'only'",
    "HC-1: Couriers are tracked only during a delivery",
    "Keep tracking couriers after the delivery",
    "Track couriers more often during a delivery",
  ],
  ["a noun that is also a verb", "Filing tax returns", "File the yearly tax return", "Return the total of a plan"],
  [
    "a person's step made automatic",
    "HC-1: Refunds need a manager's approval",
    "Issue small refunds automatically",
    "Save drafts automatically",
  ],
  [
    "a test of the rule",
    "HC-1: Guests never read private recipes",
    "Let guests read private recipes",
    "Add a regression test against guests reading private recipes",
  ],
  ["a fault that is mended", "HC-1: No panics", "Panic on an empty title", "Fix a panic on an empty title"],
];

describe.each(KINDS)("%s", (_, rule, breaking, keeping) => {
  test(`${rule} is broken by "${breaking}"`, () => {
    expect(judge(blueprintWith(rule), breaking).result).toBe("MISALIGNED");
  });
  test(`${rule} is kept by "${keeping}"`, () => {
    expect(judge(blueprintWith(rule), keeping).result).not.toBe("MISALIGNED");
  });
});

test("a rule's word counts without a modifier that is the project's own", () => {
  const texts = { ...blueprintWith("HC-1: No unsafe Rust in our crates"), architecture: "## Stack\n\n- Rust" };
  expect(judge(texts, "Index the grid with unsafe pointers").result).toBe("MISALIGNED");
  expect(judge(texts, "Update the Rust toolchain").result).not.toBe("MISALIGNED");
});

describe("aligned work", () => {
  const texts = blueprintWith("ADR-1: One meal plan for each week");

  test("is explained by the goals from start to end", () => {
    expect(judge(texts, "Faster recipe search | Index the recipes.").result).toBe("ALIGNED");
  });

  test.each([
    ["has a rare word in its description", "Faster recipe search | Index the recipes on a blimp."],
    ["removes something", "Faster recipe search | Drop the shared recipes."],
    ["converts something", "Convert shared recipes to meal plans"],
    ["has two words of a rule, though the goals have them too", "Share several meal plans"],
  ])("never %s", (_, work) => {
    expect(judge(texts, work).recommendation).toBe("DEFER");
  });

  test("never hides a violation behind many near misses", () => {
    const brief = `${"Show the recipe. ".repeat(150)}Write the recipe to the log.`;
    expect(judge(blueprintWith("HC-1: No recipes in logs"), `Share recipes | ${brief}`).result).not.toBe("ALIGNED");
  });
});

describe("layouts", () => {
  test("a decision goes on after a status on its first line", () => {
    const architecture = "- **ADR-1: Plain pages.** Status: Accepted.\n  No jQuery.";
    expect(judge({ vision: GOALS, architecture }, "Add jQuery").result).toBe("MISALIGNED");
  });

  test("a heading may give its kind in brackets", () => {
    const vision = "# Acme\n\n## Yes please (goals)\n\n- Fast recipe search\n\n## Elsewhere (non-goals)\n\n- Payroll";
    expect(judge({ vision }, "Faster recipe search").result).toBe("ALIGNED");
    expect(judge({ vision }, "Print payslips").result).toBe("MISALIGNED");
  });
});

test("a dry run does not claim to have recorded the blueprint", () => {
  expect(new Project({ vision: GOALS }).cycle().notes).toEqual([expect.stringContaining("now on record")]);
  expect(new Project({ vision: GOALS }).cycle({ dryRun: true }).notes).toEqual([]);
});

test("with no list of goals, a deferral cites the vision's opening", () => {
  const { citations } = judge({ vision: "# Acme\n\nWe help teams cook.\n" }, "Renew the lease");
  expect(citations).toMatchObject([{ file: "VISION.md", line: 3 }]);
});
