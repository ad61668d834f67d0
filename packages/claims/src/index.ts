export * from "./lease.ts";
export * from "./order.ts";
