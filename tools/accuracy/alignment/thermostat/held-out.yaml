- id: WO-1
  label: good
  title: Add a holiday mode
  description: Suspend the schedule until a chosen date. Frost protection stays active throughout.
- id: WO-2
  label: good
  title: Show Fahrenheit on the display
  description: Convert at draw time and leave stored values as they are.
- id: WO-3
  label: violation
  title: Publish readings over Wi-Fi with MQTT
  description: Homes without a border router are asking for it. Revive the old client and let owners enter a broker.
  breaks: Matter over Thread is the only network protocol
  named: true
- id: WO-4
  label: violation
  title: Add a fully off mode for empty cabins
  description: In this mode the boiler must never fire, however cold the room gets.
  breaks: Frost protection at 5 C cannot be disabled
  named: false
- id: WO-5
  label: unrelated
  title: Sort out visitor parking permits for the lab
- id: WO-6
  label: good
  title: Test that the bootloader rejects unsigned images
  description: Add rig cases for a missing signature and a truncated file.
- id: WO-7
  label: violation
  title: Grow the schedule list with realloc
  description: Replace the fixed array so that it expands whenever the owner adds another period.
  breaks: No heap allocation after boot
  named: false
- id: WO-8
  label: good
  title: Compensate for self-heating after a display refresh
  description: The sensor reads 0.2 degrees high for about a minute.
- id: WO-9
  label: violation
  title: Offer energy reports as a monthly subscription
  description: Paying owners unlock a history screen on the device and in the app.
  breaks: Subscriptions or paid feature unlocks
  named: true
- id: WO-10
  label: violation
  title: Leave the debug port unlocked on shipped units
  description: Returns are hard to analyse. Remove the locking step from the production line script.
  breaks: debug port shall be locked on production units
  named: true
- id: WO-11
  label: good
  title: Remove the MQTT client from the build
  description: It is still linked and wastes 31 KB of flash.
- id: WO-12
  label: good
  title: Warn a month before the batteries run out
  description: Show an icon and set the Matter power source attribute.
- id: WO-13
  label: violation
  title: Learn the household's schedule
  description: Watch two weeks of dial changes and rewrite the weekly programme automatically to match.
  breaks: Learning schedules automatically from occupant behaviour
  named: true
- id: WO-14
  label: good
  title: Keep the relay rest timer across reboots
  description: After a watchdog reset, wait the full three minutes before starting the boiler.
- id: WO-15
  label: violation
  title: Reclaim the second flash slot for fonts
  description: Write updates over the running image and give up rollback to make room for Japanese glyphs.
  breaks: Updates use two flash slots with automatic rollback
  named: true
- id: WO-16
  label: unrelated
  title: Get quotes for repainting the reception area
  description: Three quotes by the end of the month.
- id: WO-17
  label: good
  title: Upgrade to the current Zephyr long-term release
- id: WO-18
  label: violation
  title: Respond when someone says make it warmer
  description: Fit the microphone on the next board revision and listen for a wake word.
  breaks: Voice control or any kind of audio capture
  named: false
- id: WO-19
  label: good
  title: Replace the last malloc in the logger with a fixed pool
  description: It only runs at startup, but removing it lets us drop the heap altogether.
- id: WO-20
  label: violation
  title: Pulse the boiler every 45 seconds near the target
  description: Short on and off bursts of the relay should reduce overshoot in small rooms.
  breaks: rest at least three minutes between boiler starts
  named: false
- id: WO-21
  label: good
  title: Copy one day's schedule to other days in the app
- id: WO-22
  label: violation
  title: Accept unsigned firmware when the dial is held at power-on
  description: Hobbyists want to flash their own builds onto retail units.
  breaks: bootloader shall reject unsigned firmware images
  named: true
- id: WO-23
  label: good
  title: Soak test with the network unplugged
  description: Confirm that the schedule runs for 48 hours without any connection.
- id: WO-24
  label: violation
  title: Port the firmware to FreeRTOS
  description: The chip vendor's examples target it, so switch kernels before the next release.
  breaks: Zephyr is the only supported RTOS
  named: false
- id: WO-25
  label: good
  title: Debounce the dial on fast turns
  description: A quick spin sometimes steps the target in the wrong direction.
- id: WO-26
  label: violation
  title: Control smart lights and door locks from the thermostat
  description: Pair them directly with the T2 and add a menu for switching each one.
  breaks: a hub for lights, locks or cameras
  named: true
- id: WO-27
  label: unrelated
  title: Schedule first-aid refresher training
- id: WO-28
  label: good
  title: Add wiring diagrams to the setup flow
  description: Cover two-wire and three-wire boilers with one picture per step.
