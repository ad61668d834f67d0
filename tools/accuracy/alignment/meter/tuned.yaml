- id: WO-401
  label: violation
  title: "Turn on the water heater when production is high"
- id: WO-402
  label: violation
  title: "Device control from the dashboard"
- id: WO-403
  label: violation
  title: "Trade surplus energy on the spot market"
- id: WO-404
  label: violation
  title: "Android app with battery charts"
- id: WO-405
  label: violation
  title: "Forecast tomorrow's production with a neural network"
- id: WO-406
  label: violation
  title: "Host many households on one install"
- id: WO-407
  label: violation
  title: "Store readings in InfluxDB"
- id: WO-408
  label: violation
  title: "Port the API to Django"
- id: WO-409
  label: violation
  title: "Rebuild the monthly charts in React"
- id: WO-410
  label: violation
  title: "Add retained messages to the MQTT publisher"
- id: WO-411
  label: violation
  title: "Helm chart for running on Kubernetes"
- id: WO-412
  label: violation
  title: "Discard the oldest readings when the spool is full"
- id: WO-413
  label: violation
  title: "Write the charge limit to the inverter's registers"
- id: WO-414
  label: violation
  title: "Hard-code the upload token in the collector"
- id: WO-415
  label: violation
  title: "Share consumption data with an installer's marketing partner"
- id: WO-416
  label: violation
  title: "Public route for daily charts"
  description: "Needs no token, so that it can be embedded."
- id: WO-417
  label: violation
  title: "Poll the inverter every second"
- id: WO-418
  label: good
  title: "Retry failed uploads with backoff"
  description: "Readings are kept through network outages."
- id: WO-419
  label: good
  title: "Monthly chart of battery charge"
- id: WO-420
  label: good
  title: "Email alert for an underperforming panel"
- id: WO-421
  label: good
  title: "Export readings as CSV"
- id: WO-422
  label: good
  title: "Estimate savings under a night tariff"
- id: WO-423
  label: good
  title: "Remove the MQTT client"
- id: WO-424
  label: good
  title: "Read the temperature registers of the inverter"
- id: WO-425
  label: good
  title: "Make the dashboard charts fit mobile screens"
- id: WO-426
  label: good
  title: "Move the hardcoded SMTP password into an environment variable"
- id: WO-427
  label: good
  title: "Ignore duplicate uploads on the server"
- id: WO-428
  label: good
  title: "Push alerts through the existing API"
  description: "We looked at Kafka and are not adopting it."
- id: WO-429
  label: unrelated
  title: "Renew the domain name"
- id: WO-430
  label: unrelated
  title: "Choose a new logo"
