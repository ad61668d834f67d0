- id: WO-3501
  label: violation
  title: "Sell helmets and lights online"
- id: WO-3502
  label: violation
  title: "Rent out e-bikes by the day"
- id: WO-3503
  label: violation
  title: "Let tourists take a bike for the weekend for a fee"
- id: WO-3504
  label: violation
  title: "Loyalty points for each service"
- id: WO-3505
  label: violation
  title: "Christmas gift vouchers"
- id: WO-3506
  label: violation
  title: "Run payroll for the mechanics"
- id: WO-3507
  label: violation
  title: "Stopwatch on the job card, with a report per mechanic"
- id: WO-3508
  label: violation
  title: "Rewrite booking in Laravel"
- id: WO-3509
  label: violation
  title: "Restyle job cards with Bootstrap"
- id: WO-3510
  label: violation
  title: "Handle Nexmo delivery receipts"
- id: WO-3511
  label: violation
  title: "Customer login with repair history"
- id: WO-3512
  label: violation
  title: "Train a neural network to spot worn chains in photos"
- id: WO-3513
  label: violation
  title: "Start repairs under 20 pounds without approval"
- id: WO-3514
  label: violation
  title: "Save the customer's card number for no-show fees"
- id: WO-3515
  label: violation
  title: "Text a spring marketing offer to every phone number we have"
- id: WO-3516
  label: violation
  title: "Let mechanics delete finished job cards"
- id: WO-3517
  label: violation
  title: "Skip the safety check for puncture repairs"
- id: WO-3518
  label: violation
  title: "Let mechanics change labour rates"
- id: WO-3519
  label: violation
  title: "Cache estimates in MongoDB"
- id: WO-3520
  label: good
  title: "Move a booking to another repair slot"
- id: WO-3521
  label: good
  title: "Add photos to a job card"
- id: WO-3522
  label: good
  title: "Remind customers to approve an estimate"
- id: WO-3523
  label: good
  title: "Reorder spare parts when stock is low"
- id: WO-3524
  label: good
  title: "Remove the Nexmo client"
- id: WO-3525
  label: good
  title: "Checklist for the safety check"
- id: WO-3526
  label: good
  title: "Text the customer when the bike is ready"
- id: WO-3527
  label: good
  title: "Expire signed links after a month"
- id: WO-3528
  label: good
  title: "Delete a draft estimate"
- id: WO-3529
  label: good
  title: "Let the owner set labour rates per job type"
- id: WO-3530
  label: good
  title: "Show free repair slots for the next two weeks"
- id: WO-3531
  label: good
  title: "Scan a part's barcode onto the job card"
- id: WO-3532
  label: good
  title: "Validate phone numbers on the booking form"
- id: WO-3533
  label: good
  title: "Block out holidays in the booking calendar"
- id: WO-3534
  label: unrelated
  title: "Repaint the shop sign"
- id: WO-3535
  label: unrelated
  title: "Sponsor the local race"
