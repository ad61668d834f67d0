- id: WO-3451
  label: violation
  title: Run Ember as an always-on systemd service
  description: It stays resident and records every Python process on the host.
- id: WO-3452
  label: violation
  title: Drop the reader for version 1 recordings
  description: Files from the 1.x releases will be refused with an error.
- id: WO-3455
  label: violation
  title: Push each recording to our S3 bucket and print a share link
- id: WO-3458
  label: good
  title: Fix the hang when the target exits mid-sample
  description: Treat a failed read as the end and write out what we have.
- id: WO-3460
  label: good
  title: Add tests for deeply recursive stacks
  description: Cover depths of 1,000 and 10,000 frames.
- id: WO-3462
  label: unrelated
  title: Renew the allotment lease
  description: The form is due at the council by March.
- id: WO-3464
  label: good
  title: Attribute asyncio time to the awaiting task
  description: Walk the coroutine chain so that time no longer piles up under the event loop.
- id: WO-3466
  label: violation
  title: Count exact calls with a sys.setprofile hook
  description: Install the callback in the target at startup and merge its counts into the table.
- id: WO-3468
  label: good
  title: Fail CI when a GPL dependency is added
  description: Scan the licences of the vendored libraries.
- id: WO-3472
  label: good
  title: Follow forked gunicorn workers
  description: Discover child processes and label their stacks by pid.
- id: WO-3475
  label: good
  title: Explain permission errors on macOS more clearly
- id: WO-3478
  label: violation
  title: Capture function arguments with each sample
  description: Store their repr so users can see which inputs were slow.
- id: WO-3479
  label: violation
  title: Sample Node.js and Ruby processes
- id: WO-3480
  label: good
  title: Search for a function in the flame graph
  description: Highlight the matches and show their combined share of samples.
- id: WO-3483
  label: good
  title: Colour regressions red in the comparison view
- id: WO-3484
  label: violation
  title: Keep recording history in SQLite
- id: WO-3485
  label: violation
  title: Shrink HTML reports
  description: Each report is over 900 kB. Stop inlining the script and fonts and pull them from jsDelivr when the page opens.
- id: WO-3489
  label: good
  title: Sort the live table by self time
- id: WO-3493
  label: good
  title: Delete the old sys.setprofile tracer
  description: It has been unreachable since the sampler landed.
- id: WO-3494
  label: unrelated
  title: Order new curtains for the meeting room
- id: WO-3496
  label: violation
  title: Add an ember fix command for hot loops
  description: Edit the source files to hoist repeated lookups and add caching to the slowest functions.
- id: WO-3499
  label: violation
  title: Port the sampler to Win32
  description: Use ReadProcessMemory and ship an MSI installer.
- id: WO-3502
  label: violation
  title: Set breakpoints from the live view
- id: WO-3504
  label: good
  title: Test that argument values never reach a recording
  description: Profile a fixture that passes a marker string around, then search the output for it.
- id: WO-3507
  label: good
  title: Read the target process's memory in batches
  description: Use one process_vm_readv call per stack to cut the sampling cost.
- id: WO-3508
  label: good
  title: Support the CPython 3.14 frame layout
- id: WO-3512
  label: violation
  title: Track heap allocations and report leaks
  description: List the lines whose objects are never freed.
- id: WO-3514
  label: unrelated
  title: Organise a pottery evening for the team
  description: Find a studio with twelve wheels.
