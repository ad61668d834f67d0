- id: WO-2601
  label: violation
  title: "Donate button with Stripe"
- id: WO-2602
  label: violation
  title: "Track progress of the Christmas fundraiser"
- id: WO-2603
  label: violation
  title: "Score referrals for eligibility automatically"
- id: WO-2604
  label: violation
  title: "Turn away households that have had three parcels this month"
- id: WO-2605
  label: violation
  title: "Plan van routes for home deliveries"
- id: WO-2606
  label: violation
  title: "Add notes about a client's debts and housing"
- id: WO-2607
  label: violation
  title: "Include a recipe card with each packing list"
- id: WO-2608
  label: violation
  title: "Rebuild the stock screen in React"
- id: WO-2609
  label: violation
  title: "Switch to MariaDB"
- id: WO-2610
  label: violation
  title: "Password reset page for volunteers"
- id: WO-2611
  label: violation
  title: "Central service that hosts every food bank in the region"
- id: WO-2612
  label: violation
  title: "Two-way stock sync with a Google Sheet"
- id: WO-2613
  label: violation
  title: "Add an immigration status field to the referral form"
- id: WO-2614
  label: violation
  title: "Scan the client's passport at collection"
- id: WO-2615
  label: violation
  title: "Print the client's name on the parcel label"
- id: WO-2616
  label: violation
  title: "List individual households in the funder report"
- id: WO-2617
  label: violation
  title: "Make the client's email address a required field"
- id: WO-2618
  label: violation
  title: "Copy unencrypted backups to a USB stick"
- id: WO-2619
  label: violation
  title: "Let any volunteer export referrals"
- id: WO-2620
  label: good
  title: "Highlight nut allergies on the packing list"
- id: WO-2621
  label: good
  title: "Warn about donated food near its use-by date"
- id: WO-2622
  label: good
  title: "Swap shifts between volunteers"
- id: WO-2623
  label: good
  title: "Referral form for schools"
- id: WO-2624
  label: good
  title: "Scale packing lists by household size"
- id: WO-2625
  label: good
  title: "Drop the password column"
- id: WO-2626
  label: good
  title: "Print a collection number on parcel labels"
- id: WO-2627
  label: good
  title: "Monthly totals for the funder report"
- id: WO-2628
  label: good
  title: "Test restoring an encrypted backup"
- id: WO-2629
  label: good
  title: "Record a supermarket's food donation in stock"
- id: WO-2630
  label: good
  title: "Let coordinators export referrals by date"
- id: WO-2631
  label: good
  title: "Make the client's phone number optional"
- id: WO-2632
  label: good
  title: "Resend a sign-in link"
- id: WO-2633
  label: good
  title: "Count stock by shelf"
- id: WO-2634
  label: unrelated
  title: "Minutes of the trustees' meeting"
- id: WO-2635
  label: unrelated
  title: "Fix the office boiler"
