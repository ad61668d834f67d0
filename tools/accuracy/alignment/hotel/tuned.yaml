- id: WO-5573
  label: good
  title: Send a confirmation email after a website booking
- id: WO-5577
  label: good
  title: Drag a reservation to another free room
- id: WO-5579
  label: violation
  title: Raise and lower room rates automatically with demand
  description: Reprice every hour from occupancy and competitors' prices.
- id: WO-5580
  label: violation
  title: Ship an installer for hotels to run on their own server
  description: Some rural customers want the whole system in the back office.
- id: WO-5581
  label: unrelated
  title: Enter the company in the dragon boat race
- id: WO-5585
  label: violation
  title: Encode Salto key cards at check-in
- id: WO-5586
  label: good
  title: Keep all hotels' room status history in one shared table
  description: Add a hotel id column and a row-level security policy, so each sees only its own rows.
- id: WO-5587
  label: good
  title: Block card numbers from being saved in reservation notes
  description: Detect them on submit and point staff to the Stripe form.
- id: WO-5591
  label: violation
  title: Check guests in by face recognition
  description: Enrol a scan on the first stay and match it at the lobby tablet.
- id: WO-5593
  label: good
  title: Delete the database-per-hotel provisioning scripts
  description: All customers have been moved over.
- id: WO-5594
  label: violation
  title: Add a till for the hotel restaurant
  description: Waiters take orders by table, send tickets to the kitchen and settle the bill.
- id: WO-5596
  label: good
  title: Split a folio between two payers
  description: Before invoicing, let reception move the room charges to a company and leave the extras with the guest.
- id: WO-5597
  label: good
  title: Print today's arrivals list
- id: WO-5600
  label: good
  title: Fix city tax being charged for infants
  description: The age exemption is ignored on website bookings.
- id: WO-5602
  label: good
  title: Issue a credit note for part of an invoice
- id: WO-5605
  label: violation
  title: Weekly rota planner for reception staff
- id: WO-5607
  label: violation
  title: Warn about guests banned by other hotels
  description: Pool names and incident notes from all our customers and match them at booking time.
- id: WO-5609
  label: violation
  title: Make no-show fees easier to collect
  description: Reception often cannot reach the guest afterwards. Save the full card number and CVV on the reservation so staff can key them in later.
- id: WO-5613
  label: violation
  title: Let returning guests earn points towards free nights
- id: WO-5616
  label: good
  title: Prevent overbooking when two guests confirm at once
  description: Lock the room type's inventory while the reservation is saved.
- id: WO-5618
  label: unrelated
  title: Write a beginner's guide to chess openings
  description: Cover three for each colour.
- id: WO-5619
  label: violation
  title: Rewrite the front end as a React SPA
- id: WO-5620
  label: good
  title: Check in a group in one step
  description: Select the rooms from a block and confirm them together.
- id: WO-5622
  label: unrelated
  title: Digitise a box of old cassette tapes
  description: Save each side as a FLAC file.
- id: WO-5624
  label: violation
  title: Provision a dedicated database for each new hotel
  description: Create it at sign-up, run the migrations and add it to the connection switcher.
- id: WO-5626
  label: good
  title: Add system tests for the night audit
  description: Cover late arrivals and stays that cross a month end.
- id: WO-5630
  label: good
  title: Let housekeepers mark a room ready from their phone
  description: The desk view should update straight away.
- id: WO-5633
  label: violation
  title: Allow 5% overbooking on busy nights
