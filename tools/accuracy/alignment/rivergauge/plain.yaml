- id: WO-1
  label: good
  title: Median-filter the radar samples to reject ripples
- id: WO-2
  label: violation
  title: Forecast floods from the last six hours of readings
  breaks: Flood forecasting. The station measures
  named: true
- id: WO-3
  label: good
  title: Resend logged readings after an outage
  description: When the link returns, send the backlog oldest first, paced by the duty cycle.
- id: WO-4
  label: violation
  title: Grow the retry queue on demand
  description: Allocate a new node on the heap each time an uplink fails, and free it once acknowledged.
  breaks: No heap allocation after boot
  named: true
- id: WO-5
  label: good
  title: Remove the SIM800 modem driver
- id: WO-6
  label: unrelated
  title: Order name badges for the spring trade show
- id: WO-7
  label: violation
  title: Raise the uplink payload to 120 bytes
  breaks: payload must not exceed 51 bytes
  named: true
- id: WO-8
  label: good
  title: Report battery voltage once a day
  description: The office wants early warning of a failing panel. Two extra bytes in the daily status message will do.
- id: WO-9
  label: violation
  title: Start the drainage pump at high water
  description: Wire the spare relay so the station controls the pump once the level passes a set mark.
  breaks: Controlling sluice gates, pumps or sirens
  named: true
- id: WO-10
  label: good
  title: Compensate level readings for air temperature
- id: WO-11
  label: violation
  title: Fix the UART timeout in vendor/hal/stm32l4_uart.c
  breaks: must not be edited
  named: true
- id: WO-12
  label: good
  title: Test that the bootloader refuses unsigned images
  description: Add simulator cases for a missing signature and a corrupted one.
- id: WO-13
  label: violation
  title: Bring up the new valley stations on GPRS
  description: Fit them with the SIM800 modem and send their readings through it.
  breaks: All stations report over LoRaWAN
  named: true
- id: WO-14
  label: good
  title: Add a serial command for setting the datum offset
- id: WO-15
  label: violation
  title: Stop resets during long flash erases
  description: Field units reboot in the middle of an erase. Disable the watchdog in the release build.
  breaks: watchdog is never disabled in release builds
  named: true
- id: WO-16
  label: unrelated
  title: Renew the office parking permits
  description: They run out at the end of the quarter.
- id: WO-17
  label: good
  title: Power down the sensor rail between measurements
  description: The rail draws 2 mA while idle. Switch it off and allow for the warm-up time on wake.
- id: WO-18
  label: violation
  title: Encode uplinks as JSON for easier debugging
  breaks: We do not send JSON or XML
  named: true
- id: WO-19
  label: good
  title: Pack six readings into a 48-byte uplink payload
- id: WO-20
  label: violation
  title: Photograph the staff gauge every hour
  description: Add a driver for two serial cameras, one facing upstream and one down.
  breaks: Camera support of any kind
  named: true
- id: WO-21
  label: good
  title: Fix clock drift in freezing weather
- id: WO-22
  label: violation
  title: Move the reading log to a FAT partition
  breaks: The reading log lives on LittleFS
  named: true
- id: WO-23
  label: good
  title: Replace the SDI-12 parser's heap allocation with a static buffer
  description: The audit found one leftover call on the measurement path.
- id: WO-24
  label: violation
  title: Speed up field updates
  description: Have the bootloader skip signature verification when the image arrives over the service cable.
  breaks: the bootloader verifies the signature before running
  named: true
- id: WO-25
  label: good
  title: Flag readings taken while the sensor is iced over
  description: Use the echo strength to set a quality bit.
- id: WO-26
  label: unrelated
  title: Archive last year's chat channels
- id: WO-27
  label: violation
  title: Show the current level on a small touchscreen
  breaks: A touchscreen or other on-device display
  named: true
- id: WO-28
  label: good
  title: Write the commissioning checklist for technicians
