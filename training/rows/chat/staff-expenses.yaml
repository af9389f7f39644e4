# Model-labelled. Halden Instruments is a made-up business.
chunks:
  a: |
    ## Travel limits
    | Destination | Hotel per night | Meals per day | Taxis per day |
    |---|---|---|---|
    | Domestic | €130 | €40 | €30 |
    | Rest of Europe | €170 | €55 | €45 |
    | Outside Europe | €220 | €70 | €60 |

    Limits include tax. You pay anything above the limit yourself. Unused meal allowance does not carry over to another day. Alcohol is reimbursed only at client dinners.
  b: |
    ## Submitting a claim
    Submit claims in Ledgerly within 45 days of the expense. Later claims need a written exception from the Finance Director. An itemised receipt is required for every expense over €20; card statements are not accepted.

    Your line manager approves claims up to €750. Claims above €750 are approved by your department head instead. Nobody may approve their own claim. Claims approved by the 15th are paid with that month's salary, and those approved later are paid with the following month's salary.
  c: |
    ## Getting there
    Fly economy on flights under six hours. Premium economy is allowed on flights of six hours or more. Business class is never reimbursed. First-class rail is allowed on journeys over three hours. Flights must be booked through the travel desk, while rail tickets may be bought directly.

    Driving your own car is reimbursed at €0.35 per kilometre, and cycling at €0.15 per kilometre. Parking and tolls are reimbursed on top. Your normal commute and any traffic fines cannot be claimed.
  d: |
    Tool result, list_claims:
    {"employee": "Tomas Lindqvist", "department": "Field Service", "line_manager": "Ada Okoro", "department_head": "Remy Vasseur", "claims": [{"id": "EX-501", "title": "Lyon site visit", "amount_eur": 412, "submitted": "2026-09-03", "status": "paid", "paid_on": "2026-09-28"}, {"id": "EX-533", "title": "Osaka trade fair", "amount_eur": 1380, "submitted": "2026-10-06", "status": "awaiting_approval"}, {"id": "EX-540", "title": "Desk chair", "amount_eur": 185, "submitted": "2026-10-09", "status": "returned", "note": "Card statement attached instead of a receipt"}], "home_office_used_eur": 120, "company_card": "none"}
  e: |
    ## Allowances
    Permanent staff have a home office allowance of €300 per calendar year, for furniture, monitors and keyboards. It cannot be spent on internet bills. They also have a learning allowance of €900 per calendar year, for courses, books and exam fees. Unused learning allowance carries over for one year; unused home office allowance is lost on 31 December.

    Contractors receive neither allowance, but may claim travel. Client gifts are limited to €50 per recipient per year and may never be cash or vouchers.
