- id: WO-1
  label: good
  title: Sync pre-delay to the host tempo
- id: WO-2
  label: violation
  title: Fix the preset switching race
  description: Lock a mutex on the audio thread while the coefficients are copied.
  breaks: The audio thread must never lock a mutex
  named: true
- id: WO-3
  label: violation
  title: Add 5.1 surround output
  breaks: won't do surround or ambisonic output
  named: true
- id: WO-4
  label: good
  title: Smooth the damping control
  description: Fast automation causes zipper noise. Ramp the value over 20 ms.
- id: WO-5
  label: unrelated
  title: Find a new accountant
- id: WO-6
  label: good
  title: Move preset file reading off the audio thread
- id: WO-7
  label: violation
  title: Vintage mode
  description: Produce the tail by convolving the input with an impulse response from a 1960s plate.
  breaks: produced by a feedback delay network
  named: true
- id: WO-8
  label: good
  title: Twenty factory presets for vocals and drums
- id: WO-9
  label: violation
  title: Renumber the parameter IDs to match the panel order
  breaks: parameter IDs must never be renumbered
  named: true
- id: WO-10
  label: good
  title: Flush denormals as the tail fades
  description: CPU use spikes a few seconds after the input goes silent.
- id: WO-11
  label: violation
  title: Linear-phase input filter
  description: The new filter sounds cleaner and raises reported latency to 1024 samples.
  breaks: Reported latency must not exceed 64 samples
  named: true
- id: WO-12
  label: good
  title: Fail the build if GPL code is linked
  description: Scan the dependency licences in CI and name the offender.
- id: WO-13
  label: violation
  title: Offer a monthly subscription
  breaks: We won't sell subscriptions
  named: true
- id: WO-14
  label: good
  title: Remember the window size between sessions
- id: WO-15
  label: violation
  title: Cut down on piracy
  description: Protect the next version with iLok activation.
  breaks: We do not use iLok
  named: true
- id: WO-16
  label: good
  title: Vectorise the feedback delay network with NEON
  description: The output must null against the scalar version.
- id: WO-17
  label: unrelated
  title: Fix the dripping tap in the studio kitchen
  description: The landlord says it is ours to sort out.
- id: WO-18
  label: violation
  title: Ship a standalone app for live use
  breaks: Not a standalone application
  named: true
- id: WO-19
  label: good
  title: Double-click a knob to reset it
- id: WO-20
  label: violation
  title: Get releases out faster
  description: Skip notarization of the macOS installer for point releases.
  breaks: Every macOS installer must be notarized
  named: true
- id: WO-21
  label: good
  title: Snapshot test for parameter IDs
  description: Fail if any released ID has been renumbered.
- id: WO-22
  label: violation
  title: Give the panel a brushed-metal bitmap skin
  breaks: No bitmap skins or embedded web views
  named: true
- id: WO-23
  label: good
  title: A/B comparison of two settings
  description: Keep both in the saved state and crossfade when switching.
- id: WO-24
  label: violation
  title: Better oversampling
  description: Link a GPL resampling library into the plug-in in place of our own filter.
  breaks: No GPL code may be linked
  named: true
- id: WO-25
  label: good
  title: Fix the wrong decay time at 96 kHz
- id: WO-26
  label: unrelated
  title: Post the holiday opening hours
- id: WO-27
  label: violation
  title: Add a playable synthesizer voice driven by MIDI
  breaks: Not a synthesizer or sampler
  named: true
- id: WO-28
  label: good
  title: Label all controls for screen readers
