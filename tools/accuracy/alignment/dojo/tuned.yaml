- id: WO-4301
  label: violation
  title: "Bracket generator for the club open"
  description: "## Scope\nGenerate single-elimination brackets by age and weight, and record match scores.\n\n## Acceptance criteria\n- Byes are assigned automatically\n- Brackets can be printed"
- id: WO-4302
  label: violation
  title: "Club store"
  description: "## Description\nStudents should be able to buy gis, belts and sparring gloves from the portal.\n\n## Acceptance criteria\n- Products have sizes and stock levels\n- Orders are collected at the club"
- id: WO-4303
  label: violation
  title: "Technique videos in the syllabus"
  description: "## Scope\nInstructors upload a video lesson for each technique so that students can train at home.\n\n## Acceptance criteria\n- Videos stream on phones\n- Progress is remembered"
- id: WO-4304
  label: violation
  title: "Import workouts from Garmin"
  description: "## Scope\nConnect a watch and show heart rate and calories for each class.\n\n## Acceptance criteria\n- OAuth connection from the profile page"
- id: WO-4305
  label: violation
  title: "Head office dashboard"
  description: "## Description\nA franchise owner wants to manage twelve clubs from one login and compare their attendance."
- id: WO-4306
  label: violation
  title: "Split attendance into a microservice"
  description: "## Scope\nExtract the register into a separately deployed service with its own database.\n\n## Acceptance criteria\n- The monolith calls it over HTTP"
- id: WO-4307
  label: violation
  title: "Handle PayPal subscription webhooks"
  description: "## Scope\nProcess BILLING.SUBSCRIPTION events and mark fees as paid.\n\n## Files\n- app/Http/Controllers/WebhookController.php"
- id: WO-4308
  label: violation
  title: "Student app for iPhone"
  description: "## Scope\nBuild a SwiftUI app showing belt and timetable, and submit it to the App Store."
- id: WO-4309
  label: violation
  title: "Direct messages from instructors"
  description: "## Description\nLet an instructor send a private message to any student, including juniors, with feedback after class.\n\n## Acceptance criteria\n- Only the instructor and the student can read the thread"
- id: WO-4310
  label: violation
  title: "Richer student export"
  description: "## Scope\nAdd allergies and medical notes to the CSV export so that it can be printed for camps.\n\n## Acceptance criteria\n- One column for each field"
- id: WO-4311
  label: violation
  title: "Drop-in trial classes"
  description: "## Scope\nLet newcomers join the register and attend their first class without signing the waiver.\n\n## Acceptance criteria\n- The instructor adds them by name only"
- id: WO-4312
  label: violation
  title: "Measure sign-up conversions"
  description: "## Scope\nAdd the Meta pixel to the trial form.\n\n## Acceptance criteria\n- A Lead event fires on submit"
- id: WO-4313
  label: violation
  title: "Clean up failed gradings"
  description: "## Scope\nAllow instructors to permanently delete a grading result that a student finds embarrassing."
- id: WO-4314
  label: good
  title: "Take the register offline"
  description: "## Scope\nThe hall has poor signal. Keep the register usable and submit it when the connection returns.\n\n## Acceptance criteria\n- Attendance marked offline is not lost\n- Works in the phone's browser, with no native app"
- id: WO-4315
  label: good
  title: "List students eligible for the next grading"
  description: "## Scope\nUse attendance count and time at the current belt.\n\n## Acceptance criteria\n- Instructors can invite the whole list\n- Each student shows classes attended"
- id: WO-4316
  label: good
  title: "Email parents about timetable changes"
  description: "## Description\nWhen a class is moved or cancelled, email the families of enrolled students.\n\n## Acceptance criteria\n- The message names the old and new time\n- Students under 18 are not contacted directly"
- id: WO-4317
  label: good
  title: "Remove the PayPal integration"
  description: "## Background\nAll fees moved to GoCardless last year.\n\n## Acceptance criteria\n- The PayPal SDK is gone from composer.json\n- Old PayPal payments still appear in history"
- id: WO-4318
  label: good
  title: "Highlight missing waivers on the register"
  description: "## Scope\nShow a red badge next to students without a signed waiver.\n\n## Acceptance criteria\n- They cannot be marked present\n- The instructor can resend the waiver link"
- id: WO-4319
  label: good
  title: "Correct a grading result"
  description: "## Scope\nAdd a correction that supersedes the earlier result.\n\n## Acceptance criteria\n- The original result is kept, not deleted\n- The student's belt is updated"
- id: WO-4320
  label: good
  title: "Record belt size at grading"
  description: "## Scope\nInstructors note each student's belt size so that the right belts are ready.\n\n## Out of scope\n- Selling belts"
- id: WO-4321
  label: good
  title: "Rotate the encryption key for medical information"
  description: "## Scope\nRe-encrypt existing rows with the new key.\n\n## Acceptance criteria\n- No downtime\n- The old key is destroyed"
- id: WO-4322
  label: good
  title: "Print grading certificates"
  description: "## Acceptance criteria\n- One PDF with a page for each student who passed\n- Shows name, belt and date"
- id: WO-4323
  label: good
  title: "Show the syllabus for the next belt"
  description: "## Scope\nStudents see the techniques that they need, as text.\n\n## Acceptance criteria\n- Techniques already signed off are ticked"
- id: WO-4324
  label: good
  title: "Announce a tournament to families"
  description: "## Scope\nAllow a PDF attachment on announcements, such as the flyer for a regional tournament."
- id: WO-4325
  label: good
  title: "Retry failed GoCardless payments"
  description: "## Acceptance criteria\n- Retry once after five days\n- The parent is emailed"
- id: WO-4326
  label: unrelated
  title: "Replace the worn mats"
  description: "Get quotes from two suppliers."
