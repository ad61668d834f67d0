type Scalar = string | number | boolean | null;

/** Reads as a string in YAML 1.1 and 1.2 alike. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[a-z/][\w./-]*$/i;
/** JSON leaves these as they are, but YAML forbids them or takes them for line breaks. */
const UNPRINTABLE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** Written by hand because loading a YAML library takes longer than the whole command. */
export function frontMatter(fields: Record<string, Scalar | Record<string, number>>): string {
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    typeof value === "object" && value !== null
      ? [`${key}:`, ...Object.entries(value).map(([name, count]) => `  ${name}: ${count}`)]
      : `${key}: ${scalar(value)}`,
  );
  return ["---", ...lines, "---"].join("\n");
}

function scalar(value: Scalar): string {
  if (typeof value === "string" && PLAIN.test(value)) return value;
  return JSON.stringify(value).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