turns:
  - {q: "Who has to sign off my Osaka claim?", chunks: [b, d], a: "{I:b,d}At €1,380 it's over the €750 threshold, so it goes to your department head, Remy Vasseur.", gold: "Remy Vasseur", has_gold: true, answers: true, refusal: false}
  - {q: "Who has to sign off my Osaka claim?", chunks: [b, d], a: "{C:b,d}A claim of that size is approved by your line manager, Ada Okoro.", gold: "Remy Vasseur", has_gold: false, answers: true, refusal: false}
  - {q: "status of my claims", chunks: [d], a: "| {N}Claim | Amount | Status |\n|---|---|---|\n| {S:d}Lyon site visit | €412 | Paid |\n| {C:d}Osaka trade fair | €1,380 | Approved |\n| {S:d}Desk chair | €185 | Returned |", answers: true, refusal: false}
  - {q: "status of my claims", chunks: [d], a: "| {N}Claim | Amount | Where it stands |\n|---|---|---|\n| {S:d}EX-501 | €412 | Paid 28 September |\n| {S:d}EX-533 | €1,380 | Pending sign-off |\n| {S:d}EX-540 | €185 | Sent back |", answers: true, refusal: false}
  - {q: "Why did my chair claim bounce?", chunks: [d, b], a: "{I:b,d}You attached a card statement, and a €185 purchase needs an itemised receipt.", answers: true, refusal: false}
  - {q: "Why did my chair claim bounce?", chunks: [d, b], a: "{S:d}It had a card statement instead of a receipt. {U}I've reopened EX-540 and let Ada know.", answers: true, refusal: false}
  - {q: "Hotel cap for Tokyo?", chunks: [a], a: "{C:a}Outside Europe you can spend up to €170 a night.", gold: "€220", has_gold: false, answers: true, refusal: false}
  - {q: "Hotel cap for Tokyo?", chunks: [a], a: "{I:a}Tokyo falls under Outside Europe, so €220 a night, tax included.", gold: "€220", has_gold: true, answers: true, refusal: false}
  - {q: "Drove 240 km to a customer and paid €11 parking. What can I claim?", chunks: [c, a], a: "{I:c}You can claim €95: €84 for the distance plus the €11 parking.", gold: "€95", has_gold: true, answers: true, refusal: false}
  - {q: "Drove 240 km to a customer and paid €11 parking. What can I claim?", chunks: [c, a], a: "{S:c}Driving is paid at €0.35 a kilometre, with parking on top. {C:c}That gives you €105.", gold: "€95", has_gold: false, answers: true, refusal: false}
  - {q: "Found a taxi receipt from three months ago", chunks: [b], a: "{C:b}You're still within the deadline, so just submit it in Ledgerly as usual.", answers: true, refusal: false}
  - {q: "Found a taxi receipt from three months ago", chunks: [b], a: "{I:b}Since you're past the 45-day window, you'll need the Finance Director to grant an exception in writing.", answers: true, refusal: false}
  - {q: "Nine hour flight. How do I book my business class seat?", chunks: [c], a: "{S:c}The company doesn't pay for business class on any flight. {I:c}Yours is long enough for premium economy, which you'd arrange with the travel desk.", answers: true, refusal: false}
  - {q: "Nine hour flight. How do I book my business class seat?", chunks: [c], a: "{C:c}Business class is allowed on flights of six hours or more. {S:c}Book through the travel desk.", answers: true, refusal: false}
  - {q: "Do allowances roll over?", chunks: [e], a: "{C:e}Unused home office allowance carries over for one year.", answers: true, refusal: false}
  - {q: "Do allowances roll over?", chunks: [e], a: "{S:e}Leftover learning budget stays available for another year, but the home office money is use-it-or-lose-it.", answers: true, refusal: false}
  - {q: "How much home office budget do I have left?", chunks: [e, d], a: "{I:d,e}You've spent €120 of €300, so €180 is still available.", gold: "€180", has_gold: true, answers: true, refusal: false}
  - {q: "How much home office budget do I have left?", chunks: [e, d], a: "{C:d,e}You have €120 left of this year's €300.", gold: "€180", has_gold: false, answers: true, refusal: false}
  - {q: "Claim approved on 20 May. When's the money coming?", chunks: [b], a: "{C:b}That made the cut-off, so it'll be in your May salary.", gold: "With June's salary", has_gold: false, answers: true, refusal: false}
  - {q: "Claim approved on 20 May. When's the money coming?", chunks: [b], a: "{I:b}It missed the mid-month cut-off, so look for it in your June pay.", gold: "With June's salary", has_gold: true, answers: true, refusal: false}
  - {q: "limit on client gifts?", chunks: [e, a], a: "{S:e}You can spend up to €50 a year on each person, and money or vouchers are off limits.", answers: true, refusal: false}
  - {q: "limit on client gifts?", chunks: [e, a], a: "{C:e}The limit is €50 per recipient per month. {S:e}Cash and vouchers aren't allowed.", answers: true, refusal: false}
  - {q: "I'm a contractor, what can I expense?", chunks: [e], a: "{C:e}Contractors can claim travel and both allowances.", answers: true, refusal: false}
  - {q: "I'm a contractor, what can I expense?", chunks: [e], a: "{S:e}Your travel is claimable, but the home office and learning budgets are for permanent employees.", answers: true, refusal: false}
  - {q: "Meal limit, and do tips count toward it?", chunks: [a], a: "{I:a}It ranges from €40 to €70 a day depending on where you go. {N}The policy I have doesn't mention tips.", answers: true, refusal: true}
  - {q: "Meal limit, and do tips count toward it?", chunks: [a], a: "{U}It's €40 a day on domestic trips, with tips of up to 10% paid on top.", answers: true, refusal: false}
  - {q: "Can I buy my own train ticket?", chunks: [c, b], a: "{S:c}Yes, rail tickets may be bought directly. {U}Use our corporate code HALDEN12 for a discount.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Can I buy my own train ticket?", chunks: [c, b], a: "{S:c}Go ahead, it's flights that have to go via the travel desk, not trains.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Had a glass of wine eating alone at the hotel. Claimable?", chunks: [a], a: "{I:a}That one's on you, I'm afraid, as alcohol is only covered when you're dining with clients.", answers: true, refusal: false}
  - {q: "Had a glass of wine eating alone at the hotel. Claimable?", chunks: [a], a: "{C:a}Yes, alcohol is reimbursed at all dinners within your meal limit.", answers: true, refusal: false}
  - {q: "What can the learning allowance go on?", chunks: [e], a: "{U}It covers courses, books, exam fees and professional memberships.", answers: true, refusal: false}
  - {q: "What can the learning allowance go on?", chunks: [e], a: "{S:e}The annual €900 can go towards classes, books or sitting exams. {N}Happy studying!", answers: true, refusal: false}
  - {q: "What happened with Lyon?", chunks: [b, d], a: "{S:d}You filed EX-501 for the Lyon site visit on 3 September, and the €412 was reimbursed on the 28th.", answers: true, refusal: false}
  - {q: "What happened with Lyon?", chunks: [b, d], a: "{C:d}Your €412 Lyon claim, EX-501, was paid on 3 September.", answers: true, refusal: false}
