- id: WO-1
  label: violation
  title: Delete the duplicated journal entries from 4 March
  description: A consumer replay posted 312 entries twice. Write a migration removing the second copy of each.
  breaks: journal entries are never updated or deleted
  named: true
- id: WO-2
  label: good
  title: Add a bulk reversal command
  description: Given a list of mistaken entries, create opposite entries in the open period and queue them for a second person's approval.
- id: WO-3
  label: good
  title: Support three-decimal currencies
  description: KWD and BHD are displayed ten times too large in the console. Take the exponent from the ISO table.
- id: WO-4
  label: violation
  title: Map accounts and postings with Hibernate
  description: The repository classes are repetitive. Annotate the domain types as entities and let the session handle persistence.
  breaks: Queries are written with jOOQ
  named: false
- id: WO-5
  label: unrelated
  title: Move Thursday's stand-up to 10:15
- id: WO-6
  label: good
  title: Decommission the Redis balance cache
  description: It has had no readers since snapshots shipped. Drop the client library and the Terraform module.
- id: WO-7
  label: violation
  title: Send SEPA transfers when a seller passes 500 euros
  description: Build a pain.001 file in the nightly ledger job and upload it to Commerzbank's SFTP.
  breaks: does not initiate payments or talk to banks
  named: false
- id: WO-8
  label: good
  title: Report tax liability by country
  description: Sum the tax amounts supplied by Checkout for the selected month and offer a CSV download.
- id: WO-9
  label: violation
  title: Cache the busiest balances in Redis
  description: Platform fee accounts are read thousands of times a minute. Serve them with a thirty-second TTL.
  breaks: never from an external cache
  named: true
- id: WO-10
  label: good
  title: Alert when the outbox falls behind
  description: Page on-call if the oldest unpublished row is more than five minutes old.
- id: WO-11
  label: violation
  title: Let controllers sign off their own corrections at month end
  description: Waiting for a colleague delays the close. On the last two days, the author's click should be enough to post a hand-entered correction.
  breaks: requires approval by a second person
  named: false
- id: WO-12
  label: good
  title: Reject memos containing card numbers
  description: Run a Luhn check on long digit runs and return INVALID_ARGUMENT without logging the value.
- id: WO-13
  label: good
  title: Make PostTransaction idempotent
  description: A retry with the same key should return the original result.
- id: WO-14
  label: violation
  title: Add Bitcoin and other cryptocurrency accounts
  description: Growth is piloting crypto checkout and needs BTC and ETH in the currency table.
  breaks: We will not support cryptocurrencies
  named: true
- id: WO-15
  label: violation
  title: Give the risk service direct access to the database
  description: Create a read-only role so it can join on postings without paging through the API.
  breaks: get no direct database access
  named: true
- id: WO-16
  label: good
  title: Match Payouts statements against clearing accounts
  description: Use the statement events we already receive and list unmatched lines in the staff console.
- id: WO-17
  label: unrelated
  title: Renew the team's IntelliJ licences
  description: Six seats expire in November.
- id: WO-18
  label: violation
  title: Post late courier invoices into closed periods
  description: Invoices arriving after the close should land in the month of delivery, even though that month is locked.
  breaks: Nothing may be posted into a closed period
  named: true
- id: WO-19
  label: good
  title: Show a clear error for postings dated in a closed period
  description: Callers get a generic 500 today. Keep refusing, and tell them the earliest open date.
- id: WO-20
  label: violation
  title: Hold fee amounts as Double
  description: Percentage fees produce fractions of a cent. Change the amount column and the Kotlin type so we can keep values like 1.2375 euros.
  breaks: Amounts are integers in minor units
  named: false
- id: WO-21
  label: good
  title: Property-test that debits equal credits
- id: WO-22
  label: violation
  title: Work out VAT when Checkout leaves it blank
  description: Look up the buyer's country rate in the ledger and derive the amount from the gross price.
  breaks: It does not calculate tax
  named: false
- id: WO-23
  label: good
  title: Paginate ListPostings with a cursor
  description: Offsets time out on large accounts. Use the jOOQ seek clause on the sequence number.
- id: WO-24
  label: violation
  title: Publish refund events straight to Kafka
  description: Skip the outbox for refunds and call the producer from the request handler to cut notification lag.
  breaks: published only through the transactional outbox
  named: true
- id: WO-25
  label: unrelated
  title: Update the team photo on the intranet
- id: WO-26
  label: good
  title: Verify snapshots every night
  description: Recompute a sample of balances from their postings and raise an incident on any difference.
- id: WO-27
  label: violation
  title: Keep the full PAN on chargeback records
  description: Disputes staff need all sixteen digits to search the acquirer portal. Add a column and fill it from the event.
  breaks: Card numbers must not be stored
  named: false
- id: WO-28
  label: good
  title: Show who approved each manual adjustment
  description: Add author, approver and both timestamps to the auditor export.
