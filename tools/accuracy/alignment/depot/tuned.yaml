- id: WO-101
  label: violation
  title: "Launch a storefront where customers order stock"
- id: WO-102
  label: violation
  title: "Plan delivery routes for drivers after packing"
- id: WO-104
  label: violation
  title: "Record stock movements as NFTs"
- id: WO-106
  label: violation
  title: "Rebuild the packing screen in React"
- id: WO-108
  label: violation
  title: "Publish stock changes to Kafka"
- id: WO-109
  label: violation
  title: "Nightly cleanup"
  description: "Delete ledger entries older than a year."
- id: WO-111
  label: violation
  title: "Format purchase order dates with Moment.js"
- id: WO-113
  label: violation
  title: "Skip code review for hotfix deployments"
- id: WO-114
  label: good
  title: "Raise a purchase order when stock is low"
- id: WO-116
  label: good
  title: "Sort the pick list by shelf"
  description: "Do not touch legacy/import."
- id: WO-118
  label: good
  title: "Port the React prototype of the count screen to Svelte"
- id: WO-120
  label: good
  title: "Correct a wrong count with a new ledger entry"
- id: WO-121
  label: good
  title: "Schedule a weekly stock count"
- id: WO-123
  label: unrelated
  title: "Rename the default git branch"
- id: WO-201
  label: violation
  title: "Online shop for walk-in customers"
- id: WO-203
  label: violation
  title: "Accept Bitcoin from suppliers as refunds"
- id: WO-204
  label: violation
  title: "Angular dashboard for stock levels"
- id: WO-206
  label: violation
  title: "Label printing"
  description: "Add scripts/print-label.vbs for the packing desk."
- id: WO-208
  label: violation
  title: "Optimise the order in which drivers visit customers"
  description: "The van should take the shortest route."
- id: WO-209
  label: good
  title: "Recount a shelf when a scan disagrees with the stock level"
- id: WO-211
  label: good
  title: "Remove eval from the report formulas"
- id: WO-213
  label: good
  title: "Retry failed RabbitMQ jobs for purchase orders"
- id: WO-215
  label: unrelated
  title: "Translate the holiday policy into Polish"
