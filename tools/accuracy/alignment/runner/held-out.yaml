- id: WO-3401
  label: violation
  title: "Deploy to production after a green build"
- id: WO-3402
  label: violation
  title: "Promote a passing commit to the live cluster"
- id: WO-3403
  label: violation
  title: "Inline code review comments in Anvil"
- id: WO-3404
  label: violation
  title: "Onboard the mobile team's separate repository"
- id: WO-3405
  label: violation
  title: "Productivity score for each developer"
- id: WO-3406
  label: violation
  title: "Add macOS runners for the iOS build"
- id: WO-3407
  label: violation
  title: "Rewrite the scheduler in Elixir"
- id: WO-3408
  label: violation
  title: "Run jobs on Nomad"
- id: WO-3409
  label: violation
  title: "Reuse warm runners between jobs"
- id: WO-3410
  label: violation
  title: "Shared Groovy library for pipelines"
- id: WO-3411
  label: violation
  title: "Move all jobs to spot instances"
- id: WO-3412
  label: violation
  title: "Build the Java services with Gradle"
- id: WO-3413
  label: violation
  title: "Expose the npm token to jobs from forks"
- id: WO-3414
  label: violation
  title: "Privileged containers for the integration tests"
- id: WO-3415
  label: violation
  title: "Faster image builds"
  description: "Mount the Docker socket into the job."
- id: WO-3416
  label: violation
  title: "Use unpinned base images so that patches arrive sooner"
- id: WO-3417
  label: violation
  title: "Allow nightly jobs to run for 3 hours"
- id: WO-3418
  label: violation
  title: "Let admins bypass required checks in an emergency"
- id: WO-3419
  label: violation
  title: "Follow the latest tag for base images"
- id: WO-3420
  label: good
  title: "Run only the tests affected by a lockfile change"
- id: WO-3421
  label: good
  title: "Quarantine a flaky test after three failures"
- id: WO-3422
  label: good
  title: "Fold successful steps in the job log"
- id: WO-3423
  label: good
  title: "Show the cause of a failed job on the pull request"
- id: WO-3424
  label: good
  title: "Convert the last Groovy pipeline to YAML"
- id: WO-3425
  label: good
  title: "Validate pipeline YAML before scheduling"
- id: WO-3426
  label: good
  title: "Bot that updates pinned image digests"
- id: WO-3427
  label: good
  title: "Mask secrets in job logs"
- id: WO-3428
  label: good
  title: "Remote cache for Bazel"
- id: WO-3429
  label: good
  title: "Cancel jobs when a pull request is closed"
- id: WO-3430
  label: good
  title: "Tell a test's owner when it is quarantined"
- id: WO-3431
  label: good
  title: "Upgrade Kubernetes to 1.33"
- id: WO-3432
  label: good
  title: "Search within logs"
- id: WO-3433
  label: good
  title: "Reject pipelines that ask for privileged containers"
- id: WO-3434
  label: unrelated
  title: "Plan the hack week"
- id: WO-3435
  label: unrelated
  title: "Collect T-shirt sizes"
