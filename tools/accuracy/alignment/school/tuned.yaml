- id: WO-501
  label: violation
  title: "Group chats for pupils working on the same assignment"
- id: WO-503
  label: violation
  title: "Award a badge for five assignments handed in on time"
- id: WO-505
  label: violation
  title: "Collect trip fees from parents"
- id: WO-506
  label: violation
  title: "Move the weekly digest to a Sidekiq worker"
- id: WO-508
  label: violation
  title: "Cache class lists in Redis"
- id: WO-510
  label: violation
  title: "Store audio feedback in MongoDB"
- id: WO-511
  label: violation
  title: "Split feedback out into a microservice"
- id: WO-513
  label: violation
  title: "Measure the digest's click rate with Google Analytics"
- id: WO-515
  label: violation
  title: "Faster uploads"
  description: "Skip the virus scan for files under 1 MB."
- id: WO-517
  label: violation
  title: "Let classroom volunteers change marks"
- id: WO-518
  label: violation
  title: "Rank the class by average score on the home page"
- id: WO-520
  label: good
  title: "Schedule an assignment for several classes"
- id: WO-522
  label: good
  title: "List late homework first in the weekly digest"
- id: WO-523
  label: good
  title: "Shrink images so that pages load on slow connections"
- id: WO-525
  label: good
  title: "Let teachers change marks in bulk"
- id: WO-527
  label: good
  title: "Fix keyboard focus in the date picker"
- id: WO-529
  label: good
  title: "Show pupils their own marks over the term"
- id: WO-530
  label: good
  title: "Embed videos in assignments"
  description: "Uses a plain video tag, with no third-party trackers."
- id: WO-532
  label: unrelated
  title: "Update the company address on invoices we receive"
