import fc from "fast-check";

const TRICKY = [
  ...[
    "007",
    "1e3",
    "e3",
    "no",
    "Off",
    "y",
    "12.10",
    "0x1F",
    "1_000",
    "1:30",
    ".inf",
    "2027-01-05",
    "null",
    "~",
    "",
    "=",
  ],
  ...["a: b", "a #b", "a#b", "x:", "- x", "? x", "*x", "&x", "!x", "@sam", "`x`", "%x", "|", ">", "---", "...", "<<"],
  ...[
    "[a]",
    "{a}",
    "a, b",
    "it's",
    '"',
    "\\",
    " ",
    "\n",
    "\r",
    "\t",
    "\x85",
    "\xa0",
    "\u2028",
    "\ufeff",
    "$&",
    "密钥",
    "🔑",
  ],
  ...["word", "two words", "/a/path", "https://example.com/a?b=c"],
];

export const anyText = fc.oneof(
  fc.array(fc.constantFrom(...TRICKY), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary", maxLength: 8 }),
);

const scalar = fc.oneof({ weight: 4, arbitrary: anyText }, fc.constant(null));
const row = fc.dictionary(fc.constantFrom("at", "by", "no"), scalar, { noNullPrototype: true });
export const anyValue = fc.oneof(
  scalar,
  fc.array(fc.constantFrom("one", "two", "three", "a, b"), { maxLength: 4 }),
  fc.array(fc.oneof(scalar, row, fc.array(scalar, { maxLength: 2 })), { maxLength: 3 }),
  row,
);

/** Valid ways to type what follows a key's colon. */
const TYPED_VALUES = [
  ...[
    "",
    " null",
    " ~",
    " 007",
    " no",
    "   spaced out  ",
    " 'it''s'",
    ' "a\\tb"',
    " one # note",
    " # note",
    " []",
    " {}",
  ],
  ...[" [one, two]", " [ 'one','two' ] # note", " [one, two,]", " [\n  one, # note\n  two # note\n  ]", " [a: b, one]"],
  ...["\n- one\n- two", "\n  - one # note\n  # note\n  - 'two'\n\n  - three", " # note\n    - one\n    -\n    - two"],
  ...[
    "\n  - at: x # note\n    by: y\n  - one",
    "\n  - |\n    block\n  - one",
    "\n  -\n    one",
    "\n  at: x\n  # note\n  by:",
  ],
  ...[
    " |\n  line\n  # text\n",
    " >- # note\n  folded\n  lines",
    " long\n  plain",
    ' "long\n  quoted" # note',
    "\n  below",
  ],
  ...[" {at: x}", " !!str 12", "\n  [one, two]"],
];

/** Hand-typed fields named k0, k1 and so on, each with its own lines. */
export const typedFields = fc
  .array(fc.tuple(fc.constantFrom(...TYPED_VALUES), fc.constantFrom("", "", "# note\n", "\n# note\n")), {
    minLength: 1,
    maxLength: 5,
  })
  .map((fields) => fields.map(([value, below], index) => `k${index}:${value}\n${below}`));

/** Mostly broken YAML, from the pieces that decide where an entry ends. */
export const yamlSoup = fc
  .array(
    fc.tuple(
      fc.constantFrom(
        "a:",
        "b: ",
        "c: ",
        "d: ",
        "e: [",
        "f:\n- ",
        "- ",
        "  - ",
        "  ",
        "",
        "#",
        "\t",
        "'g': ",
        "h: &x ",
        "null: ",
      ),
      fc.array(fc.constantFrom(...TRICKY.filter((piece) => piece !== "---"), "]", "'", ","), { maxLength: 2 }),
      fc.constantFrom("\n", "\n", "\n", "\r\n", "]\n"),
    ),
    { maxLength: 4 },
  )
  .map((lines) => lines.flat(2).join(""));
