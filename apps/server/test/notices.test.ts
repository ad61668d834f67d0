import { readFileSync } from "node:fs";
import { standIn } from "@blocker/testing";
import { expect, test } from "vitest";
import { overHttp, overStdio, shop, startServer } from "./support.ts";

test("a channel that is set while servers run hears once of each report, however it came", async () => {
  const world = await shop();
  const server = await startServer(world);
  const [local, remote] = [await overStdio(world), await overHttp(server.url, server.agent_token)];
  await world.json("notices", "set", standIn(world.root, "tell", 'fs.appendFileSync("../sent", input);'));
  const ask = (title: string) => ({ title, category: "approval", project: "shop" });
  await Promise.all([
    local.call("report", ask("a")),
    remote.call("report", ask("b")),
    remote.call("report", ask("a")),
    server.agent("/blockers", ask("c")),
  ]);
  const told = readFileSync(world.path("sent"), "utf8").match(/(?<=blocker answer )\S+/g);
  expect(told?.sort()).toEqual(["a", "b", "c"]);
});
