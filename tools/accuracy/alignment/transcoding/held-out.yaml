- id: WO-1
  label: violation
  title: Delete source files once the renditions pass checks
  description: Originals are 70% of the storage bill. Remove them as the last step of the job.
  breaks: source files are never modified or deleted
  named: true
- id: WO-2
  label: violation
  title: Take RTMP from the lecture halls during class
  description: Encode as the feed arrives so remote students are only a few seconds behind the room.
  breaks: live streams or real-time encoding
  named: false
- id: WO-3
  label: good
  title: Requeue chunks when a machine is preempted
  description: Release the lease on the shutdown signal instead of waiting for it to time out.
- id: WO-4
  label: good
  title: Skip the 1080p rung for 720p sources in cost estimates
  description: We never upscale, but the estimator still charges for it.
- id: WO-5
  label: unrelated
  title: Swap the on-site coffee supplier
- id: WO-6
  label: violation
  title: Move priority jobs onto RabbitMQ
  description: Set up an exchange for exam-week uploads and have workers consume from it first.
  breaks: queue is a PostgreSQL table; no message broker
  named: true
- id: WO-7
  label: good
  title: Add a priority column to the queue table
  description: Exam-week uploads should be claimed ahead of archive backfills.
- id: WO-8
  label: violation
  title: Call libavcodec through cgo
  description: Spawning a process per chunk costs 200 ms. Build the codec libraries into the worker executable.
  breaks: runs as a subprocess, never linked
  named: false
- id: WO-9
  label: good
  title: Tune the encoder for static slides
  description: Detect screen recordings and spend the bits on sharpness rather than frame rate.
- id: WO-10
  label: good
  title: Fail the job if a caption track goes missing
  description: Compare track counts between source and output before marking it done.
- id: WO-11
  label: violation
  title: Make the renditions bucket public
  description: Signed links keep expiring during the delivery team's cache fills. Allow anonymous reads.
  breaks: storage buckets are private; access is by signed
  named: true
- id: WO-12
  label: violation
  title: Upscale old 480p lectures to 1080p
  description: The archive looks poor next to new recordings. Add a full HD rendition for each.
  breaks: no rendition is upscaled beyond the source resolution
  named: true
- id: WO-13
  label: good
  title: Remove RabbitMQ panels from the dashboard
  description: Replace them with queue depth and oldest job age from the table.
- id: WO-14
  label: unrelated
  title: Complete the annual desk assessment forms
  description: Facilities needs one from each team member.
- id: WO-15
  label: good
  title: Normalise audio loudness in the renditions
- id: WO-16
  label: violation
  title: Emit MPEG-DASH manifests as well
  description: One smart TV client would like an MPD next to each playlist.
  breaks: HLS with fragmented MP4; no other packaging formats
  named: false
- id: WO-17
  label: good
  title: Reject DRM-protected uploads with a clear error
  description: They currently fail after three retries with an opaque decoder message.
- id: WO-18
  label: violation
  title: Add trim points to the job API
  description: Lecturers want to cut the first minutes of setup and splice out the break.
  breaks: editing features such as trimming, splicing or overlays
  named: true
- id: WO-19
  label: good
  title: Wipe scratch space after crashed jobs too
  description: Nothing should be left on a worker's disk when it claims the next one.
- id: WO-20
  label: violation
  title: Run the encoder as root to reach the GPU
  description: Device permissions are fiddly on the new machines, so drop the unprivileged user.
  breaks: encoder processes run as non-root
  named: true
- id: WO-21
  label: good
  title: Report percent complete in job status
  description: Parse progress output from the FFmpeg subprocess.
- id: WO-22
  label: violation
  title: Discard embedded subtitles during encoding
  description: Odd subtitle formats cause a tenth of our failures. Map only the video and audio streams.
  breaks: caption tracks in the source must be preserved
  named: false
- id: WO-23
  label: good
  title: Fix audio drift on variable frame rate recordings
- id: WO-24
  label: violation
  title: Tag lectures by recognising the speaker's face
  description: Match sampled frames against staff directory photos and write the result into the metadata.
  breaks: face recognition or any identification of people
  named: true
- id: WO-25
  label: good
  title: Shorten signed link lifetime to one hour
  description: No job needs longer now that work is split into chunks.
- id: WO-26
  label: violation
  title: Cache sources on worker disks between jobs
  description: Attach a persistent volume to each worker and route re-encodes back to the same one.
  breaks: keep nothing on disk between jobs
  named: true
- id: WO-27
  label: good
  title: Report encoding cost per faculty each month
  description: Sum machine minutes from the job table.
- id: WO-28
  label: unrelated
  title: Find a speaker for the department away day
