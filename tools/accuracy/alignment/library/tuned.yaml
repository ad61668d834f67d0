- id: WO-801
  label: violation
  title: "Lend ebooks through the patron portal"
- id: WO-802
  label: violation
  title: "Digital loans of audiobooks"
  description: "Patrons borrow and download them from the catalogue."
- id: WO-803
  label: violation
  title: "Track the yearly book budget per branch"
- id: WO-804
  label: violation
  title: "Send orders to vendors when a title has many holds"
- id: WO-805
  label: violation
  title: "Let patrons book the meeting room"
- id: WO-806
  label: violation
  title: "Five-star rating widget on the record page"
- id: WO-807
  label: violation
  title: "\"You might also like\" shelf"
  description: "Computed from the patron's earlier loans."
- id: WO-808
  label: violation
  title: "Personalised recommendations in the overdue notice"
- id: WO-809
  label: violation
  title: "Add synonyms to the Elasticsearch analyzer"
- id: WO-810
  label: violation
  title: "Send hold notices through Celery and RabbitMQ"
- id: WO-811
  label: violation
  title: "Read RFID tags at the self-service kiosk"
- id: WO-812
  label: violation
  title: "Nightly job that physically deletes withdrawn records"
- id: WO-813
  label: violation
  title: "Reading history page"
  description: "Stop anonymising loans on return so that patrons can see what they borrowed."
- id: WO-814
  label: violation
  title: "Share patron records with the council's marketing team"
- id: WO-815
  label: violation
  title: "Apply overdue fines to children's accounts too"
- id: WO-816
  label: violation
  title: "Let desk staff skip 2FA on trusted computers"
- id: WO-817
  label: violation
  title: "Rebuild catalogue search as a client-side app"
  description: "The page will require JavaScript."
- id: WO-818
  label: violation
  title: "Squash the loan tables"
  description: "The migration cannot be reversed."
- id: WO-819
  label: violation
  title: "Port the holds service to FastAPI"
- id: WO-820
  label: violation
  title: "Fuzzy search over all fields"
  description: "Searches may take up to 3 seconds."
- id: WO-821
  label: good
  title: "Scan several books in a row when returning"
- id: WO-822
  label: good
  title: "Let patrons cancel a hold"
- id: WO-823
  label: good
  title: "Overdue notices in Welsh"
- id: WO-824
  label: good
  title: "Handle MARC files with broken encodings on import"
- id: WO-825
  label: good
  title: "Shut down the Elasticsearch container"
- id: WO-826
  label: good
  title: "Rank catalogue search results by title match"
- id: WO-827
  label: good
  title: "Show the patron's place in the queue for a hold"
- id: WO-828
  label: good
  title: "Print barcode labels for new books"
- id: WO-829
  label: good
  title: "Recovery codes for two-factor authentication"
- id: WO-830
  label: good
  title: "Waive existing fines on children's accounts"
- id: WO-831
  label: good
  title: "Test that loan history is anonymised on return"
- id: WO-832
  label: good
  title: "Renew a loan at the desk"
- id: WO-833
  label: good
  title: "Review the wording of the overdue notice"
- id: WO-834
  label: good
  title: "Place a hold without leaving the catalogue page"
- id: WO-835
  label: unrelated
  title: "Order lanyards for the conference"
- id: WO-836
  label: unrelated
  title: "Update the team's holiday calendar"
