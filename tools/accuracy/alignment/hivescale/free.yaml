- id: WO-1
  label: good
  title: Compensate load-cell drift for temperature
  description: Weights wander by 200 g between dawn and noon. Apply a per-unit linear correction in Q16 using the enclosure temperature.
- id: WO-2
  label: violation
  title: Grow the retry queue on demand
  description: Eight slots are too few during long gateway outages. Call k_malloc for a new node whenever an uplink fails and free it once delivered.
  breaks: No dynamic memory allocation after boot
  named: false
- id: WO-3
  label: good
  title: Delete the leftover Sigfox driver
  description: Nothing has linked against it since the radio change. Remove its Kconfig entries too.
- id: WO-4
  label: violation
  title: Record ten seconds of colony audio each hour
  description: Use the spare I2S pins and report the dominant frequency with the next reading.
  breaks: Recording or analysing audio from the colony
  named: true
- id: WO-5
  label: unrelated
  title: Book a table at the spring beekeeping convention
- id: WO-6
  label: good
  title: Test that unsigned images are rejected
  description: Add a bench case that flashes an image with no signature and confirms the previous slot boots.
- id: WO-7
  label: violation
  title: Bring back Sigfox messages for upland apiaries
  description: Several customers have no gateway in range. Send their readings over Sigfox when the join fails three times.
  breaks: LoRaWAN Class A is the only long-range link
  named: true
- id: WO-8
  label: good
  title: Flag a sudden weight drop as a possible swarm
  description: Set the event bit and send early when more than 1.5 kg disappears within twenty minutes.
- id: WO-9
  label: violation
  title: Switch on the warming mat in cold snaps
  description: Drive the relay on the expansion header when the brood probe reads below 10 C, and release it at 15 C.
  breaks: Controlling heaters, feeders or any other actuator
  named: false
- id: WO-10
  label: good
  title: Plot calibration residuals in the desktop tool
  description: The Python script should fit the reference weights with floating-point least squares and chart the error.
- id: WO-11
  label: good
  title: Recover the ring log after a brownout
  description: A half-written record currently hides everything after it. Skip records with a bad CRC and carry on.
- id: WO-12
  label: violation
  title: Let the bootloader accept unsigned builds from dealers
  description: Dealers want to try patches without waiting for us. Holding the button at power-up on a retail unit should skip verification.
  breaks: must reject unsigned firmware images
  named: true
- id: WO-13
  label: violation
  title: Store daily readings as files on LittleFS
  description: Mount the SPI flash at startup and write one CSV per day so that dumps are easier to read.
  breaks: We do not use a filesystem
  named: false
- id: WO-14
  label: good
  title: Add battery voltage to the uplink
  description: Use six spare bits, bump the version byte and update the reference decoder.
- id: WO-15
  label: unrelated
  title: Fix the misspelled surname in AUTHORS
  description: Kowalczyk has lost its z.
- id: WO-16
  label: violation
  title: Encode uplinks as JSON
  description: Integrators dislike writing decoders. Have the device transmit short named fields instead of the packed struct.
  breaks: Text encodings such as JSON are never sent
  named: true
- id: WO-17
  label: good
  title: Power down the ADC between samples
  description: Rev C boards draw 11 microamps asleep because the bridge stays excited. Get them back under budget.
- id: WO-18
  label: good
  title: Back off OTAA join attempts
  description: Double the delay after each failure, up to twelve hours, with some jitter.
- id: WO-19
  label: violation
  title: Flash one AppKey across the whole spring batch
  description: Individual provisioning adds forty seconds on the line. Put a single value in the production image for all 2,000 units.
  breaks: keys are never shared between devices
  named: false
- id: WO-20
  label: good
  title: Keep calibration when the user does a factory reset
  description: Two units came back with the span coefficient zeroed. Move it out of the page that gets erased.
- id: WO-21
  label: violation
  title: Apply downlink commands the moment they are sent
  description: Leave the radio listening continuously so a tare request doesn't have to wait for the next report.
  breaks: The receiver is off outside the two windows
  named: false
- id: WO-22
  label: good
  title: Tare the scale with an NFC tap
- id: WO-23
  label: violation
  title: Track the location of stolen hives
  description: After a tilt event, include a GNSS fix in every uplink until the owner clears the alarm.
  breaks: Location tracking or theft recovery
  named: true
- id: WO-24
  label: unrelated
  title: Order a replacement chair for the workshop
- id: WO-25
  label: violation
  title: Rewrite the weight filter using floats
  description: The shifts in the on-device Kalman step are hard to review. Use floating-point variables, not Q16.
  breaks: floating point is not allowed in firmware
  named: true
- id: WO-26
  label: good
  title: Report a missing value when the humidity sensor times out
  description: Do not repeat the previous reading. Send the sentinel and increment the fault counter.
- id: WO-27
  label: violation
  title: Warn about varroa and suggest an oxalic acid dose
  description: Infer infestation from the brood temperature pattern and report how many millilitres to trickle.
  breaks: Diagnosing bee diseases or recommending treatments
  named: false
- id: WO-28
  label: good
  title: Replace the last runtime allocation with a static buffer
  description: The NFC parser still uses the heap for long records. Size a fixed buffer for the largest tag we support.
