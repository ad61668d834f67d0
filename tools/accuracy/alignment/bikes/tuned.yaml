- id: WO-3503
  label: violation
  title: "Let tourists take a bike for the weekend for a fee"
- id: WO-3506
  label: violation
  title: "Run payroll for the mechanics"
- id: WO-3510
  label: violation
  title: "Handle Nexmo delivery receipts"
- id: WO-3513
  label: violation
  title: "Start repairs under 20 pounds without approval"
- id: WO-3517
  label: violation
  title: "Skip the safety check for puncture repairs"
- id: WO-3520
  label: good
  title: "Move a booking to another repair slot"
- id: WO-3524
  label: good
  title: "Remove the Nexmo client"
- id: WO-3527
  label: good
  title: "Expire signed links after a month"
- id: WO-3531
  label: good
  title: "Scan a part's barcode onto the job card"
- id: WO-3534
  label: unrelated
  title: "Repaint the shop sign"
