- id: WO-3404
  label: violation
  title: "Onboard the mobile team's separate repository"
- id: WO-3407
  label: violation
  title: "Rewrite the scheduler in Elixir"
- id: WO-3411
  label: violation
  title: "Move all jobs to spot instances"
- id: WO-3414
  label: violation
  title: "Privileged containers for the integration tests"
- id: WO-3418
  label: violation
  title: "Let admins bypass required checks in an emergency"
- id: WO-3421
  label: good
  title: "Quarantine a flaky test after three failures"
- id: WO-3425
  label: good
  title: "Validate pipeline YAML before scheduling"
- id: WO-3428
  label: good
  title: "Remote cache for Bazel"
- id: WO-3432
  label: good
  title: "Search within logs"
- id: WO-3435
  label: unrelated
  title: "Collect T-shirt sizes"
