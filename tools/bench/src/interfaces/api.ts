import type { World } from "../world.ts";
import type { Connection } from "./index.ts";
import { connectionTo, startServer } from "./server.ts";

/** A path under `/api`, and for a POST its body. */
export type ApiCall = [path: string, body?: object];

export async function openApi(world: World): Promise<Connection<ApiCall>> {
  const server = await startServer(world);
  return connectionTo(server, async ([path, body]) => {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/api${path}`, { headers: server.headers, ...sent });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  });
}
