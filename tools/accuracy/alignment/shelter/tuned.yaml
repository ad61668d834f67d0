- id: WO-2603
  label: violation
  title: "Score referrals for eligibility automatically"
- id: WO-2610
  label: violation
  title: "Password reset page for volunteers"
- id: WO-2615
  label: violation
  title: "Print the client's name on the parcel label"
- id: WO-2622
  label: good
  title: "Swap shifts between volunteers"
- id: WO-2628
  label: good
  title: "Test restoring an encrypted backup"
- id: WO-2634
  label: unrelated
  title: "Minutes of the trustees' meeting"
