import type { Context } from "@blocker/catalog";
import { readChannel, send } from "@blocker/notices";
import { BlockerError } from "@blocker/schema";

export async function tellOwner({ store: { paths }, env }: Context, text: string): Promise<void> {
  const channel = readChannel(paths);
  if (!channel) throw new BlockerError("not_found", "Notices were turned off meanwhile.");
  await send(channel, text, { home: paths.home, env });
}
