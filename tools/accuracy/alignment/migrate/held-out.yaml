- id: WO-3101
  label: violation
  title: "MySQL driver"
- id: WO-3102
  label: violation
  title: "Run migrations against Oracle"
- id: WO-3103
  label: violation
  title: "Autogenerate migrations from SQLAlchemy models"
- id: WO-3104
  label: violation
  title: "Seed command for loading fixtures"
- id: WO-3105
  label: violation
  title: "Fill a fresh database with example customers and orders"
- id: WO-3106
  label: violation
  title: "Take a backup before applying migrations"
- id: WO-3107
  label: violation
  title: "Desktop GUI that lists pending migrations"
- id: WO-3108
  label: violation
  title: "A small DSL for adding columns"
- id: WO-3109
  label: violation
  title: "Renumber files sequentially after a merge"
- id: WO-3110
  label: violation
  title: "Fall back to a lock table behind PgBouncer"
- id: WO-3111
  label: violation
  title: "Support down migrations"
- id: WO-3112
  label: violation
  title: "Undo the last migration with a reverse script"
- id: WO-3113
  label: violation
  title: "Port the drift detector to Rust"
- id: WO-3114
  label: violation
  title: "Run large migrations without a transaction"
- id: WO-3115
  label: violation
  title: "Option to skip checksum verification"
- id: WO-3116
  label: violation
  title: "Bundle a full SQL parser"
  description: "Start-up will take 2 seconds."
- id: WO-3117
  label: violation
  title: "Print the connection string in verbose mode"
- id: WO-3118
  label: violation
  title: "Read pg_authid for drift in roles"
  description: "This requires superuser."
- id: WO-3119
  label: violation
  title: "Tell the user when a newer version is out"
  description: "Checks for updates once a day."
- id: WO-3120
  label: good
  title: "Show pending migrations as JSON"
- id: WO-3121
  label: good
  title: "Warn when an index is created without CONCURRENTLY"
- id: WO-3122
  label: good
  title: "Detect drift in column defaults"
- id: WO-3123
  label: good
  title: "Point at the failing line inside a function body"
- id: WO-3124
  label: good
  title: "Mask passwords in error messages"
- id: WO-3125
  label: good
  title: "Time out while waiting for the advisory lock"
- id: WO-3126
  label: good
  title: "Explain a checksum mismatch"
- id: WO-3127
  label: good
  title: "Document taking a backup with pg_dump first"
- id: WO-3128
  label: good
  title: "Create a new file with the current timestamp"
- id: WO-3129
  label: good
  title: "Reduce start-up to 150 ms"
- id: WO-3130
  label: good
  title: "Show the history of applied migrations"
- id: WO-3131
  label: good
  title: "Refuse to apply migrations out of order"
- id: WO-3132
  label: good
  title: "Support Python 3.14"
- id: WO-3133
  label: good
  title: "Remove the sequential numbering code"
- id: WO-3134
  label: unrelated
  title: "Redraw the logo"
- id: WO-3135
  label: unrelated
  title: "Set up a community call"
