import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { scoreFolder } from "../src/score-folder.ts";

test("reports each mistake and the three figures", async () => {
  const open = [
    { match: "API key", category: "Credential/API key needed" },
    { match: "Dry pump", category: "Approval needed" },
    { match: "Torn sail", category: "Unknown blocker" },
    { match: "Bent mast", category: "Unknown blocker" },
  ];
  const folder = tempFolder({
    "boat/project/BLOCKERS.md": "- No API key\n- Dry pump\n- Dry pump again",
    "boat/expected.json": JSON.stringify({ open }),
  });
  expect(await scoreFolder(folder)).toEqual([
    "boat  category: Dry pump: Unknown blocker, expected Approval needed",
    "boat  missed: Torn sail",
    "boat  missed: Bent mast",
    "boat  false find: Dry pump again",
    "cases      1",
    "precision  0.667 (2/3)",
    "recall     0.500 (2/4)",
    "category   0.500 (1/2)",
  ]);
});

test("names a folder without cases, and labels that cannot be read", async () => {
  await expect(scoreFolder(tempFolder())).rejects.toThrow("no subfolder with an expected.json");
  await expect(scoreFolder(tempFolder({ "a/expected.json": "{}" }))).rejects.toThrow(
    /expected.json: Expected an "open" list/,
  );
});
