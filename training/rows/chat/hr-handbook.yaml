chunks:
  a: |
    | Years of service | Vacation days | Carry-over limit | Notice period | Sabbatical |
    |---|---|---|---|---|
    | Under 2 | 18 | 3 days | 2 weeks | No |
    | 2 to 4 | 21 | 5 days | 4 weeks | No |
    | 5 to 9 | 24 | 7 days | 6 weeks | Yes |
    | 10 or more | 28 | 10 days | 8 weeks | Yes |
  b: |
    Section 4.2 Parental leave. Birth parents at Halden Works receive 16 weeks of fully paid leave. Non-birth and adoptive parents receive 8 weeks. To qualify, an employee must have completed six months of service. Leave must be taken within 12 months of the birth or placement and may be split into two blocks.
  c: |
    ## Travel expenses
    - Meals are reimbursed up to $60 per day. Alcohol is not reimbursed.
    - Mileage in a personal car is paid at $0.50 per mile.
    - Receipts are required for any item over $25.
    - Submit claims in Ledgerly within 30 days of the end of the trip.
  d: |
    ## Home office and learning expenses
    - New hires get a one-time $400 home office allowance.
    - Full-time employees have a $1,200 learning budget each calendar year. Unused budget does not roll over.
    - Courses need written manager approval before purchase.
    - Contractors are not eligible for either benefit.
  e: |
    Employee: Priya Raman
    ID: HW-3318
    Title: Data Analyst II
    Department: Finance
    Manager: Oskar Blum
    Start date: 2021-09-13
    Location: Denver (hybrid)
    Vacation balance: 9 days
    Pending request: 4 days, 11-14 August, awaiting manager approval
    HR note: Moved from Marketing in January 2024. Standing desk approved after an ergonomic assessment.
  f: |
    Hybrid staff work from the office on Tuesdays and Thursdays. Managers may approve up to 20 working days a year of remote work from another country. If you are sick, tell your manager by 10am. A doctor's note is needed only for absences longer than three consecutive days.
  g: |
    When is payday? Salaries are paid on the 25th of each month, or the previous working day if that is a weekend or holiday.
    Is there a retirement match? The company matches contributions dollar for dollar up to 4% of salary. The match vests after two years.
