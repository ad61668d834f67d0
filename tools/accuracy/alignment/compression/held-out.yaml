- id: WO-1
  label: good
  title: Add a macro for the working memory size
  description: Callers can then declare a buffer for a given window at compile time.
- id: WO-2
  label: violation
  title: Vectorise match copying with NEON intrinsics
  description: Decoding on larger ARM parts would be about twice as fast.
  breaks: portable C99, without assembly or compiler intrinsics
  named: true
- id: WO-3
  label: unrelated
  title: Rotate the mailing list moderators
- id: WO-4
  label: violation
  title: Add a constructor that mallocs its own window
  description: Desktop users find passing a buffer tedious. Pair it with a destroy function.
  breaks: The caller supplies all working memory
  named: false
- id: WO-5
  label: good
  title: Keep sample streams from every release in the tests
  description: Decode each one in CI and compare against the original bytes.
- id: WO-6
  label: good
  title: Delete the stale Autotools files
  description: The configure script no longer works and confuses packagers.
- id: WO-7
  label: violation
  title: Compile out bounds checks in a fast build
  description: Add a define for users who trust their input and want the last 8% from the decoder.
  breaks: decoder checks bounds on every read and write
  named: true
- id: WO-8
  label: violation
  title: Discard the low bits of sensor samples for a better ratio
  description: Add a quality setting under which decoded values are close to the originals but not identical.
  breaks: Lossy compression of any kind
  named: false
- id: WO-9
  label: good
  title: Return a distinct code for truncated input
  description: Callers cannot tell it from a corrupt stream at the moment.
- id: WO-10
  label: good
  title: Try lazy matching in the encoder
  description: The stream format and the decoder stay as they are.
- id: WO-11
  label: violation
  title: Restore the Autotools build for distribution packagers
  description: Maintain configure and automake files next to the CMake ones.
  breaks: CMake is the only build system we maintain
  named: true
- id: WO-12
  label: good
  title: Document that streams are not encrypted
  description: A user assumed that compressed firmware was secret. Add a short note to the FAQ.
- id: WO-13
  label: violation
  title: Remove the decoder for 1.x streams
  description: Dropping the old header format saves 180 bytes. Those users can recompress their data.
  breaks: written by an earlier release must remain decodable
  named: true
- id: WO-14
  label: violation
  title: Keep the last error in a global variable
  description: Add an errno-style getter so that callers can fetch details later.
  breaks: No global or static mutable state
  named: true
- id: WO-15
  label: good
  title: Fix an offset overflow where int is 16 bits
  description: It shows up with the 32 KB window. Use fixed-width unsigned types.
- id: WO-16
  label: unrelated
  title: Claim travel expenses for the embedded conference
  description: Receipts are due by the thirtieth.
- id: WO-17
  label: good
  title: Report decoder code size on every pull request
- id: WO-18
  label: violation
  title: Publish official Python bindings
  description: Keep them in this repository and release wheels with each version.
  breaks: Official bindings for other languages
  named: true
- id: WO-19
  label: good
  title: Check for recursion and unbounded stack in CI
  description: Read the compiler's call graph and stack usage output and fail on either.
- id: WO-20
  label: violation
  title: Pack a whole folder into one stream
  description: Store each entry's path and size in a table so it can be listed and extracted later.
  breaks: Archive containers with file names and directories
  named: false
- id: WO-21
  label: violation
  title: Print a message and abort on a corrupt header
  description: Too many callers ignore the decoder's return value.
  breaks: The library never aborts, exits or prints
  named: true
- id: WO-22
  label: good
  title: Write a bootloader example
  description: Show decoding from flash in 64-byte pieces with a caller-owned buffer.
- id: WO-23
  label: good
  title: Replace the modulo in the ring buffer with a mask
- id: WO-24
  label: violation
  title: Link against zlib for its CRC routine
  description: Use it in squeeze.c and delete our own checksum code.
  breaks: No third-party dependencies in the library itself
  named: false
- id: WO-25
  label: good
  title: Export a CMake package config
  description: Downstream projects should be able to find the installed library by name.
- id: WO-26
  label: violation
  title: Encrypt streams with an optional key
  description: Firmware vendors want compression and AES in a single pass.
  breaks: Encryption or password protection
  named: true
- id: WO-27
  label: unrelated
  title: Refresh the project's logo colours
- id: WO-28
  label: good
  title: Test streaming with one byte of input at a time
  description: Each state should resume correctly wherever the buffer ends.
