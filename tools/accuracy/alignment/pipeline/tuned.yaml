- id: WO-1306
  label: violation
  title: "New Airflow DAG for the returns table"
- id: WO-1311
  label: violation
  title: "Fresher inventory numbers"
  description: "Query the production primary, since the replica lags."
- id: WO-1318
  label: good
  title: "Backfill command accepts a date range"
- id: WO-1323
  label: good
  title: "Alert the owner when a table misses 6am"
