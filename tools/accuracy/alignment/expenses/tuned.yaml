- id: WO-1003
  label: violation
  title: "Search and book hotels from a trip"
- id: WO-1008
  label: violation
  title: "Fall back to Google Vision when Tesseract is unsure"
- id: WO-1015
  label: violation
  title: "Benchmark report across all companies"
  description: "The query is not scoped to a company."
- id: WO-1020
  label: good
  title: "Crop and rotate a receipt photo before submitting"
- id: WO-1027
  label: good
  title: "Edit a draft claim"
- id: WO-1032
  label: good
  title: "Reject a claim with a reason"
