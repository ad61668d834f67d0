import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

interface Received {
  method: string | undefined;
  type: string | undefined;
  body: string;
}

/** A server on loopback that records what it is sent, until the test ends. Its URL's path is `s3cret`. */
export async function startWebhook(
  answer = (response: ServerResponse): unknown => response.end("ok"),
): Promise<{ webhook: string; requests: Received[] }> {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ method: request.method, type: request.headers["content-type"], body: await text(request) });
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, webhook: `http://127.0.0.1:${(server.address() as AddressInfo).port}/s3cret` };
}
