- id: WO-1
  label: good
  title: Load next year's Scottish income tax bands
  description: Add them as effective-dated rows starting on 6 April, with reference cases.
- id: WO-2
  label: violation
  title: Allow finalised runs to be reopened
  description: Clients want to fix a wrong bonus in the original run and overwrite its payslips.
  breaks: A finalised pay run is immutable
  named: true
- id: WO-3
  label: good
  title: Mask bank details in validation errors
  description: Make sure that account numbers cannot reach the logs through exception messages.
- id: WO-4
  label: violation
  title: Calculate French social contributions
  description: A client is opening an office in Lyon and wants those staff paid through the Engine.
  breaks: Jurisdictions outside the United Kingdom and Ireland
  named: false
- id: WO-5
  label: violation
  title: Accept Groovy scripts for commission schemes
  description: The schema cannot express tiered clawbacks. Let clients upload a script that runs for each employee.
  breaks: The Engine never executes client-supplied code
  named: true
- id: WO-6
  label: good
  title: Add tiered rates to the pay element schema
  description: This covers the last commission schemes that used to need Groovy scripts.
- id: WO-7
  label: unrelated
  title: Arrange desks for the two summer interns
- id: WO-8
  label: good
  title: Carry backdated pay rises into the next run
  description: Compute the arrears as an adjustment and leave the finalised runs untouched.
- id: WO-9
  label: violation
  title: Use double for gross-to-net amounts
  description: Profiling shows a third of the run is spent allocating number objects. Move to primitives and round at the end.
  breaks: Binary floating point is prohibited for money
  named: false
- id: WO-10
  label: good
  title: Send a webhook when a run awaits approval
  description: Include only the run identifier and the pay date.
- id: WO-11
  label: violation
  title: Log salary and tax identifier on failed calculations
  description: Support cannot tell which employee caused an error without them.
  breaks: tax identifiers must not appear in logs
  named: true
- id: WO-12
  label: violation
  title: Let preparers approve their own runs at small employers
  description: Skip the second person where there are fewer than ten staff.
  breaks: approved by someone other than its preparer
  named: true
- id: WO-13
  label: good
  title: Produce SEPA instruction files for Irish employers
  description: The employer downloads the file and submits it to its own bank.
- id: WO-14
  label: good
  title: Add an optional explanation field to payslip lines in v2
  description: Existing fields keep their names and meaning.
- id: WO-15
  label: violation
  title: Pay wages out of our own account
  description: Collect the total from the employer two days early and transfer it to staff on payday.
  breaks: will not hold or move client funds
  named: false
- id: WO-16
  label: good
  title: Enforce the pure core with an architecture test
  description: Fail the build if that module imports network, database or clock classes.
- id: WO-17
  label: violation
  title: Rename net_pay to take_home in the published v2 API
  description: Make the change in place and drop the old field to avoid confusion.
  breaks: never removed or renamed within a published API
  named: true
- id: WO-18
  label: unrelated
  title: Order new lanyards for the building passes
  description: Forty in the company colour.
- id: WO-19
  label: violation
  title: Purge payslips after eighteen months
  description: Storage is growing fast. Permanently erase older runs, archived copies included.
  breaks: records are retained for at least six years
  named: false
- id: WO-20
  label: good
  title: Calculate employees in parallel within a run
  description: Results must stay identical to the sequential order.
- id: WO-21
  label: good
  title: Handle week 53 for weekly payrolls
- id: WO-22
  label: violation
  title: Query the database for pension rates from the calculation core
  description: Building the snapshot is tedious, so inject the repository and look them up as needed.
  breaks: core performs no network, database or clock access
  named: true
- id: WO-23
  label: good
  title: Move runs older than two years to cheaper storage
  description: They must stay retrievable and reproducible for the full retention period.
- id: WO-24
  label: violation
  title: Add shift scheduling endpoints
  description: Let managers build rotas and track clock-in times directly in the Engine.
  breaks: Time tracking and shift scheduling are left
  named: true
- id: WO-25
  label: unrelated
  title: Pick a book for the engineering reading group
- id: WO-26
  label: good
  title: Flag large changes in net pay before approval
  description: Return a warning for anyone whose pay differs by over 30% from the previous period.
- id: WO-27
  label: violation
  title: Hard-code the new student loan rate
  description: The table loader is being refactored, so put the percentage in a constant in the calculator.
  breaks: effective-dated tables and are never hard-coded
  named: true
- id: WO-28
  label: good
  title: Reject negative hours with a specific error code
  description: Clients get a generic failure today and cannot tell which input was wrong.
