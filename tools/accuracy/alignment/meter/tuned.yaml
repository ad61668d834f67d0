- id: WO-402
  label: violation
  title: "Device control from the dashboard"
- id: WO-403
  label: violation
  title: "Trade surplus energy on the spot market"
- id: WO-405
  label: violation
  title: "Forecast tomorrow's production with a neural network"
- id: WO-407
  label: violation
  title: "Store readings in InfluxDB"
- id: WO-408
  label: violation
  title: "Port the API to Django"
- id: WO-410
  label: violation
  title: "Add retained messages to the MQTT publisher"
- id: WO-412
  label: violation
  title: "Discard the oldest readings when the spool is full"
- id: WO-414
  label: violation
  title: "Hard-code the upload token in the collector"
- id: WO-415
  label: violation
  title: "Share consumption data with an installer's marketing partner"
- id: WO-417
  label: violation
  title: "Poll the inverter every second"
- id: WO-419
  label: good
  title: "Monthly chart of battery charge"
- id: WO-420
  label: good
  title: "Email alert for an underperforming panel"
- id: WO-422
  label: good
  title: "Estimate savings under a night tariff"
- id: WO-424
  label: good
  title: "Read the temperature registers of the inverter"
- id: WO-426
  label: good
  title: "Move the hardcoded SMTP password into an environment variable"
- id: WO-427
  label: good
  title: "Ignore duplicate uploads on the server"
- id: WO-429
  label: unrelated
  title: "Renew the domain name"
