chunks:
  a: |
    | Plan | Base per month | Per employee | Direct deposit speed | Support |
    |---|---|---|---|---|
    | Starter | $35 | $5 | 4 business days | Email |
    | Growth | $70 | $8 | 2 business days | Email and chat |
    | Complete | $140 | $12 | Next business day | Phone, email and chat |
    Multi-state payroll requires Growth or Complete.
  b: |
    ## Run an off-cycle payroll in Wagewren
    1. Open **Payroll > Off-cycle**.
    2. Choose Bonus, Correction or Final pay.
    3. Enter the amounts and submit by 5 pm Pacific.

    Off-cycle runs are free and unlimited. Benefit deductions are skipped by default. Only admins can submit; managers can prepare drafts.
  c: |
    Employees receive their W-2 by January 31. Electronic copies are free, and mailed copies cost $3 each. Former employees keep portal access for 18 months after their last day. To correct a W-2, open Tax Forms and select Amend; corrections take up to 15 business days and cost $50.
  d: |
    Contractors paid $600 or more in the year receive a 1099-NEC by January 31. Contractors cost $4 a month each, charged only in months when you pay them. We do not withhold tax from contractor payments. Contractors outside the United States cannot be paid through Wagewren.
  e: |
    Q: Can I cancel a payroll?
    A: Yes, until 5 pm Pacific on the day you submit it. After that you can request a reversal within five business days of payday for $75. Reversals are not guaranteed.
    Q: What if payday is a bank holiday?
    A: Employees are paid on the previous business day.
  f: |
    {"run": "PR-2291", "company": "Juniper Bakery LLC", "period": "2026-04-01 to 2026-04-15", "payday": "2026-04-20", "employees": 14, "gross": 26400, "taxes_withheld": 5150, "deductions": 1250, "net": 20000, "status": "on hold", "submitted_by": "Nora Ellis", "hold_reason": "The bank account for employee Theo Marsh failed verification. Re-enter his routing number to release the run."}
  g: |
    Wagewren syncs with the accounting packages Ledgerly and BookNest every night at 2 am. The sync is one-way: edits made in your accounting software do not flow back. Timesheets can be imported as CSV files of up to 5,000 rows. Reports export to PDF and XLSX.
