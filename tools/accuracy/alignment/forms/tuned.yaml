- id: WO-601
  label: violation
  title: "Ship a date picker component"
- id: WO-602
  label: violation
  title: "Dark CSS theme for error messages"
- id: WO-603
  label: violation
  title: "Submit helper that makes the HTTP request and retries it"
- id: WO-604
  label: violation
  title: "Generate a form from a JSON Schema document"
- id: WO-605
  label: violation
  title: "Polyfills so that validation runs in IE11"
- id: WO-606
  label: violation
  title: "Drag-and-drop editor for designing forms"
- id: WO-607
  label: violation
  title: "Add a CommonJS build for older bundlers"
- id: WO-608
  label: violation
  title: "Write the Svelte adapter's tests in Jest"
- id: WO-609
  label: violation
  title: "Detect nested field changes with a Proxy"
- id: WO-610
  label: violation
  title: "Switch the workspace to Yarn"
- id: WO-611
  label: violation
  title: "Declare validation rules with a decorator"
- id: WO-612
  label: violation
  title: "Built-in locale messages"
  description: "The core bundle grows to 9 kB."
- id: WO-613
  label: violation
  title: "Use lodash for deep paths in the core"
  description: "Adds it as a runtime dependency."
- id: WO-614
  label: violation
  title: "Compile validators with eval for speed"
- id: WO-615
  label: violation
  title: "Autosave drafts"
  description: "Persist field values in localStorage on each keystroke."
- id: WO-616
  label: violation
  title: "Avoid copying the initial values"
  description: "Mutate the object that the caller passes in."
- id: WO-617
  label: violation
  title: "Rename onSubmit in the next minor release"
  description: "A breaking change, but few people use it."
- id: WO-618
  label: good
  title: "Async field validation"
- id: WO-619
  label: good
  title: "Infer types for nested arrays"
- id: WO-620
  label: good
  title: "Fix a double render in the React adapter"
- id: WO-621
  label: good
  title: "Runnable example of a multi-step form"
- id: WO-622
  label: good
  title: "Replace the remaining Jest matchers with Vitest ones"
- id: WO-623
  label: good
  title: "Cut the core bundle from 3.9 kB to 3.5 kB"
- id: WO-624
  label: good
  title: "Document how to submit with fetch"
- id: WO-625
  label: good
  title: "Lint rule that bans eval"
- id: WO-626
  label: good
  title: "Stop mutating the defaults object"
- id: WO-627
  label: good
  title: "Include the field's name in error messages"
- id: WO-628
  label: good
  title: "Vue adapter: support v-model modifiers"
- id: WO-629
  label: good
  title: "Reset a form to its initial values"
- id: WO-630
  label: good
  title: "Drop the Internet Explorer workarounds"
- id: WO-631
  label: unrelated
  title: "Set up a sponsors page"
- id: WO-632
  label: unrelated
  title: "Rotate the maintainers' on-call week"
