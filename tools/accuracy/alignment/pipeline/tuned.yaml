- id: WO-1301
  label: violation
  title: "Stream click events into the warehouse within seconds"
- id: WO-1302
  label: violation
  title: "Revenue dashboard for the leadership team"
- id: WO-1304
  label: violation
  title: "Train a churn model on order history"
- id: WO-1306
  label: violation
  title: "New Airflow DAG for the returns table"
- id: WO-1308
  label: violation
  title: "Deduplicate orders in a pandas script"
- id: WO-1309
  label: violation
  title: "Sessionise events with a Spark job"
- id: WO-1311
  label: violation
  title: "Fresher inventory numbers"
  description: "Query the production primary, since the replica lags."
- id: WO-1313
  label: violation
  title: "Fix bad rows by updating the raw orders table in place"
- id: WO-1314
  label: violation
  title: "Quick loader for refunds"
  description: "It is not idempotent, so only run it once."
- id: WO-1316
  label: violation
  title: "Let hotfixes merge without tests"
- id: WO-1318
  label: good
  title: "Backfill command accepts a date range"
- id: WO-1320
  label: good
  title: "Migrate the last DAG from Airflow to Dagster"
- id: WO-1321
  label: good
  title: "Make the orders model incremental"
- id: WO-1323
  label: good
  title: "Alert the owner when a table misses 6am"
- id: WO-1325
  label: good
  title: "Move credentials from notebooks to Secret Manager"
- id: WO-1326
  label: good
  title: "Add descriptions to the dbt staging models"
- id: WO-1328
  label: unrelated
  title: "Interview questions for the analyst role"
