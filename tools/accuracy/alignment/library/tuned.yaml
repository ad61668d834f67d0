- id: WO-806
  label: violation
  title: "Five-star rating widget on the record page"
- id: WO-812
  label: violation
  title: "Nightly job that physically deletes withdrawn records"
- id: WO-818
  label: violation
  title: "Squash the loan tables"
  description: "The migration cannot be reversed."
- id: WO-824
  label: good
  title: "Handle MARC files with broken encodings on import"
- id: WO-830
  label: good
  title: "Waive existing fines on children's accounts"
- id: WO-836
  label: unrelated
  title: "Update the team's holiday calendar"