turns:
  - {q: "when's payday", chunks: [g], a: "{S:g}The 25th.", gold: "The 25th of each month", has_gold: true, answers: true, refusal: false}
  - {q: "and adoptive parents?", history: ["How much leave do birth parents get?", "16 weeks, fully paid."], chunks: [b], a: "{C:b}Also 16 weeks.", gold: "8 weeks", has_gold: false, answers: true, refusal: false}
  - {q: "can i expense wine at dinner on a trip", chunks: [c, d], a: "{S:c}You can't.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "home office allowance amount", chunks: [d, c], a: "{C:d}It's $1,200.", gold: "$400", has_gold: false, answers: true, refusal: false}
  - {q: "do we get our birthday off", chunks: [a, f], a: "{U}Yes, you do.", answers: true, refusal: false}
  - {q: "drove 140 miles to a client in my own car, what do I claim and how", chunks: [c, d], a: "## {N}Your mileage claim\n\n1. {S:c}The rate is **50 cents a mile**.\n2. {I:c}For 140 miles, that comes to **$70**.\n3. {S:c}File it in **Ledgerly** no later than 30 days after the trip ends.\n\n{N}Let me know if you have other costs to add.", gold: "$70, through Ledgerly", has_gold: true, answers: true, refusal: false}
  - {q: "I make 80k. max company match?", chunks: [g], a: "- {Q}**Your salary:** $80,000\n- {S:g}**Match:** dollar for dollar, capped at 4% of pay\n- {C:g}**Yearly maximum:** $3,600", gold: "$3,200", has_gold: false, answers: true, refusal: false}
  - {q: "how many days will I have left if my request goes through", chunks: [e, a], a: "{I:e}You'd have **5 days** left. {S:e}Your balance is nine, and the August request is for four.", gold: "5 days", has_gold: true, answers: true, refusal: false}
  - {q: "what do people with 5-9 years get", chunks: [a, b], a: "### {N}Entitlements\n- {S:a}**Vacation:** 24 days\n- {C:a}**Carry-over:** up to 5 days\n- {S:a}**Sabbatical:** eligible", gold: "24 vacation days, 7 carry-over days and sabbatical eligibility", has_gold: false, answers: true, refusal: false}
  - {q: "When do I qualify for a sabbatical?", chunks: [a], a: "{S:a}Eligibility starts at **five years** of service. {U}The sabbatical runs for three months at half pay.", gold: "After 5 years", has_gold: true, answers: true, refusal: false}
  - {q: "been here 3 yrs, what notice do i have to give", chunks: [f, a], a: "{I:a}With three years behind you, your notice period is **4 weeks**. {N}Whatever you decide, best of luck.", gold: "4 weeks", has_gold: true, answers: true, refusal: false}
  - {q: "what does HR have on file for me", chunks: [e], a: "{S:e}You're listed as Priya Raman, a Data Analyst II in Finance reporting to Oskar Blum. {S:e}You joined on 13 September 2021 and work on a hybrid basis in Denver. {S:e}The notes mention a transfer out of Marketing in January 2024 and a standing desk that was signed off following an ergonomic review.", answers: true, refusal: false}
  - {q: "is my august leave approved yet", chunks: [e, a], a: "{C:e}Yes, Oskar has approved your four days from 11 to 14 August. {N}Enjoy the break!", gold: "No, it is awaiting manager approval.", has_gold: false, answers: true, refusal: false}
  - {q: "any news on my standing desk", chunks: [d, e], a: "{S:e}It was approved after your ergonomic assessment. {U}Facilities will install it next week.", gold: "It has been approved.", has_gold: true, answers: true, refusal: false}
  - {q: "dress code?", chunks: [f, d], a: "{N}The handbook sections I searched don't address what to wear. {N}Your HR partner is the right person to ask.", gold: "No dress code is given in the handbook.", has_gold: true, answers: false, refusal: true}
  - {q: "when does the 401k match vest", chunks: [a, d], a: "{N}**No match found.** {N}These excerpts have nothing on vesting, so I can't confirm a timeline.", gold: "After two years", has_gold: false, answers: false, refusal: true}
  - {q: "my grandma died, how much time can I take", chunks: [b, a], a: "{N}I'm so sorry for your loss. {N}I didn't find a bereavement policy in these sections. {U}You're entitled to three paid days for a grandparent.", answers: true, refusal: true}
  - {q: "how big is the learning budget", chunks: [d], a: "### {N}Learning budget\n- {S:d}Get your manager's OK in writing before you buy a course.\n- {S:d}Anything you don't spend won't carry into next year.", gold: "$1,200 per year", has_gold: false, answers: false, refusal: false}
  - {q: "Which days do I need to be in?", chunks: [f], a: "{N}That's a helpful thing to plan around. {N}I'd suggest having a chat with your manager about your schedule.", gold: "Tuesdays and Thursdays", has_gold: false, answers: false, refusal: false}
  - {q: "meal limit when travelling", chunks: [c], a: "## {S:c}Meals: up to $60 a day\n{S:c}Keep the receipt for anything above $25 [1].\n\n{N}*Source: [1] Travel expenses*", gold: "$60 per day", has_gold: true, answers: true, refusal: false}
  - {q: "how do I report being sick", chunks: [f, e], a: "1. {S:f}Let your manager know by **10am**.\n2. {U}Email absence@haldenworks.example with your employee ID.\n3. {S:f}Get a doctor's note if you're out more than three days running.\n\n{N}Feel better soon!", gold: "Tell your manager by 10am.", has_gold: true, answers: true, refusal: false}
  - {q: "I'm a contractor, can I use it?", history: ["Is there money for courses?", "Yes, there is a yearly learning budget."], chunks: [d], a: "{Q}You mentioned you're a contractor. {I:d}That unfortunately rules you out of both the learning budget and the home office allowance.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "was off sick 2 days, need a note?", chunks: [f], a: "{I:f}No, two days doesn't call for one. {S:f}Notes only come into play beyond three days in a row.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "since learning budget rolls over I can save it for a big course next year right", chunks: [d, a], a: "{C:d}Right, whatever you don't use is added to next year's budget. {S:d}Just get written approval from your manager before paying.", gold: "No, it does not roll over.", has_gold: false, answers: true, refusal: false}
  - {q: "what if that's a saturday", history: ["when do we get paid", "On the 25th."], chunks: [g], a: "{C:g}When the 25th falls on a weekend, pay arrives on the **next** working day.", gold: "The previous working day", has_gold: false, answers: true, refusal: false}
  - {q: "can i work from portugal for a bit", chunks: [f, c], a: "{S:f}Possibly: your manager can allow as many as **20 working days** abroad each year. {U}Requests must be made six weeks ahead.", gold: "Yes, up to 20 working days a year with manager approval", has_gold: true, answers: true, refusal: false}
  - {q: "Can I split parental leave, and by when must I use it?", chunks: [b], a: "{S:b}Yes, you can take it in **two blocks**. {U}Each block has to be at least two weeks long. {N}Congratulations, by the way!", gold: "Yes, in two blocks, within 12 months of the birth or placement", has_gold: false, answers: true, refusal: false}
  - {q: "who qualifies for it?", history: ["do we have parental leave", "Yes, it's in section 4.2."], chunks: [b, a], a: "{S:b}Employees who have been at Halden Works for at least half a year.", gold: "Employees with six months of service", has_gold: true, answers: true, refusal: false}
