export { type Announcement, announce, type Waiting } from "./announce.ts";
export { type Channel, channelFrom, describeChannel, requireProgram } from "./channel.ts";
export { recordDepartures } from "./ledger.ts";
export { send } from "./send.ts";
export { readChannel, removeChannel, saveChannel } from "./settings.ts";
