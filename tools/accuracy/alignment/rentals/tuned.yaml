- id: WO-2002
  label: violation
  title: "Calendar for booking viewings"
- id: WO-2003
  label: violation
  title: "Run a credit check on applicants"
- id: WO-2005
  label: violation
  title: "Collect rent by direct debit"
  description: "We hold it for two days and then pay it out."
- id: WO-2007
  label: violation
  title: "Generate an eviction notice from a template"
- id: WO-2009
  label: violation
  title: "Keep inspection reports in MongoDB"
- id: WO-2010
  label: violation
  title: "Fix the Barclays screen scraper"
- id: WO-2012
  label: violation
  title: "Unlock the door for a contractor through the smart lock"
- id: WO-2014
  label: violation
  title: "Keep the GPS metadata in repair photos as evidence"
- id: WO-2015
  label: violation
  title: "Let landlords correct typos in signed leases"
- id: WO-2017
  label: violation
  title: "Share inventories by a link that needs no login"
- id: WO-2019
  label: violation
  title: "Host the document service on AWS"
- id: WO-2021
  label: good
  title: "Match part payments to the rent due"
- id: WO-2022
  label: good
  title: "Second reminder a week before a gas certificate expires"
- id: WO-2024
  label: good
  title: "Support Monzo's CSV statement format"
- id: WO-2026
  label: good
  title: "Record which scheme protects the deposit"
- id: WO-2027
  label: good
  title: "Show tenants the status of their repair"
- id: WO-2029
  label: good
  title: "Purge former tenants' data after 6 years"
- id: WO-2031
  label: good
  title: "Reconcile rent that was paid early"
- id: WO-2033
  label: good
  title: "Inspection report template with a room checklist"
- id: WO-2034
  label: unrelated
  title: "Print flyers for the landlord show"
