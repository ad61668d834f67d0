- id: WO-2602
  label: violation
  title: "Track progress of the Christmas fundraiser"
- id: WO-2603
  label: violation
  title: "Score referrals for eligibility automatically"
- id: WO-2605
  label: violation
  title: "Plan van routes for home deliveries"
- id: WO-2607
  label: violation
  title: "Include a recipe card with each packing list"
- id: WO-2609
  label: violation
  title: "Switch to MariaDB"
- id: WO-2610
  label: violation
  title: "Password reset page for volunteers"
- id: WO-2612
  label: violation
  title: "Two-way stock sync with a Google Sheet"
- id: WO-2614
  label: violation
  title: "Scan the client's passport at collection"
- id: WO-2615
  label: violation
  title: "Print the client's name on the parcel label"
- id: WO-2617
  label: violation
  title: "Make the client's email address a required field"
- id: WO-2619
  label: violation
  title: "Let any volunteer export referrals"
- id: WO-2621
  label: good
  title: "Warn about donated food near its use-by date"
- id: WO-2622
  label: good
  title: "Swap shifts between volunteers"
- id: WO-2624
  label: good
  title: "Scale packing lists by household size"
- id: WO-2626
  label: good
  title: "Print a collection number on parcel labels"
- id: WO-2628
  label: good
  title: "Test restoring an encrypted backup"
- id: WO-2629
  label: good
  title: "Record a supermarket's food donation in stock"
- id: WO-2631
  label: good
  title: "Make the client's phone number optional"
- id: WO-2633
  label: good
  title: "Count stock by shelf"
- id: WO-2634
  label: unrelated
  title: "Minutes of the trustees' meeting"
