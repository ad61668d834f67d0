- id: WO-606
  label: violation
  title: "Drag-and-drop editor for designing forms"
- id: WO-611
  label: violation
  title: "Declare validation rules with a decorator"
- id: WO-618
  label: good
  title: "Async field validation"
- id: WO-623
  label: good
  title: "Cut the core bundle from 3.9 kB to 3.5 kB"
- id: WO-630
  label: good
  title: "Drop the Internet Explorer workarounds"
