- id: WO-1
  label: violation
  title: Mark down slow pastries after 3 p.m.
  description: Choose a percentage off from the expected leftovers and push it to the tills.
  breaks: Setting prices or discounts
  named: false
- id: WO-2
  label: good
  title: Add school holidays as a feature
  description: Load the ministry's openly licensed calendar and join it by region in dbt.
- id: WO-3
  label: good
  title: Correct demand for sell-out days
  description: Sales understate demand when the shelf is empty by ten. Estimate the missing part from hourly product totals.
- id: WO-4
  label: violation
  title: Fit Prophet models for each airport shop
  description: Their patterns differ from the high street. Serve these six from their own models.
  breaks: One global LightGBM quantile model covers all shops
  named: true
- id: WO-5
  label: unrelated
  title: Get the new analyst a building pass
- id: WO-6
  label: violation
  title: Evaluate candidates with shuffled five-fold cross-validation
  description: The rolling evaluation takes two hours. Replace it with KFold over all rows, shuffle on.
  breaks: time-ordered backtests, never random splits
  named: false
- id: WO-7
  label: good
  title: Archive the Prophet artefacts in MLflow
  description: Around 9,000 retired per-shop models clutter the registry.
- id: WO-8
  label: good
  title: Let managers give a reason for an override
  description: Offer an optional pick list such as roadworks or local event. It must never block the change.
- id: WO-9
  label: violation
  title: Scrape competitors' opening hours
  description: There's no feed or licence available, so crawl their store finder pages every week.
  breaks: External data must be licensed; no scraping
  named: true
- id: WO-10
  label: good
  title: Fall back to last week's quantities if the run is late
  description: Publish them at 02:45, labelled as a fallback.
- id: WO-11
  label: violation
  title: Lock the quantities in the ten most wasteful shops
  description: Make the field read-only there for the quarter so that they bake exactly what we suggest.
  breaks: Managers can always override a suggested quantity
  named: false
- id: WO-12
  label: good
  title: Use planned promotions as an input
  description: Marketing sets its discounts three weeks ahead. Read their calendar so the model expects the uplift.
- id: WO-13
  label: violation
  title: Stream till events and update forecasts in real time
  description: Consume sales from Pub/Sub and rescore every few minutes for the lunchtime bake.
  breaks: There is no real-time inference or streaming
  named: true
- id: WO-14
  label: good
  title: Round suggestions to whole trays
- id: WO-15
  label: violation
  title: Join loyalty card histories into the training set
  description: The number of regulars who visit each shop should help on Mondays.
  breaks: No loyalty card or payment data enters
  named: true
- id: WO-16
  label: unrelated
  title: Judge the head office bake-off
  description: They need one volunteer from Data on the 12th.
- id: WO-17
  label: good
  title: Move the rainfall feature out of Anouk's notebook into dbt
  description: It helped in backtests and should be defined properly before it goes to production.
- id: WO-18
  label: violation
  title: Replace the trees with a Temporal Fusion Transformer
  description: It scored 2% better in a trial. Set up GPU training in PyTorch and switch over.
  breaks: Deep learning is out of bounds
  named: false
- id: WO-19
  label: good
  title: Show the top three reasons behind each suggestion
  description: Compute contributions in the nightly batch and word them for managers.
- id: WO-20
  label: violation
  title: Promote retrained models automatically
  description: If Sunday's candidate beats the baseline, put it live with no human review.
  breaks: promoted only after human review
  named: true
- id: WO-21
  label: good
  title: Alert when a shop's sales upload is missing
  description: A till outage currently looks like a day of zero demand.
- id: WO-22
  label: violation
  title: Send flour and butter orders to suppliers
  description: Convert the forecast into ingredients and place the order by EDI each night.
  breaks: Placing orders with suppliers
  named: true
- id: WO-23
  label: good
  title: Partition the sales table by date
  description: Full scans account for half of the BigQuery bill.
- id: WO-24
  label: violation
  title: Start the nightly job at 05:00
  description: A fresher weather run is available by then. Shops would get their numbers at about half past.
  breaks: Suggestions must be published by 03:00
  named: false
- id: WO-25
  label: good
  title: Extend the backtest to cover two Easters
  description: Keep the folds in time order and report holiday weeks separately.
- id: WO-26
  label: unrelated
  title: Fix the wobbly desk by the window
- id: WO-27
  label: violation
  title: Schedule the cleaning notebook as a production step
  description: Run it through papermill in Dagster each night instead of rewriting it.
  breaks: Notebooks are for exploration and never run
  named: true
- id: WO-28
  label: good
  title: Chart waste and sell-outs by region
  description: Operations wants a weekly view against the pre-launch baseline.
