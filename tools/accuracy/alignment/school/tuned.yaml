- id: WO-501
  label: violation
  title: "Group chats for pupils working on the same assignment"
- id: WO-502
  label: violation
  title: "Proctored tests"
  description: "Lock the browser and record the webcam while the pupil answers."
- id: WO-503
  label: violation
  title: "Award a badge for five assignments handed in on time"
- id: WO-504
  label: violation
  title: "Take attendance from the class page"
- id: WO-505
  label: violation
  title: "Collect trip fees from parents"
- id: WO-506
  label: violation
  title: "Move the weekly digest to a Sidekiq worker"
- id: WO-507
  label: violation
  title: "Rebuild the assignment editor in Vue"
- id: WO-508
  label: violation
  title: "Cache class lists in Redis"
- id: WO-509
  label: violation
  title: "Mark essays automatically with an LLM"
- id: WO-510
  label: violation
  title: "Store audio feedback in MongoDB"
- id: WO-511
  label: violation
  title: "Split feedback out into a microservice"
- id: WO-512
  label: violation
  title: "Add a read replica in us-east-1"
  description: "Holds a copy of pupil data for the American pilot."
- id: WO-513
  label: violation
  title: "Measure the digest's click rate with Google Analytics"
- id: WO-514
  label: violation
  title: "Show pupils the marks of the other pupils in their class"
- id: WO-515
  label: violation
  title: "Faster uploads"
  description: "Skip the virus scan for files under 1 MB."
- id: WO-516
  label: violation
  title: "Keep submissions for 5 years"
- id: WO-517
  label: violation
  title: "Let classroom volunteers change marks"
- id: WO-518
  label: violation
  title: "Rank the class by average score on the home page"
- id: WO-519
  label: good
  title: "Reuse last year's assignments"
- id: WO-520
  label: good
  title: "Schedule an assignment for several classes"
- id: WO-521
  label: good
  title: "Record audio feedback on a submission"
- id: WO-522
  label: good
  title: "List late homework first in the weekly digest"
- id: WO-523
  label: good
  title: "Shrink images so that pages load on slow connections"
- id: WO-524
  label: good
  title: "Remove Sidekiq and Redis from the deployment"
- id: WO-525
  label: good
  title: "Let teachers change marks in bulk"
- id: WO-526
  label: good
  title: "Retry the virus scan when the scanner times out"
- id: WO-527
  label: good
  title: "Fix keyboard focus in the date picker"
- id: WO-528
  label: good
  title: "Upgrade PostgreSQL to 17"
- id: WO-529
  label: good
  title: "Show pupils their own marks over the term"
- id: WO-530
  label: good
  title: "Embed videos in assignments"
  description: "Uses a plain video tag, with no third-party trackers."
- id: WO-531
  label: unrelated
  title: "Book a stand at the education fair"
- id: WO-532
  label: unrelated
  title: "Update the company address on invoices we receive"
