import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";

export function openReadOnly(path: string, timeout: number): DatabaseSyncInstance {
  return new DatabaseSync(path, { readOnly: true, timeout });
}
