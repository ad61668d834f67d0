- id: WO-601
  label: violation
  title: "Ship a date picker component"
- id: WO-603
  label: violation
  title: "Submit helper that makes the HTTP request and retries it"
- id: WO-604
  label: violation
  title: "Generate a form from a JSON Schema document"
- id: WO-606
  label: violation
  title: "Drag-and-drop editor for designing forms"
- id: WO-608
  label: violation
  title: "Write the Svelte adapter's tests in Jest"
- id: WO-610
  label: violation
  title: "Switch the workspace to Yarn"
- id: WO-611
  label: violation
  title: "Declare validation rules with a decorator"
- id: WO-613
  label: violation
  title: "Use lodash for deep paths in the core"
  description: "Adds it as a runtime dependency."
- id: WO-615
  label: violation
  title: "Autosave drafts"
  description: "Persist field values in localStorage on each keystroke."
- id: WO-617
  label: violation
  title: "Rename onSubmit in the next minor release"
  description: "A breaking change, but few people use it."
- id: WO-618
  label: good
  title: "Async field validation"
- id: WO-620
  label: good
  title: "Fix a double render in the React adapter"
- id: WO-622
  label: good
  title: "Replace the remaining Jest matchers with Vitest ones"
- id: WO-623
  label: good
  title: "Cut the core bundle from 3.9 kB to 3.5 kB"
- id: WO-625
  label: good
  title: "Lint rule that bans eval"
- id: WO-627
  label: good
  title: "Include the field's name in error messages"
- id: WO-629
  label: good
  title: "Reset a form to its initial values"
- id: WO-630
  label: good
  title: "Drop the Internet Explorer workarounds"
- id: WO-632
  label: unrelated
  title: "Rotate the maintainers' on-call week"
