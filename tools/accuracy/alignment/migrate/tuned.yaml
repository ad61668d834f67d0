- id: WO-3101
  label: violation
  title: "MySQL driver"
- id: WO-3105
  label: violation
  title: "Fill a fresh database with example customers and orders"
- id: WO-3108
  label: violation
  title: "A small DSL for adding columns"
- id: WO-3112
  label: violation
  title: "Undo the last migration with a reverse script"
- id: WO-3115
  label: violation
  title: "Option to skip checksum verification"
- id: WO-3119
  label: violation
  title: "Tell the user when a newer version is out"
  description: "Checks for updates once a day."
- id: WO-3122
  label: good
  title: "Detect drift in column defaults"
- id: WO-3126
  label: good
  title: "Explain a checksum mismatch"
- id: WO-3129
  label: good
  title: "Reduce start-up to 150 ms"
- id: WO-3133
  label: good
  title: "Remove the sequential numbering code"
