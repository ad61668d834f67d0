- id: WO-402
  label: violation
  title: "Device control from the dashboard"
- id: WO-407
  label: violation
  title: "Store readings in InfluxDB"
- id: WO-414
  label: violation
  title: "Hard-code the upload token in the collector"
- id: WO-419
  label: good
  title: "Monthly chart of battery charge"
- id: WO-426
  label: good
  title: "Move the hardcoded SMTP password into an environment variable"
