// Stands in for a model: it calls each line of the note that mentions a sluice a blocker,
// and rejects each of the rules' entries that mentions a drill.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const brief = readFileSync(0, "utf8");
appendFileSync(`${process.env.HOME}/briefs.jsonl`, `${JSON.stringify({ brief, pid: process.pid })}\n`);
const note = /<data name="note">\n(.*?)\n<\/data>/s.exec(brief)[1];

if (note.includes("CRASH")) process.exit(7);
while (note.includes("HANG") && !existsSync(`${process.env.HOME}/go`)) await sleep(20);
const quotes = note.split("\n").filter((line) => line.includes("sluice"));
if (note.includes("INVENT")) quotes.push("The bank has frozen our account");
const category = note.includes("NONSENSE") ? "Weather" : "Approval needed";
const finds = quotes.map((quote) => ({ quote, title: quote.replace(/^\W+/, ""), action: null, category }));
const entries = /<data name="entries">\n(.*?)\n<\/data>/s.exec(brief)?.[1] ?? "";
const rejects = [...entries.matchAll(/^\[(\d+)\] .*drill/gm)].map(([, n]) => ({
  number: +n,
  reason: "a drill\x1b[2J",
}));
// As a reader that knows nothing of rejections does, it mostly leaves them out.
console.log(JSON.stringify(rejects.length > 0 ? { finds, rejects } : { finds }));
