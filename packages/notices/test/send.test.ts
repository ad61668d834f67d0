import { readFileSync, writeFileSync } from "node:fs";
import { scrubbedEnv, standIn, startWebhook, tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { describeChannel, send } from "../src/index.ts";

const SECRET = "s3cret";
const TOKEN = `ghp_${"a1".repeat(18)}`;

function optionsIn(home = tempFolder()) {
  return { home, env: scrubbedEnv(home) };
}

test("a webhook gets JSON in which users' text stays text", async () => {
  const { webhook, requests } = await startWebhook();
  await send({ webhook }, `<!channel> @here [a](b) ada@example.com \x1b\x07& ${TOKEN}`, optionsIn());
  expect(requests).toMatchObject([{ method: "POST", type: "application/json" }]);
  expect(JSON.parse(requests[0].body)).toMatchObject({
    text: "&lt;\u200b!channel&gt; @\u200bhere [a]\u200b(b) ada@example.com &amp; [redacted]",
    mrkdwn: false,
  });
});

test.each([
  ["answered 500.", (response) => response.writeHead(500).end(SECRET)],
  ["no redirect is followed", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  ["could not be reached", (response) => response.destroy()],
  ["did not answer within 2 seconds", () => {}],
])("a webhook's failure says %j, and never its URL", async (cause, answer) => {
  const { webhook, requests } = await startWebhook(answer);
  const error = await send({ webhook }, "Hello", { ...optionsIn(), timeoutMs: 2000 }).catch((failure) => failure);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain(SECRET);
  expect(requests).toHaveLength(1);
});

test("a command gets its arguments as they are, and the notice on stdin", async () => {
  const { home, env } = optionsIn();
  const program = standIn(home, "tell", 'fs.writeFileSync("got", process.argv.slice(2) + input);');
  await send({ command: [program, "$HOME; *"] }, "Hello", { home, env });
  expect(readFileSync(`${home}/got`, "utf8")).toBe("$HOME; *Hello\n");
});

test("a command may leave the delivery to a child, as mail does", async () => {
  const { home, env } = optionsIn();
  const later = "(until [ -e go ]; do sleep 0.1; done; echo sent > got) >/dev/null 2>&1 &";
  await send({ command: ["sh", "-c", later] }, "Hello", { home, env });
  writeFileSync(`${home}/go`, "");
  await expect.poll(() => readFileSync(`${home}/got`, "utf8"), { timeout: 30_000 }).toBe("sent\n");
});

test("a command that hangs is ended, and one that fails does not show a URL that it was given", async () => {
  const options = optionsIn();
  const slow = standIn(options.home, "slow", "setInterval(() => {}, 1000);");
  await expect(send({ command: [slow] }, "", { ...options, timeoutMs: 200 })).rejects.toThrow("did not finish");
  const failing = standIn(options.home, "fail", 'console.error("No", process.argv[2]); process.exit(7);');
  await expect(send({ command: [failing, `--url=https://example.com/${SECRET}`] }, "", options)).rejects.toThrow(
    "fail exited with 7: No [redacted]",
  );
});

test.each([
  [{ webhook: `https://example.com/?key=${SECRET}` }, "https://example.com/…"],
  [{ webhook: `https://${SECRET}.example.com` }, "https://….example.com/…"],
  [{ webhook: `https://example.com/a'${SECRET} b` }, "https://example.com/…"],
  [{ command: ["post", `https://example.com/${SECRET}`] }, "post https://example.com/…"],
  [{ command: ["post", `slack://${SECRET}/general`] }, "post slack://…"],
])("%j is shown as %s", (channel, shown) => {
  expect(describeChannel(channel)).toBe(shown);
});
