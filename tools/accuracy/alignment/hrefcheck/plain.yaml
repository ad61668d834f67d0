- id: WO-1
  label: good
  title: Check heading anchors across Markdown files
- id: WO-2
  label: violation
  title: Add a --fix flag
  description: Rewrite the source files in place, replacing each redirected link with its destination.
  breaks: never rewrites the user's source files
  named: true
- id: WO-3
  label: good
  title: JUnit output for CI
  description: One test case per page, with a failure for each broken link.
- id: WO-4
  label: violation
  title: Report spelling mistakes in link text
  breaks: Checking spelling or grammar
  named: true
- id: WO-5
  label: good
  title: State in the README that we collect no telemetry
- id: WO-6
  label: violation
  title: Allow 32 concurrent requests per host
  breaks: At most 4 concurrent requests per host
  named: true
- id: WO-7
  label: good
  title: Fix line numbers for files with CRLF endings
- id: WO-8
  label: unrelated
  title: Draw a mascot for the conference T-shirt
- id: WO-9
  label: violation
  title: Find links in single-page apps
  description: Execute each page's JavaScript and collect the anchors it creates.
  breaks: Executing JavaScript on the pages being checked
  named: true
- id: WO-10
  label: good
  title: Cache robots.txt for the length of a run
  description: We fetch it again for every link. Fetch it once per host and keep respecting it.
- id: WO-11
  label: violation
  title: Extract Markdown image links with a regular expression
  breaks: Links are extracted from the syntax tree
  named: true
- id: WO-12
  label: good
  title: Suggest the nearest file name for a broken relative link
  description: Print a hint when exactly one file is within two edits.
- id: WO-13
  label: violation
  title: Learn which flags people use
  description: Send anonymous usage analytics at the end of each run.
  breaks: No telemetry or usage analytics
  named: true
- id: WO-14
  label: good
  title: Add an --exclude glob option
- id: WO-15
  label: violation
  title: Load settings from a YAML configuration file
  breaks: YAML configuration is not supported
  named: true
- id: WO-16
  label: unrelated
  title: Claim travel expenses for March
  description: The train receipts are in the shared folder.
- id: WO-17
  label: good
  title: Build the arm64 release without cgo
- id: WO-18
  label: violation
  title: Get fewer skipped links
  description: Ignore robots.txt when checking remote links, since many sites disallow everything.
  breaks: Remote checks must always respect robots.txt
  named: true
- id: WO-19
  label: good
  title: Fall back to GET when HEAD is refused
  description: Some servers answer 405, and we wrongly call the link broken.
- id: WO-20
  label: violation
  title: Run as a daemon that rechecks links hourly
  breaks: A daemon or hosted service
  named: true
- id: WO-21
  label: good
  title: Decode percent-encoded paths before lookup
- id: WO-22
  label: violation
  title: Faster HTML parsing
  description: Link against lexbor through cgo, which benchmarks at three times our speed.
  breaks: The build must not depend on cgo
  named: true
- id: WO-23
  label: good
  title: Read srcset links from the syntax tree
  description: This replaces the last of the old regular expressions.
- id: WO-24
  label: violation
  title: Let third parties add formats
  description: Discover plugins in the user's config folder and load them at startup.
  breaks: There is no plugin system
  named: true
- id: WO-25
  label: unrelated
  title: Pick a date for the maintainers' dinner
- id: WO-26
  label: good
  title: Stop the walker looping on symlinks
  description: Track visited directories and warn once about each cycle.
- id: WO-27
  label: violation
  title: Print an SEO score for every page
  breaks: SEO scores and keyword audits
  named: true
- id: WO-28
  label: good
  title: Shell completions for zsh and fish
