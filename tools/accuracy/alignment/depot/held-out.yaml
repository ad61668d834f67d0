- id: WO-201
  label: violation
  title: "Online shop for walk-in customers"
- id: WO-202
  label: violation
  title: "Calculate payroll from scan activity"
- id: WO-203
  label: violation
  title: "Accept Bitcoin from suppliers as refunds"
- id: WO-204
  label: violation
  title: "Angular dashboard for stock levels"
- id: WO-205
  label: violation
  title: "Compact the ledger"
  description: "Old ledger entries are deleted once they are summed up."
- id: WO-206
  label: violation
  title: "Label printing"
  description: "Add scripts/print-label.vbs for the packing desk."
- id: WO-207
  label: violation
  title: "Supplier sync"
  description: "Keep each supplier's credentials unencrypted in a config file."
- id: WO-208
  label: violation
  title: "Optimise the order in which drivers visit customers"
  description: "The van should take the shortest route."
- id: WO-209
  label: good
  title: "Recount a shelf when a scan disagrees with the stock level"
- id: WO-210
  label: good
  title: "Group the pick list by aisle"
  acceptance_criteria:
    - "Ready in two seconds"
    - "Written in Svelte"
- id: WO-211
  label: good
  title: "Remove eval from the report formulas"
- id: WO-212
  label: good
  title: "Live packing progress through a WebSocket"
- id: WO-213
  label: good
  title: "Retry failed RabbitMQ jobs for purchase orders"
- id: WO-214
  label: good
  title: "Require a second code review for ledger changes"
- id: WO-215
  label: unrelated
  title: "Translate the holiday policy into Polish"
