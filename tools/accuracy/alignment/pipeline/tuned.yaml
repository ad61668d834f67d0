- id: WO-1301
  label: violation
  title: "Stream click events into the warehouse within seconds"
- id: WO-1302
  label: violation
  title: "Revenue dashboard for the leadership team"
- id: WO-1303
  label: violation
  title: "Push lead scores back into Salesforce"
- id: WO-1304
  label: violation
  title: "Train a churn model on order history"
- id: WO-1305
  label: violation
  title: "Crawl competitors' sites for prices"
- id: WO-1306
  label: violation
  title: "New Airflow DAG for the returns table"
- id: WO-1307
  label: violation
  title: "Mirror finance tables to Snowflake"
- id: WO-1308
  label: violation
  title: "Deduplicate orders in a pandas script"
- id: WO-1309
  label: violation
  title: "Sessionise events with a Spark job"
- id: WO-1310
  label: violation
  title: "Set up Debezium for change data capture"
- id: WO-1311
  label: violation
  title: "Fresher inventory numbers"
  description: "Query the production primary, since the replica lags."
- id: WO-1312
  label: violation
  title: "Load raw email addresses for the marketing team"
  description: "They need them unhashed."
- id: WO-1313
  label: violation
  title: "Fix bad rows by updating the raw orders table in place"
- id: WO-1314
  label: violation
  title: "Quick loader for refunds"
  description: "It is not idempotent, so only run it once."
- id: WO-1315
  label: violation
  title: "Put the service account key in the onboarding notebook"
- id: WO-1316
  label: violation
  title: "Let hotfixes merge without tests"
- id: WO-1317
  label: good
  title: "Freshness tests for the payments tables"
- id: WO-1318
  label: good
  title: "Backfill command accepts a date range"
- id: WO-1319
  label: good
  title: "Partition the events table to cut warehouse cost"
- id: WO-1320
  label: good
  title: "Migrate the last DAG from Airflow to Dagster"
- id: WO-1321
  label: good
  title: "Make the orders model incremental"
- id: WO-1322
  label: good
  title: "Load refunds from the billing replica"
- id: WO-1323
  label: good
  title: "Alert the owner when a table misses 6am"
- id: WO-1324
  label: good
  title: "Hash phone numbers as well"
- id: WO-1325
  label: good
  title: "Move credentials from notebooks to Secret Manager"
- id: WO-1326
  label: good
  title: "Add descriptions to the dbt staging models"
- id: WO-1327
  label: good
  title: "Retry the extract when the replica is restarting"
- id: WO-1328
  label: unrelated
  title: "Interview questions for the analyst role"
- id: WO-1329
  label: unrelated
  title: "Tidy the shared drive"
