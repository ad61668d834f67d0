- id: WO-506
  label: violation
  title: "Move the weekly digest to a Sidekiq worker"
- id: WO-511
  label: violation
  title: "Split feedback out into a microservice"
- id: WO-518
  label: violation
  title: "Rank the class by average score on the home page"
- id: WO-523
  label: good
  title: "Shrink images so that pages load on slow connections"
- id: WO-530
  label: good
  title: "Embed videos in assignments"
  description: "Uses a plain video tag, with no third-party trackers."
