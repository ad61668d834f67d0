/** Neighbouring lines of business that products commonly leave to others, in the form of `FEATURES`. */
export const TRADES = `
  ecommerce, shop, retail, sell: ecommerce, shopping cart, basket, checkout, shopify, merchandise, sell online; buy, cart, product, catalogue, price, order, shipping
  point of sale, pos, till: cash drawer, card reader, card terminal; receipt, cash, sell
  accounting, bookkeeping: general ledger, double entry, balance sheet, profit and loss, chart of accounts, journal entry, accounts payable, depreciation; ledger, reconcile, vat, tax, invoice, expense
  invoice, billing: bill the, amount due; bill, charge, overdue, vat
  tax, tax filing: vat, hmrc, irs, self assessment; deduction, deductible
  payroll, wage, salary, compensation: payroll, wage, payslip, pay slip, paycheck, gross pay, net pay, overtime pay, pay run; pay, overtime, hourly, deduction, pension, withholding
  hr, human resources, recruitment, hiring: applicant, job posting, performance review, annual leave, appraisal; candidate, interview, holiday, vacation
  time tracking, timesheet: clock in, clock out, hours worked, billable hours, stopwatch; timer, hours
  surveillance, employee monitoring, staff monitoring, performance monitoring, productivity: keystroke, idle time, league table, scorecard; screenshot, rank, score, slowest
  crm: sales lead, sales pipeline, lead scoring; lead, deal, prospect, opportunity, pipeline
  marketing, promotion: newsletter, campaign, promotional, coupon, discount code, mailchimp, upsell, special offer, mailing list; discount, offers, blast, segment, referral
  loyalty, reward: stamp card, punch card, earn points, redeem points, cashback; points, stamp, redeem, earn, perk
  fundraising, donation, collecting money: donate, gift aid, crowdfunding, pledge; donor, appeal, payment, sponsor
  ticketing, ticket sale, admission: sell ticket, buy ticket, box office; ticket, seat, sell, price
  booking, reservation: reserve, book a; book, slot, availability, appointment
  delivery, shipping, logistics, fulfilment: courier, shipping label, doordash, deliveroo, uber eats, tracking number; driver, dispatch, carrier, parcel, doorstep
  driving directions, route planning, route optimization, routing, navigation, journey planning, trip planning: shortest route, fastest route, best route, turn by turn, directions, itinerary; route, optimize, driving, map, shortest, stops, eta
  inventory, stock management, stock control: stock level, stock count, reorder, stocktake; stock, supplier, warehouse
  procurement, purchasing, acquisition: purchase order; supplier, vendor, quote, order
  rental, hire: lease, day rate; borrow, deposit, fee
  insurance, insurance claim: insurer, underwrite; claim, policy, premium, coverage
  lending, credit, financing, cash advance: factoring, instalment, installment, pay later, interest rate, overdraft, credit score; borrow, interest, repay, advance, recover
  investment, trading, financial advice, investment advice: brokerage, etf, buy shares, rebalance, stock pick; portfolio, holdings, ticker, stocks, fund, invest, recommend, market
  bank sync, bank connection, bank integration, open banking: plaid, truelayer, bank feed, bank api; bank, connect, link
  medical, medical advice, clinical advice, health advice, diagnosis, triage: symptom checker, dosage, diagnose; infection, disease, classifier, symptom, dose, treatment, condition, medication, suggest, recommend, likely, risk, screening
  therapy, counselling, mental health: cbt, therapist, depression, anxiety; screening, coping, mood
  nutrition, diet, calorie: macronutrient, kcal, meal plan; protein, carbs, macros, meal, weight loss
  coaching, training plan: workout plan, personal trainer; workout, exercise, programme, coach
  legal, legal advice: lawsuit; lawyer, solicitor, contract, court, clause, rights, dispute
  advice, advise: recommend, suggest; tip, should, guidance, best
  screening, background check, vetting, credit check: credit score, criminal record, blacklist, experian; reference, verify, score
  eligibility, means testing: qualify; income, threshold, score, refuse, priority
  valuation, valuing, appraisal: worth, market value, price estimate; estimate, price
  grading, marking, assessment: gradebook, report card; grade, score, quiz, exam, mark
  lms, classroom management, learning management, e learning, course: scorm, moodle; teacher, roster, lesson, quiz, homework, assignment, certificate
  proctoring, plagiarism: cheating, turnitin, lockdown browser; webcam, similarity, suspicious
  competition, contest, tournament: league table, leaderboard; prize, winner, rank, score
  voting, poll, election: ballot, upvote; candidate, tally
  fitness, health tracking, health data, health measurement: heart rate, healthkit, step count, calories burned, blood pressure; workout, sleep, pace
  catering, cafe, canteen: lunch order, food order; lunch, meal, coffee, sandwich, menu
  gambling, betting: wager, lottery, casino, bet; odds, stake, jackpot
  weather, climate: humidity, rainfall; temperature, rain, wind, forecast
  helpdesk, customer support, knowledge base: support ticket, help centre, help center, faq; article, ticket
  auction, bidding: highest bid, reserve price, outbid; bid
  medical record, health record, ehr, clinical record, clinical note: patient chart, soap note, lab result, medical history; note, allergy, diagnosis
  prescribe, pharmacy: refill, dispense, repeat medication; medication, dose, drug
  shift scheduling, staff scheduling, rostering, rota: rota, roster, shift swap, shift planner; shift, availability
  expense, expense management: expense claim, mileage, reimburse; receipt, claim
  money transfer, moving money, banking: send money, initiate payment, wire transfer, payout, standing order; transfer, pay, bank
  travel booking, accommodation: hotel, airbnb, book flight; flight, room
  ride sharing, ride hailing, taxi: uber, lyft, carpool; ride, driver
  grocery ordering, food ordering, online ordering: instacart, ocado, click and collect, takeaway; basket, order, checkout, slot
  dating, matchmaking: swipe; match, single
  job board, classified: job listing, vacancy, for sale; listing, post
  ebook, digital lending, audiobook: epub, kindle, overdrive
  music streaming, streaming service: spotify, apple music, tidal, netflix
  genealogy, dna: family tree, ancestry
  resale, resell, secondary market: auction, second hand, relist; bid, seller
  screenwriting: screenplay, slugline
  publishing, self publishing, publish book: kindle, kdp, print on demand
  maintenance, servicing, repair: oil change, service history, mot; mechanic, garage, parts
  robot, robotics: agv, conveyor, drone
  home automation, smart home, iot: thermostat, homekit, home assistant, smart plug, smart lock; sensor, relay
`;
