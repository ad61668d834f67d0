import picomatch from "picomatch";

/** Tests paths against globs. A glob that names a folder also matches everything in it. */
export function matcherOf(globs: string[]): (path: string) => boolean {
  const patterns = cleaned(globs).flatMap((glob) => [glob, `${glob}/**`]);
  if (patterns.length === 0) return () => false;
  const isMatch = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => isMatch(path);
}

/** The fixed folders that the globs start with: `docs/old` for `docs/old/*.md`, and `""` for `*.md`. */
export function basesOf(globs: string[]): string[] {
  return cleaned(globs).map((glob) => picomatch.scan(glob).base);
}

function cleaned(globs: string[]): string[] {
  return globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter(Boolean);
}
