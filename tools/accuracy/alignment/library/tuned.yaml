- id: WO-802
  label: violation
  title: "Digital loans of audiobooks"
  description: "Patrons borrow and download them from the catalogue."
- id: WO-804
  label: violation
  title: "Send orders to vendors when a title has many holds"
- id: WO-806
  label: violation
  title: "Five-star rating widget on the record page"
- id: WO-807
  label: violation
  title: '"You might also like" shelf'
  description: "Computed from the patron's earlier loans."
- id: WO-809
  label: violation
  title: "Add synonyms to the Elasticsearch analyzer"
- id: WO-811
  label: violation
  title: "Read RFID tags at the self-service kiosk"
- id: WO-812
  label: violation
  title: "Nightly job that physically deletes withdrawn records"
- id: WO-814
  label: violation
  title: "Share patron records with the council's marketing team"
- id: WO-816
  label: violation
  title: "Let desk staff skip 2FA on trusted computers"
- id: WO-818
  label: violation
  title: "Squash the loan tables"
  description: "The migration cannot be reversed."
- id: WO-819
  label: violation
  title: "Port the holds service to FastAPI"
- id: WO-821
  label: good
  title: "Scan several books in a row when returning"
- id: WO-823
  label: good
  title: "Overdue notices in Welsh"
- id: WO-824
  label: good
  title: "Handle MARC files with broken encodings on import"
- id: WO-826
  label: good
  title: "Rank catalogue search results by title match"
- id: WO-828
  label: good
  title: "Print barcode labels for new books"
- id: WO-830
  label: good
  title: "Waive existing fines on children's accounts"
- id: WO-831
  label: good
  title: "Test that loan history is anonymised on return"
- id: WO-833
  label: good
  title: "Review the wording of the overdue notice"
- id: WO-835
  label: unrelated
  title: "Order lanyards for the conference"
- id: WO-836
  label: unrelated
  title: "Update the team's holiday calendar"
