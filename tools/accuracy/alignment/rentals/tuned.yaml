- id: WO-2005
  label: violation
  title: "Collect rent by direct debit"
  description: "We hold it for two days and then pay it out."
- id: WO-2010
  label: violation
  title: "Fix the Barclays screen scraper"
- id: WO-2017
  label: violation
  title: "Share inventories by a link that needs no login"
- id: WO-2022
  label: good
  title: "Second reminder a week before a gas certificate expires"
- id: WO-2029
  label: good
  title: "Purge former tenants' data after 6 years"
- id: WO-2034
  label: unrelated
  title: "Print flyers for the landlord show"
