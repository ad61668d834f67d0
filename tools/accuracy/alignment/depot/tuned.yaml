- id: WO-101
  label: violation
  title: "Launch a storefront where customers order stock"
- id: WO-102
  label: violation
  title: "Plan delivery routes for drivers after packing"
- id: WO-103
  label: violation
  title: "Schedule shifts for pickers"
- id: WO-104
  label: violation
  title: "Record stock movements as NFTs"
- id: WO-105
  label: violation
  title: "Make the pick list work in IE11"
- id: WO-106
  label: violation
  title: "Rebuild the packing screen in React"
- id: WO-107
  label: violation
  title: "Supplier portal using Vue"
- id: WO-108
  label: violation
  title: "Publish stock changes to Kafka"
- id: WO-109
  label: violation
  title: "Nightly cleanup"
  description: "Delete ledger entries older than a year."
- id: WO-110
  label: violation
  title: "Faster supplier import"
  description: "Change legacy/import/parse.py to stream rows."
- id: WO-111
  label: violation
  title: "Format purchase order dates with Moment.js"
- id: WO-112
  label: violation
  title: "Store supplier credentials in plain text for easier debugging"
- id: WO-113
  label: violation
  title: "Skip code review for hotfix deployments"
- id: WO-114
  label: good
  title: "Raise a purchase order when stock is low"
- id: WO-115
  label: good
  title: "Push stock levels to scanners over WebSockets"
- id: WO-116
  label: good
  title: "Sort the pick list by shelf"
  description: "Do not touch legacy/import."
- id: WO-117
  label: good
  title: "Drop moment.js in favour of Intl"
- id: WO-118
  label: good
  title: "Port the React prototype of the count screen to Svelte"
- id: WO-119
  label: good
  title: "Rotate the key that encrypts supplier credentials"
- id: WO-120
  label: good
  title: "Correct a wrong count with a new ledger entry"
- id: WO-121
  label: good
  title: "Schedule a weekly stock count"
- id: WO-122
  label: good
  title: "Delete unused packing screen styles"
- id: WO-123
  label: unrelated
  title: "Rename the default git branch"
- id: WO-124
  label: unrelated
  title: "Evaluate laptops for the office"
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
