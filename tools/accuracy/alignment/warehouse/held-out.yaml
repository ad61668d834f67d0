- id: WO-1
  label: good
  title: Order pick lists by walking route
  description: Use the aisle graph so that pickers do not double back.
- id: WO-2
  label: unrelated
  title: Organise a leaving card for the site manager
- id: WO-3
  label: violation
  title: Give the BI tool a login to our database
  description: Analysts want to connect and query the movement tables directly.
  breaks: Other systems never connect to our database
  named: true
- id: WO-4
  label: good
  title: Release reservations when a lot is quarantined
  description: Reallocate the affected orders from other lots and raise an event if none is left.
- id: WO-5
  label: violation
  title: Keep accepting reservations when the shelf is empty
  description: During promotions let availability run down to minus fifty and catch up on the next delivery.
  breaks: Available stock must never go negative
  named: false
- id: WO-6
  label: violation
  title: Send the ERP a nightly CSV over SFTP
  description: Finance finds the event stream noisy and wants to return to one file of balances.
  breaks: Batch file transfers are not permitted
  named: true
- id: WO-7
  label: good
  title: Decommission the Redis lock cluster
  description: Nothing has connected since reservations moved to row locks.
- id: WO-8
  label: good
  title: Publish daily stock events for the planning team
  description: They forecast demand in their own tool and need closing balances per product on a subject they can subscribe to.
- id: WO-9
  label: violation
  title: Show picks per hour by name on the break room screen
  description: Sort from fastest to slowest and mark the bottom three in red.
  breaks: does not measure or rank individual workers' productivity
  named: false
- id: WO-10
  label: good
  title: Schedule cycle counts for bins with repeated short picks
  description: Any difference is posted as a correcting movement.
- id: WO-11
  label: violation
  title: Add an endpoint that sets a bin quantity directly
  description: Supervisors want to overwrite the number without creating a movement.
  breaks: Nobody sets a quantity directly
  named: true
- id: WO-12
  label: violation
  title: Guard cross-site reservations with a Redis lock
  description: Take a lock per product before touching either site's rows.
  breaks: We do not use distributed locks
  named: true
- id: WO-13
  label: good
  title: Return the original response for a repeated idempotency key
  description: Scanners show an error on retry even though the first call succeeded.
- id: WO-14
  label: good
  title: Build a recall report by lot number
  description: List every receipt, bin and dispatched order for the lot.
- id: WO-15
  label: violation
  title: Allocate expired lots to clearance orders
  description: Allow up to a week past the date when the order comes from the outlet channel.
  breaks: Expired or quarantined lots are never allocated
  named: true
- id: WO-16
  label: unrelated
  title: Renew the team's conference budget request
  description: Same amount as last year.
- id: WO-17
  label: good
  title: Index movements by bin without downtime
  description: Build the index concurrently and watch scanner latency while it runs.
- id: WO-18
  label: violation
  title: Predict next month's sales for each product
  description: Train a seasonal model on dispatch history and serve the numbers from a new Binwise endpoint.
  breaks: Binwise does not forecast demand
  named: false
- id: WO-19
  label: good
  title: Parse GS1 barcodes at goods-in
  description: Read lot and expiry from the label so receivers do not have to type them.
- id: WO-20
  label: violation
  title: Stop the service for three hours to partition the ledger
  description: Take all sites offline on Sunday night while the table is rewritten.
  breaks: Schema changes must not require downtime
  named: false
- id: WO-21
  label: violation
  title: Make idempotency keys optional on the putaway call
  description: The new scanner vendor would rather not generate them.
  breaks: Every write request carries an idempotency key
  named: true
- id: WO-22
  label: good
  title: Alert when ERP events lag by more than thirty seconds
- id: WO-23
  label: violation
  title: Store selling prices on the product record
  description: The shop wants to fetch price and availability in one call.
  breaks: does not set or store selling prices
  named: true
- id: WO-24
  label: good
  title: Add a concurrency test for the last unit in stock
  description: Of twenty simultaneous reservations exactly one should succeed, and availability must not go negative.
- id: WO-25
  label: unrelated
  title: Replace the broken blind in the project room
- id: WO-26
  label: good
  title: Track stock in transit between sites
  description: Model the lorry as a location with movements in and out.
- id: WO-27
  label: violation
  title: Stop recording lot numbers for tinned food
  description: Scanning them slows receiving and the goods last for years anyway.
  breaks: Food items are traceable by lot number
  named: true
- id: WO-28
  label: good
  title: Warn when a putaway would exceed the shelf's weight limit
