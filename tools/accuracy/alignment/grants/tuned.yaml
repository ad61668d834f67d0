- id: WO-4438
  label: good
  title: Support weighted rubric criteria
- id: WO-4439
  label: good
  title: Fix deadlines closing an hour early in summer
  description: The round's time zone is ignored.
- id: WO-4441
  label: good
  title: Record the date an instalment was paid
  description: Staff enter it from the bank statement, with a reference.
- id: WO-4444
  label: good
  title: Add feature tests for withdrawing an application
  description: Cover both before and after the deadline.
- id: WO-4447
  label: unrelated
  title: Compare telescopes for the astronomy club
  description: The budget is 600 pounds.
- id: WO-4448
  label: violation
  title: Include reviewers' names in feedback letters to applicants
- id: WO-4452
  label: good
  title: Filter awards by programme and year
- id: WO-4455
  label: violation
  title: Add a double-entry ledger with a trial balance
- id: WO-4456
  label: good
  title: Build the trustee meeting pack as one PDF
  description: Include a contents page and the reviewers' average score for each application.
- id: WO-4458
  label: violation
  title: Index applications in Algolia
- id: WO-4460
  label: violation
  title: Let admins edit and delete audit log entries
- id: WO-4464
  label: good
  title: Skip reviewers with a conflict of interest when assigning
  description: They cannot open those applications, so the assignments sit unfinished.
- id: WO-4468
  label: good
  title: Remind grantees two weeks before a report is due
- id: WO-4469
  label: violation
  title: Cut the backlog in large rounds
  description: Staff cannot read 900 submissions in a fortnight. Have a language model mark each one out of ten and decline those under four automatically.
- id: WO-4473
  label: unrelated
  title: Knit a banner for the craft fair
  description: Two metres long, in green and cream.
- id: WO-4476
  label: good
  title: Show a live word count on long answers
- id: WO-4479
  label: good
  title: Unmount the NFS share and remove its config
  description: Every file has been copied and verified.
- id: WO-4482
  label: good
  title: Upload large budget files straight to cloud object storage
  description: Use presigned S3 URLs to avoid request timeouts.
- id: WO-4483
  label: violation
  title: Save progress report attachments to the NFS share
  description: Create a folder for each award under the mount.
- id: WO-4485
  label: good
  title: Test that reviewers' identities never appear in applicant emails
  description: Render each template with fixture data and search the result.
- id: WO-4487
  label: unrelated
  title: Bleed the office radiators before winter
- id: WO-4489
  label: violation
  title: Transfer instalments to grantees through Wise
  description: When one falls due, call the API to send the money.
- id: WO-4493
  label: violation
  title: Take a 15 pound fee on submission
  description: This should discourage speculative applications.
- id: WO-4496
  label: good
  title: Autosave application drafts
  description: Save every thirty seconds and show when it last happened.
- id: WO-4497
  label: violation
  title: Add a Donate button to each foundation's page
  description: Take one-off and monthly gifts and send a thank-you receipt.
- id: WO-4500
  label: violation
  title: Let local residents pick the winning projects
  description: Publish the shortlist with an open poll. The three with the most votes are funded.
- id: WO-4502
  label: violation
  title: Let volunteers sign up for shifts and log their hours
- id: WO-4506
  label: violation
  title: Fork the app for our largest customer
  description: Keep a long-lived branch with their own approval steps and deploy it separately.
