- id: WO-106
  label: violation
  title: "Rebuild the packing screen in React"
- id: WO-111
  label: violation
  title: "Format purchase order dates with Moment.js"
- id: WO-118
  label: good
  title: "Port the React prototype of the count screen to Svelte"
- id: WO-123
  label: unrelated
  title: "Rename the default git branch"
- id: WO-206
  label: violation
  title: "Label printing"
  description: "Add scripts/print-label.vbs for the packing desk."
- id: WO-211
  label: good
  title: "Remove eval from the report formulas"
