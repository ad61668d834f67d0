import { useEffect, useMemo, useState } from "preact/hooks";
import { type ApiError, asApiError, get, IS_LIVE } from "./api.ts";
import { changes } from "./from-server.ts";
import { paced } from "./paced.ts";

export interface Query<T> {
  /** The last reply, which stays on screen while the next is fetched. From disk there is none. */
  reply: T | null;
  error: ApiError | null;
}

/** The server's reply at `path`, kept current unless it is wanted only `once`. */
export function useQuery<T>(path: string, { once = false } = {}): Query<T> {
  const [query, setQuery] = useState<Query<T>>({ reply: null, error: null });
  const reader = useMemo(() => {
    const self = {
      path,
      read: paced(async () => {
        const asked = self.path;
        const next = await get<T>(asked).then(
          (reply) => ({ reply, error: null }),
          (error) => ({ reply: null, error: asApiError(error) }),
        );
        if (asked === self.path) setQuery((last) => merged(last, next));
      }),
    };
    return self;
  }, []);
  reader.path = path;
  const change = changes.use();
  useEffect(() => void (IS_LIVE && reader.read()), [path, once || change]);
  return query;
}

/** An equal reply keeps its identity, so that nothing is laid out again. */
function merged<T>(last: Query<T>, { reply, error }: Query<T>): Query<T> {
  const isKept = error ? error.code === "unreachable" : JSON.stringify(reply) === JSON.stringify(last.reply);
  return { reply: isKept ? last.reply : reply, error };
}
