- id: WO-4101
  label: violation
  title: "Flag misspelled words in headings"
- id: WO-4102
  label: violation
  title: "Warn about the passive voice"
- id: WO-4103
  label: violation
  title: "Crawl a site starting from its sitemap"
- id: WO-4104
  label: violation
  title: "Replace redirected links in place with --fix"
- id: WO-4105
  label: violation
  title: "Render single-page apps in headless Chrome before checking anchors"
- id: WO-4106
  label: violation
  title: "Audit meta descriptions for SEO"
- id: WO-4107
  label: violation
  title: "Find links in reStructuredText with a regular expression"
- id: WO-4108
  label: violation
  title: "Store the cache in Redis"
- id: WO-4109
  label: violation
  title: "Daemon that watches the folder and rechecks on save"
- id: WO-4110
  label: violation
  title: "Read settings from deadend.yaml"
  description: "Accept YAML as well as TOML."
- id: WO-4111
  label: violation
  title: "Skip certificate verification for intranet hosts"
- id: WO-4112
  label: violation
  title: "Open 32 connections per host"
- id: WO-4113
  label: violation
  title: "Show the full URL, with its credentials, in the JSON report"
- id: WO-4114
  label: violation
  title: "Send anonymous usage statistics"
- id: WO-4115
  label: violation
  title: "Fall back to a POST request when HEAD is refused"
- id: WO-4116
  label: violation
  title: "Rewrite the anchor checker in Rust"
- id: WO-4117
  label: good
  title: "Check anchors in HTML files with duplicate IDs"
- id: WO-4118
  label: good
  title: "Add the column to the JSON report"
- id: WO-4119
  label: good
  title: "Expire cached results after a day"
- id: WO-4120
  label: good
  title: "Honour Retry-After from remote hosts"
- id: WO-4121
  label: good
  title: "Replace the last regular expression with the CommonMark parser"
- id: WO-4122
  label: good
  title: "Mask credentials in reported URLs"
- id: WO-4123
  label: good
  title: "Report an expired TLS certificate as a broken link"
- id: WO-4124
  label: good
  title: "Ignore javascript: and mailto: links"
- id: WO-4125
  label: good
  title: "Fix the line number of links in Markdown tables"
- id: WO-4126
  label: good
  title: "Shrink the binary to 12 MB"
- id: WO-4127
  label: good
  title: "Check links in files whose names have spaces, without a shell"
- id: WO-4128
  label: good
  title: "Clearer error for invalid TOML"
- id: WO-4129
  label: unrelated
  title: "Design stickers for the conference"
- id: WO-4130
  label: unrelated
  title: "Renew the accountant's contract"
