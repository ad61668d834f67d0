- id: WO-1001
  label: violation
  title: "Virtual cards for employees, with spending limits"
- id: WO-1003
  label: violation
  title: "Search and book hotels from a trip"
- id: WO-1005
  label: violation
  title: "Record mileage automatically from the phone's GPS"
- id: WO-1006
  label: violation
  title: "Multi-step approval chains for large claims"
- id: WO-1008
  label: violation
  title: "Fall back to Google Vision when Tesseract is unsure"
- id: WO-1010
  label: violation
  title: "Rebuild claim state from an event-sourced log"
- id: WO-1012
  label: violation
  title: "Allow managers to approve their own claims under 50 euros"
- id: WO-1013
  label: violation
  title: "Let finance edit the amount of approved claims"
- id: WO-1015
  label: violation
  title: "Benchmark report across all companies"
  description: "The query is not scoped to a company."
- id: WO-1017
  label: violation
  title: "Nightly copy of the production database to staging"
- id: WO-1018
  label: violation
  title: "Bulk approve"
  description: "For speed, bypass the audit trail."
- id: WO-1020
  label: good
  title: "Crop and rotate a receipt photo before submitting"
- id: WO-1022
  label: good
  title: "Add the cost centre to the CSV export"
- id: WO-1024
  label: good
  title: "Hotel receipts: split out breakfast as its own line"
- id: WO-1025
  label: good
  title: "Remove the Google Vision credentials"
- id: WO-1027
  label: good
  title: "Edit a draft claim"
- id: WO-1029
  label: good
  title: "Show the audit trail on the claim page"
- id: WO-1031
  label: good
  title: "Read the VAT amount from the receipt"
- id: WO-1032
  label: good
  title: "Reject a claim with a reason"
- id: WO-1034
  label: unrelated
  title: "Choose a venue for the winter party"
