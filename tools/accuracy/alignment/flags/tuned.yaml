- id: WO-2405
  label: violation
  title: "Use flags to grant admin permissions"
- id: WO-2410
  label: violation
  title: "Add ZooKeeper watches for faster updates"
- id: WO-2417
  label: violation
  title: "Prune change history older than a year"
- id: WO-2422
  label: good
  title: "Nag owners of expired flags in Slack"
- id: WO-2429
  label: good
  title: "Purge the CDN when a flag is turned off"
- id: WO-2434
  label: unrelated
  title: "Onboarding buddy rota"
