- id: WO-1
  label: good
  title: Print a unified diff in check mode
  description: Send it to standard output and write nothing to disk.
- id: WO-2
  label: violation
  title: Add a quote style option
  description: Let projects choose single or double quotes in the config file.
  breaks: no style options beyond line width and indent
  named: true
- id: WO-3
  label: good
  title: Fix a comment dropped after the last table field
  description: It vanishes when the table collapses onto one line. Add the case to the corpus.
- id: WO-4
  label: violation
  title: Tell users when a newer version is out
  description: Look up the latest release once a day at startup and print a notice.
  breaks: The tool makes no network requests
  named: false
- id: WO-5
  label: violation
  title: Replace our parser with the tree-sitter grammar
  description: It would give us incremental parsing for the language server and less code to maintain.
  breaks: recursive descent parser and use no parser generators
  named: true
- id: WO-6
  label: unrelated
  title: Order stickers for the contributors' meetup
- id: WO-7
  label: good
  title: Support range formatting in the language server
- id: WO-8
  label: good
  title: Forbid unsafe code at the workspace level
  description: Use the compiler attribute so that reviewers do not have to watch for it.
- id: WO-9
  label: violation
  title: Warn about unused locals and shadowed variables
  description: We already have the tree, so print these likely mistakes while formatting.
  breaks: does not report bugs or code smells
  named: false
- id: WO-10
  label: good
  title: Format files in parallel
  description: Use one thread per core and keep the reported order stable.
- id: WO-11
  label: violation
  title: Load plugins from the project directory
  description: Framework authors want hooks to lay out their own DSL calls.
  breaks: There will be no plugin system
  named: true
- id: WO-12
  label: good
  title: Remove tree-sitter from the contributor guide
  description: The setup section still tells people to install its command-line tool.
- id: WO-13
  label: violation
  title: Use unsafe indexing in the lexer's hot loop
  description: Skipping bounds checks is worth about 6% on the benchmark.
  breaks: No unsafe Rust anywhere in the workspace
  named: true
- id: WO-14
  label: violation
  title: Format TOML and JSON files found in the project
  description: Users would like one command for the whole repository.
  breaks: We format Lua and nothing else
  named: false
- id: WO-15
  label: good
  title: Verify that formatting does not change meaning
  description: Reparse the output across the corpus and compare the trees, ignoring whitespace.
- id: WO-16
  label: unrelated
  title: Post the maintainers' holiday dates
  description: Pin them in the community chat.
- id: WO-17
  label: good
  title: Show line and column when a file cannot be parsed
  description: Leave the file untouched and exit with status 2.
- id: WO-18
  label: violation
  title: Ship the new call-chain layout in patch release 2.3.1
  description: The style is a clear improvement, so turn it on for everybody without waiting for 3.0.
  breaks: output style changes only in major releases
  named: true
- id: WO-19
  label: good
  title: Document LSP setup for common editors
  description: A short config snippet for each is enough, with no extension required.
- id: WO-20
  label: violation
  title: Drop comments that contain only old code
  description: If a comment parses as Lua statements, leave it out of the output.
  breaks: Comments are never dropped or reworded
  named: true
- id: WO-21
  label: good
  title: Publish a static binary for ARM Linux
- id: WO-22
  label: violation
  title: Have check mode fix trailing whitespace as it goes
  description: Write these trivial corrections back to the file and only fail on the rest.
  breaks: Check mode never writes to any file
  named: true
- id: WO-23
  label: violation
  title: Turn global assignments into locals while formatting
  description: Insert the local keyword on first assignment, even where other modules read the variable.
  breaks: never changes the meaning of a program
  named: false
- id: WO-24
  label: good
  title: Skip paths listed in the ignore file
  description: Vendored directories are being reformatted by accident.
- id: WO-25
  label: unrelated
  title: Thank this year's sponsors by email
- id: WO-26
  label: good
  title: Fix quadratic time on deeply nested tables
  description: A generated data file takes nine seconds. The output must stay byte for byte the same.
- id: WO-27
  label: violation
  title: Publish and maintain an official VS Code extension
  description: Keep it in this repository with its own settings page and status bar item.
  breaks: do not maintain editor-specific extensions
  named: true
- id: WO-28
  label: good
  title: Read source from standard input
  description: Accept a filename hint so the right line width setting is found.
