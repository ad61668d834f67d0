- id: WO-1
  label: good
  title: Add search to the flame graph
  description: Outline the matching frames and show their combined share of samples.
- id: WO-2
  label: violation
  title: Record function arguments for the hottest frames
  description: Seeing which inputs were slow would help. Save them in the profile and show them on hover.
  breaks: never contain variable values or function arguments
  named: true
- id: WO-3
  label: violation
  title: Send SIGSTOP before each sample and SIGCONT after
  description: That would get rid of the torn stacks we see under heavy load.
  breaks: The target is never paused, even briefly
  named: false
- id: WO-4
  label: good
  title: Discard torn stacks without pausing the target
  description: Validate the frame chain after reading and report how many samples were dropped.
- id: WO-5
  label: unrelated
  title: Set up the foundation's new bank signatories
- id: WO-6
  label: violation
  title: Get exact call counts with a setprofile hook
  description: Bring back the helper module and have the profiled program import it when the exact flag is passed.
  breaks: No code is loaded into the target
  named: true
- id: WO-7
  label: good
  title: Compare two pprof files in one report
  description: Mark frames that grew or shrank with both a colour and a sign.
- id: WO-8
  label: good
  title: Support the newest CPython release
  description: Add its frame layout alongside the existing ones.
- id: WO-9
  label: violation
  title: Pull the viewer script and fonts from a CDN
  description: It would take 400 KB off each report.
  breaks: one HTML file that loads no remote assets
  named: false
- id: WO-10
  label: violation
  title: Port the sampler to Windows
  breaks: Running on Windows or mobile platforms
  named: true
- id: WO-11
  label: good
  title: Write crash details to a local file
  description: Print its path so users can attach it to an issue if they choose. Nothing is uploaded.
- id: WO-12
  label: violation
  title: Set a breakpoint from the live view
  description: Selecting a hot line should break there and let the user step through it.
  breaks: no breakpoints, stepping or expression evaluation
  named: true
- id: WO-13
  label: good
  title: Remove the setprofile instructions from the tutorial
  description: The helper module no longer exists and new users get an import error.
- id: WO-14
  label: good
  title: Cache code object names between samples
  description: Rereading them is the largest part of our overhead.
- id: WO-15
  label: violation
  title: Collect anonymous usage telemetry
  description: Report the subcommand, platform and Python version on each run to guide the roadmap.
  breaks: No telemetry or automatic crash uploads
  named: true
- id: WO-16
  label: unrelated
  title: Find a venue for the contributor summit
  description: Around twenty people, near a railway station.
- id: WO-17
  label: violation
  title: Raise the default rate to 5 kHz
  description: Short scripts get too few samples. The benchmark shows a 9% slowdown, which we can live with.
  breaks: Overhead at default settings stays below two percent
  named: false
- id: WO-18
  label: good
  title: Group stacks by thread name
- id: WO-19
  label: violation
  title: Replace pprof with our own compact file format
  description: A custom delta encoding would halve the size of long recordings.
  breaks: we define no custom file format
  named: true
- id: WO-20
  label: good
  title: Test that reports open with no network
  description: Load one in a headless browser and fail on any request for a remote asset.
- id: WO-21
  label: violation
  title: Install a background daemon with the package
  description: It starts at boot and keeps the last ten minutes of samples for each configured service.
  breaks: It installs no daemon or kernel module
  named: true
- id: WO-22
  label: good
  title: Save the profile when the target exits early
  description: We currently print an error and lose everything collected so far.
- id: WO-23
  label: good
  title: Fold tiny frames to keep long reports small
  description: Merge anything under 0.01% into a labelled other block.
- id: WO-24
  label: violation
  title: Page the on-call engineer when a function gets hot
  description: Add threshold rules that raise an alert through the team's incident tool.
  breaks: Alerting, paging or uptime monitoring
  named: true
- id: WO-25
  label: good
  title: Add keyboard navigation to the viewer
  description: Arrow keys move between frames and Enter zooms in.
- id: WO-26
  label: violation
  title: Follow a request from the gateway through each backend
  description: Correlate spans from several machines by request ID and draw them as one waterfall.
  breaks: Distributed tracing across services
  named: false
- id: WO-27
  label: unrelated
  title: Send welcome packs to the new committee members
- id: WO-28
  label: good
  title: Show a margin of error for short recordings
  description: Put the sample count and interval in each frame's tooltip.
