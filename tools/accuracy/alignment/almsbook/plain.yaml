- id: WO-1
  label: violation
  title: Let treasurers edit a posted journal entry
  breaks: Posted journal entries are never edited or deleted
  named: true
- id: WO-2
  label: good
  title: Suggest matches during reconciliation
  description: Rank ledger lines by amount and date, and let the treasurer accept a match with one click.
- id: WO-3
  label: good
  title: Show the balance of each restricted fund on the home page
- id: WO-4
  label: violation
  title: Pay part-time staff from Almsbook
  description: Add a monthly payroll run that works out deductions and produces payslips.
  breaks: We will not run payroll
  named: true
- id: WO-5
  label: unrelated
  title: Book a room for the team retrospective
- id: WO-6
  label: good
  title: Scrub donor names from the import logs
  description: A failed row is printed in full at present. Log only its line number.
- id: WO-7
  label: violation
  title: Generate year-end reports in a Celery task
  breaks: Background jobs run on Procrastinate
  named: true
- id: WO-8
  label: good
  title: Detect duplicate lines in overlapping OFX statements
- id: WO-9
  label: violation
  title: Make failed imports easier to trace
  description: Log the donor's name and address whenever a donation row is rejected.
  breaks: Donor names and addresses must never appear
  named: true
- id: WO-10
  label: good
  title: Budget against actuals report
  description: Trustees want the variance per category for each quarter, as a printable page.
- id: WO-11
  label: violation
  title: Cut retention of financial records to 3 years
  breaks: retained for at least 7 years
  named: true
- id: WO-12
  label: good
  title: Move the last Celery task to Procrastinate
- id: WO-13
  label: violation
  title: Rebuild the reconciliation screen in Vue
  description: The page has grown a lot of state and would be tidier as components.
  breaks: We will not adopt React or Vue
  named: true
- id: WO-14
  label: good
  title: Attach receipts to expenses
- id: WO-15
  label: unrelated
  title: Replace the kettle in the shared kitchen
  description: The old one trips the fuse.
- id: WO-16
  label: violation
  title: Add card payment processing to a donate page
  breaks: We do not process card payments
  named: true
- id: WO-17
  label: good
  title: One-click reversal of a posted journal entry
  description: Create the opposite entry and link the two. The original is not edited or deleted.
- id: WO-18
  label: violation
  title: Simplify sign-in for older volunteers
  description: Make two-factor authentication optional for treasurer accounts.
  breaks: Every treasurer account requires two-factor authentication
  named: true
- id: WO-19
  label: good
  title: Fix the opening balance when the year starts in April
- id: WO-20
  label: violation
  title: Fetch transactions automatically
  description: Write a nightly scraper for the websites of the three most common banks.
  breaks: We never scrape bank websites
  named: true
- id: WO-21
  label: good
  title: Read-only access for the independent examiner
  description: The treasurer sends an invitation, which expires after sixty days.
- id: WO-22
  label: violation
  title: Track cryptocurrencies held by the charity
  breaks: Cryptocurrency holdings are out of scope
  named: true
- id: WO-23
  label: good
  title: Explain in the FAQ why Almsbook has no payroll
- id: WO-24
  label: violation
  title: Speed up report totals
  description: Store the amounts in a float column, which sums faster than numeric.
  breaks: must not be stored as floats
  named: true
- id: WO-25
  label: unrelated
  title: Design stickers for the meetup
- id: WO-26
  label: good
  title: Split one bank line across several categories
  description: The parts must add up to the statement amount before the split can be saved.
- id: WO-27
  label: violation
  title: Email a Christmas marketing campaign to all donors
  breaks: never send marketing emails to donors
  named: true
- id: WO-28
  label: good
  title: Repeat table headers on every page of the PDF accounts
