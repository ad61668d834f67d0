/** Which scan it was, and when it ran. */
export interface ScanStamp {
  id: string;
  at: string;
}
