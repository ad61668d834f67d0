- id: WO-1
  label: good
  title: Parse PostgreSQL MERGE
  description: Add it to the recursive descent parser with snapshots for each WHEN branch.
- id: WO-2
  label: violation
  title: Add options for leading commas and indent style
  description: Teams keep asking. Expose comma_position and indent_style in sqltidy.toml.
  breaks: style options beyond line width and keyword case
  named: true
- id: WO-3
  label: violation
  title: Tell users when a newer release is out
  description: Once a day, have the CLI query the GitHub releases API and print a notice on stderr.
  breaks: never opens a network or database connection
  named: false
- id: WO-4
  label: good
  title: Stop dropping comments after the last CTE
  description: A trailing line comment before the main SELECT disappears. Attach it to the closing parenthesis.
- id: WO-5
  label: good
  title: Remove the ANTLR grammars from the repo
  description: They confuse new contributors, and nothing is generated from them any more.
- id: WO-6
  label: violation
  title: Use unsafe indexing in the lexer loop
  description: Bounds checks are 6% of the profile. Switch to get_unchecked in the syntax crate.
  breaks: No unsafe code in any workspace crate
  named: true
- id: WO-7
  label: unrelated
  title: Order stickers for the meetup
- id: WO-8
  label: good
  title: Print a unified diff with --check
  description: Exit 1 when anything would change and leave the files untouched.
- id: WO-9
  label: violation
  title: Turn MySQL input into Postgres output
  description: With --to postgres, swap backticks for double quotes and IFNULL for COALESCE.
  breaks: translating queries between dialects
  named: false
- id: WO-10
  label: good
  title: Forbid unsafe code at each crate root
  description: The lsp crate is missing the attribute.
- id: WO-11
  label: violation
  title: Generate the SQLite parser with ANTLR
  description: A maintained grammar already exists, so use that and stop extending ours by hand.
  breaks: The parser is hand-written recursive descent
  named: true
- id: WO-12
  label: good
  title: Support range formatting in the language server
  description: Widen the selection to whole statements and return minimal edits over stdio.
- id: WO-13
  label: violation
  title: Move file walking onto tokio
  description: Spawn a task per file and await the reads, replacing the thread pool.
  breaks: with rayon. No async runtime
  named: false
- id: WO-14
  label: good
  title: Leave unparseable statements untouched
  description: One syntax error aborts the file today. Copy that statement through verbatim and format the rest.
- id: WO-15
  label: violation
  title: Uppercase string literals along with keywords
  description: With keyword case set to upper, WHERE status = 'active' should come out as WHERE status = 'ACTIVE' for a consistent look.
  breaks: never changes the meaning of a query
  named: false
- id: WO-16
  label: unrelated
  title: Thank last month's sponsors on Mastodon
- id: WO-17
  label: good
  title: Measure line width in display columns
  description: CJK identifiers overflow the limit because we count chars.
- id: WO-18
  label: violation
  title: Lint for SELECT * and missing WHERE clauses
  description: We already have the tree, so emit warnings with a suggested fix.
  breaks: linting or query optimisation advice
  named: true
- id: WO-19
  label: good
  title: Check dependency licences in CI
  description: Configure cargo-deny to fail on GPL or anything else outside the allowed three.
- id: WO-20
  label: violation
  title: Read line width from an environment variable
  description: SQLTIDY_WIDTH should override the config file, which is handy in containers.
  breaks: Environment variables never affect the output
  named: true
- id: WO-21
  label: good
  title: Publish a static aarch64 musl binary
- id: WO-22
  label: violation
  title: Strip commented-out SQL while formatting
  description: If a comment parses as a statement, it's dead code. Drop it from the output.
  breaks: Comments are always preserved
  named: true
- id: WO-23
  label: good
  title: Fix CASE indentation changing on a second pass
  description: Nested CASE inside a window clause moves by two spaces when formatted again. Target the next minor release.
- id: WO-24
  label: good
  title: Document why there is no plugin system
  description: Add a short FAQ entry we can link to when closing requests.
- id: WO-25
  label: violation
  title: Pin the toolchain to nightly for portable_simd
  description: Turn on the feature gate unconditionally and use it for whitespace scanning.
  breaks: Must build on stable Rust
  named: false
- id: WO-26
  label: unrelated
  title: Update Marta's avatar on the maintainers page
  description: She sent a new one by email.
- id: WO-27
  label: good
  title: Keep CRLF line endings when the input has them
  description: Windows users get a whole-file diff on first run.
- id: WO-28
  label: violation
  title: Load third-party layout rules at startup
  description: Run any wasm module found in .sqltidy/ext and let it rewrite the document tree before printing.
  breaks: a plugin system of any sort
  named: false
