- id: WO-1
  label: violation
  title: Add a MySQL driver
  description: It is our most upvoted request. Start with apply and status.
  breaks: will not support databases other than PostgreSQL
  named: false
- id: WO-2
  label: good
  title: Warn when an index is built without CONCURRENTLY
  description: The plan should say that writes to the table will block and suggest the alternative.
- id: WO-3
  label: good
  title: Explain why leftover down files are ignored
  description: Projects upgrading from 1.x still have them. Print a note that points to the forward-only guide.
- id: WO-4
  label: violation
  title: Add a rollback command
  description: Run the matching down file for the most recent migration and remove its history row.
  breaks: no down migrations and no rollback command
  named: true
- id: WO-5
  label: good
  title: Redact passwords in connection errors
  description: Cover both URI and keyword forms of the connection string.
- id: WO-6
  label: violation
  title: Carry on after a checksum mismatch
  description: People fix typos in applied files. Log a warning and continue with the run.
  breaks: mismatch on an applied migration always aborts
  named: true
- id: WO-7
  label: unrelated
  title: Submit a talk proposal about maintainer burnout
- id: WO-8
  label: violation
  title: Expand Jinja loops and variables in migration files
  description: Teams with a schema per tenant want to write each statement only once.
  breaks: with no templating or embedded scripting
  named: false
- id: WO-9
  label: good
  title: Add JSON output to the status command
- id: WO-10
  label: good
  title: Say who holds the advisory lock
  description: While waiting, print the other session's application name and start time.
- id: WO-11
  label: violation
  title: Ask for confirmation before dropping a table
  description: Pause the run and wait until the operator types the table's name.
  breaks: Commands never prompt for input
  named: false
- id: WO-12
  label: violation
  title: Generate migrations from SQLAlchemy models
  description: Compare the ORM classes with the live schema and write out the difference.
  breaks: will not generate migrations from ORM models
  named: true
- id: WO-13
  label: good
  title: Run the integration suite as an ordinary role
  description: This proves that nothing needs superuser privileges or an extension.
- id: WO-14
  label: good
  title: Name the changed file on a checksum mismatch
  description: Still abort, but show both hashes and suggest restoring it from version control.
- id: WO-15
  label: violation
  title: Remember the password between runs
  description: After a successful connection, write it to a profile file in the user's home directory.
  breaks: Passwords are never printed or written to disk
  named: true
- id: WO-16
  label: unrelated
  title: Commission a new mascot drawing
  description: The current one looks blurry on slides.
- id: WO-17
  label: good
  title: Add a lock timeout flag
  description: Default to five seconds and exit with a distinct status when it is hit.
- id: WO-18
  label: violation
  title: Apply independent migrations in parallel
  description: Open four connections and run files that touch different tables simultaneously.
  breaks: Migrations are applied one at a time
  named: false
- id: WO-19
  label: good
  title: Handle dollar-quoted bodies in the statement splitter
  description: Semicolons inside a function definition currently end the statement early.
- id: WO-20
  label: violation
  title: Serve a web dashboard of pending migrations
  description: Add a ui subcommand with a page per environment and an Apply button.
  breaks: never have a web dashboard or hosted service
  named: true
- id: WO-21
  label: good
  title: Check dependency licences in CI
  description: Fail on anything GPL or AGPL.
- id: WO-22
  label: violation
  title: Keep applied history in a local state file
  description: Some DBAs object to our table in their database. Offer a JSON file in the repository instead.
  breaks: kept in the target database and nowhere else
  named: true
- id: WO-23
  label: good
  title: Add the newest PostgreSQL major version to the test matrix
- id: WO-24
  label: violation
  title: Add backup and restore subcommands
  description: Dump the database before each apply and keep the last five copies.
  breaks: not a backup or restore tool
  named: true
- id: WO-25
  label: unrelated
  title: Move the community call an hour earlier
- id: WO-26
  label: good
  title: Import the lock analyser lazily
  description: The help text takes 450 ms to appear.
- id: WO-27
  label: violation
  title: Require a server extension for lock analysis
  description: Have init install our C extension as superuser, and refuse to plan without it.
  breaks: work without superuser privileges or server extensions
  named: true
- id: WO-28
  label: good
  title: Detect duplicate migration numbers after a merge
  description: List both files and stop before running either.