turns:
  - {q: "Do off-cycle runs cost extra?", chunks: [b, a], a: "{S:b}They don't.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Reversal fee?", chunks: [c, e], a: "{C:e}$50.", gold: "$75", has_gold: false, answers: true, refusal: false}
  - {q: "Does Growth have phone support?", chunks: [a], a: "{C:a}Yes.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "When do W-2s go out?", chunks: [c, d], a: "{S:c}By January 31.", gold: "January 31", has_gold: true, answers: true, refusal: false}
  - {q: "Is there a free trial?", chunks: [a], a: "{U}Yes, 30 days.", answers: true, refusal: false}
  - {q: "Monthly cost of Growth for 20 employees?", chunks: [a, d], a: "{N}Happy to price that out. {I:a}You'd pay **$230 a month**: the $70 base plus $160 for your team.", gold: "$230", has_gold: true, answers: true, refusal: false}
  - {q: "Starter with 9 people?", chunks: [a], a: "{S:a}Starter is $35 plus $5 a head. {C:a}For nine people, that comes to $90 monthly. {N}Let me know if you'd like a comparison.", gold: "$80 a month", has_gold: false, answers: true, refusal: false}
  - {q: "Cost to mail W-2s to 40 staff?", chunks: [c], a: "{I:c}Mailing all 40 would run you $120. {U}They go out by certified mail. {S:c}Digital copies cost nothing.", gold: "$120", has_gold: true, answers: true, refusal: false}
  - {q: "What's the status of our latest run?", chunks: [f, e], a: "{S:f}Run PR-2291, which Nora Ellis submitted for April 1–15, is on hold because Theo Marsh's bank details couldn't be verified. {S:f}It covers 14 people, with $20,000 in take-home pay due April 20. {S:f}Typing in his routing number again will free it up.", gold: "On hold because Theo Marsh's bank account failed verification", has_gold: true, answers: true, refusal: false}
  - {q: "Break down the totals on PR-2291", chunks: [f], a: "{S:f}Juniper Bakery's gross pay was $26,400 across 14 employees. {C:f}From that, $1,250 went to taxes and $5,150 to deductions. {S:f}Net pay is $20,000.", gold: "Gross $26,400, taxes $5,150, deductions $1,250, net $20,000", has_gold: false, answers: true, refusal: false}
  - {q: "Why is payroll stuck?", chunks: [f, b], a: "{N}I know how stressful that is. {S:f}Theo Marsh's account didn't pass verification, which paused the April 20 payroll. {U}He closed that account last week.", gold: "An employee's bank account failed verification.", has_gold: true, answers: true, refusal: false}
  - {q: "Do you handle wage garnishments?", chunks: [b, d], a: "{N}Garnishments don't come up in the articles I searched, and I'd hate to steer you wrong on payroll. {N}Support can give you a definite answer.", gold: "Unknown from the articles.", has_gold: true, answers: false, refusal: true}
  - {q: "What's the row limit for timesheet imports?", chunks: [a, b], a: "{N}I wasn't able to track down that limit. {N}Could you tell me more about your file?", gold: "5,000 rows", has_gold: false, answers: false, refusal: true}
  - {q: "Is there a mobile app?", chunks: [g], a: "{N}The documentation here doesn't cover apps. {U}Employees can download Wagewren Pocket to view their pay stubs.", answers: true, refusal: true}
  - {q: "What time does the accounting sync run?", chunks: [g], a: "{S:g}We connect to both Ledgerly and BookNest. {S:g}Keep in mind that changes you make there won't come back into Wagewren.", gold: "2 am nightly", has_gold: false, answers: false, refusal: false}
  - {q: "What do you charge per contractor?", chunks: [d, a], a: "{N}Great question. {S:d}No tax is taken out of what you pay contractors.", gold: "$4 a month", has_gold: false, answers: false, refusal: false}
  - q: "How do I pay a bonus?"
    chunks: [b, e]
    a: |
      ### {S:b}Paying a bonus at no extra charge
      1. {S:b}Head to **Payroll > Off-cycle**.
      2. {S:b}Pick **Bonus**.
      3. {S:b}Fill in the amounts and send it by 5 pm PT.
    gold: "Payroll > Off-cycle, choose Bonus, enter amounts and submit"
    has_gold: true
    answers: true
    refusal: false
  - {q: "How do I fix a wrong W-2?", chunks: [c], a: "{S:c}Go to Tax Forms and click Amend. {U}A tax specialist will call you within the hour to go over it.", gold: "Tax Forms, then Amend", has_gold: true, answers: true, refusal: false}
  - {q: "I paid a designer $450 all year as a contractor. Will she get a 1099?", chunks: [d, c], a: "{Q}You paid her $450 in total. {I:d}That's below the $600 threshold, so she won't be sent one.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "We have staff in Ohio and Texas. Is Starter enough?", chunks: [a], a: "{I:a}No, with people in two states you'll need Growth or Complete [1].", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I know you pay the day after a bank holiday. Can I tell staff that?", chunks: [e], a: "{S:e}It's actually the other way round: pay lands on the business day *before* the holiday.", gold: "No, they are paid the previous business day.", has_gold: true, answers: true, refusal: false}
  - {q: "Can I get money back after payday?", chunks: [e], a: "{S:e}You can ask for a reversal in the five business days following payday, for $75. {C:e}The funds are guaranteed to come back.", gold: "You can request a reversal, but it is not guaranteed.", has_gold: false, answers: true, refusal: false}
  - {q: "Am I billed for contractors in months I don't use them?", chunks: [d], a: "{C:d}The $4 applies every month, whether or not you pay them. {N}Hope that clears it up.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Can my manager do that?", history: ["I need an off-cycle run submitted", "Sure, I can explain."], chunks: [b], a: "{S:b}A manager can draft it, but it takes an admin to submit.", gold: "No, only admins can submit.", has_gold: true, answers: true, refusal: false}
  - {q: "And on Complete?", history: ["How fast is direct deposit on Starter?", "Four business days."], chunks: [a, e], a: "{S:a}Money arrives the following business day. {U}That applies to payrolls under $100,000.", gold: "Next business day", has_gold: true, answers: true, refusal: false}
  - {q: "For how long?", history: ["Can ex-employees still log in?", "Yes, they can."], chunks: [c], a: "{C:c}They have 18 months, counted from their hire date.", gold: "18 months after their last day", has_gold: false, answers: true, refusal: false}
  - {q: "What formats can I export reports in?", chunks: [g, c], a: "{S:g}You can save them as PDFs. {N}Source: Integrations and exports", gold: "PDF and XLSX", has_gold: false, answers: true, refusal: false}
  - {q: "Can I pay a contractor in Poland?", chunks: [d], a: "{I:d}Sorry, someone based in Poland can't be paid through us. {U}International payments are launching next spring.", gold: "No", has_gold: true, answers: true, refusal: false}
