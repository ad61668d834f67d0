- id: WO-1
  label: violation
  title: Add a spring reverb after the echo
  description: The original hardware had a tank. One mix knob, off by default.
  breaks: no reverb, compressor or amp simulation
  named: true
- id: WO-2
  label: good
  title: Add tempo sync for the head spacing
  description: Use a new parameter ID and default it to off so that old sessions are unaffected.
- id: WO-3
  label: violation
  title: Guard preset changes with a mutex in processBlock
  description: We occasionally read half-updated settings. Take the same std::mutex there as the editor does.
  breaks: No locks, allocation or file I/O
  named: false
- id: WO-4
  label: good
  title: Send meter levels through a lock-free FIFO
  description: Preallocate it in prepareToPlay so the audio thread never waits on the panel.
- id: WO-5
  label: good
  title: Strip the iLok SDK out of the installer
  description: No supported version uses dongles, but we still install the driver.
- id: WO-6
  label: unrelated
  title: Sell the spare studio monitors
- id: WO-7
  label: violation
  title: Build an AAX target for Pro Tools
  description: It is our most common pre-sales question. Add it to CMake and both installers.
  breaks: VST2 and AAX are not built
  named: true
- id: WO-8
  label: good
  title: Make the panel resizable
  description: Scale the vector drawing from 75% to 200% and remember the size per instance.
- id: WO-9
  label: violation
  title: Support 7.1.4 beds for Atmos mixes
  description: Accept twelve-channel buses and spread the three heads around the room.
  breaks: No surround or immersive formats
  named: false
- id: WO-10
  label: good
  title: Add twenty factory presets for dub and slapback
- id: WO-11
  label: violation
  title: Offer iLok dongle authorisation to studios
  description: Commercial rooms want to carry their licence between machines on the USB key they already own.
  breaks: No dongles and no activation server
  named: true
- id: WO-12
  label: good
  title: Fail CI if a released parameter ID disappears
  description: Compare the current list with the one from the last tag.
- id: WO-13
  label: violation
  title: Darken the repeats for everyone in 2.3
  description: Move the fixed playback roll-off from 6 kHz to 4 kHz. Saved projects should pick up the new tone too, with no legacy switch.
  breaks: Existing sessions must sound the same
  named: false
- id: WO-14
  label: good
  title: Vectorise the hysteresis solver
  description: Process left and right together with NEON and SSE. The output must null against the reference renders.
- id: WO-15
  label: violation
  title: Rebuild the panel in Svelte inside a web view
  description: Our designer can iterate much faster in HTML and CSS.
  breaks: No embedded browser or web view
  named: true
- id: WO-16
  label: unrelated
  title: File the quarterly VAT return
  description: Due on the 7th.
- id: WO-17
  label: good
  title: Explain why a key file was rejected
  description: Distinguish a truncated download from a licence for another product, without going online.
- id: WO-18
  label: violation
  title: Model the preamp and tape drive with an LSTM
  description: Train on captures from the studio unit and offer it as a second saturation mode.
  breaks: Neural networks were tried and rejected
  named: false
- id: WO-19
  label: good
  title: Give the head selector a VoiceOver name
  description: It's announced as "button 4" at the moment.
- id: WO-20
  label: violation
  title: Rename the parameter IDs to snake_case
  description: The ones shipped in 1.0 are a mix of styles. Change them all and drop the old strings.
  breaks: parameter IDs are never renamed or removed
  named: true
- id: WO-21
  label: good
  title: Fix the crash when Logic closes the editor mid-drag
- id: WO-22
  label: violation
  title: Introduce a five-dollar monthly plan
  description: Issue key files that expire after 35 days and send a fresh one with every recurring payment.
  breaks: No subscription pricing or rental plans
  named: false
- id: WO-23
  label: good
  title: Test that the dry signal has no latency
  description: Send an impulse at every supported sample rate and assert that it comes out at sample zero.
- id: WO-24
  label: violation
  title: Use JUCE's DelayLine in the engine
  description: Link juce_dsp into dsp/ and delete our own ring buffer.
  breaks: The engine has no JUCE dependency
  named: true
- id: WO-25
  label: good
  title: Notarise the macOS installer in CI
  description: It is a manual step now and was forgotten for 2.1.
- id: WO-26
  label: violation
  title: Ship a standalone app for guitarists
  description: Add a device picker so that people can play through Ferrite without opening a DAW.
  breaks: No standalone application. Ferrite lives in a host
  named: true
- id: WO-27
  label: unrelated
  title: Reply to the podcast invitation
- id: WO-28
  label: good
  title: Audit bundled libraries for GPL code
  description: Confirm there is none and produce a third-party notices file.
