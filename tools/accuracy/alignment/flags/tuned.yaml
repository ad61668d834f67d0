- id: WO-2402
  label: violation
  title: "Show which variant is winning, with confidence intervals"
- id: WO-2403
  label: violation
  title: "Keep API secrets in encrypted flags"
- id: WO-2405
  label: violation
  title: "Use flags to grant admin permissions"
- id: WO-2407
  label: violation
  title: "Rewrite the admin service in Rust"
- id: WO-2409
  label: violation
  title: "Thin PHP SDK"
  description: "It calls the server on every evaluation."
- id: WO-2410
  label: violation
  title: "Add ZooKeeper watches for faster updates"
- id: WO-2412
  label: violation
  title: "GraphQL endpoint for the admin UI"
- id: WO-2414
  label: violation
  title: "Let on-call engineers change production flags without approval"
- id: WO-2415
  label: violation
  title: "Target a list of email addresses in a rule"
- id: WO-2417
  label: violation
  title: "Prune change history older than a year"
- id: WO-2419
  label: violation
  title: "Serve translations as flag values"
- id: WO-2421
  label: good
  title: "Target by app version range"
- id: WO-2422
  label: good
  title: "Nag owners of expired flags in Slack"
- id: WO-2424
  label: good
  title: "Decommission ZooKeeper"
- id: WO-2426
  label: good
  title: "Show a diff on the approval screen"
- id: WO-2427
  label: good
  title: "Reject targeting rules that contain email addresses"
- id: WO-2429
  label: good
  title: "Purge the CDN when a flag is turned off"
- id: WO-2431
  label: good
  title: "Test that bucketing agrees across SDKs"
- id: WO-2433
  label: good
  title: "Paginate the admin API"
- id: WO-2434
  label: unrelated
  title: "Onboarding buddy rota"
