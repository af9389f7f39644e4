# Model-labelled. Ellerbeck Water is a made-up business.
chunks:
  a: |
    ## Metered charges
    | Service | Standing charge per year | Price per cubic metre |
    |---|---|---|
    | Fresh water | £42 | £1.80 |
    | Wastewater | £68 | £2.20 |

    One cubic metre is 1,000 litres. Both services are charged on the same metered volume. Metered homes are billed every six months, and unmetered homes once a year, in March. If rainwater from your property does not drain to our sewer, you can claim a rebate of £35 a year.
  b: |
    ## Leaks and pipes
    We are responsible for the water main and for the pipe up to your property boundary. The homeowner is responsible for the supply pipe from the boundary to the house, and for all indoor plumbing. In rented homes, these fall to the landlord.

    If you repair an underground leak within 30 days of finding it, we credit the full cost of the lost water. For indoor leaks repaired in the same time, we credit half. Each household may claim once every three years. Repair costs are not reimbursed.
  c: |
    Tool result, account_summary:
    {"account": "EW-448190", "holder": "Priya Dunmore", "address": "7 Weir Lane", "metered": true, "meter_location": "pavement outside the front gate", "previous_reading": {"value_m3": 612, "date": "2026-01-14", "type": "actual"}, "latest_reading": {"value_m3": 667, "date": "2026-07-14", "type": "estimated"}, "bill": {"amount_gbp": 275, "issued": "2026-07-17", "due": "2026-08-07", "status": "unpaid"}, "direct_debit": "cancelled", "paperless": true, "priority_register": false, "rainwater_rebate": {"applied": "2026-06-30", "status": "awaiting_survey"}, "local_works": {"type": "planned mains flushing", "date": "2026-07-29", "water_off": "09:00-13:00"}}
  d: |
    ## Our service guarantees
    We give at least 48 hours' notice of planned interruptions; if we fail to, we pay you £25. If an unplanned interruption lasts more than 12 hours, we pay £40, plus £20 for each further full 12 hours. If we miss an appointment, we pay £30. These three payments are credited automatically within 20 working days.

    For repeated low pressure we pay £50, at most once a year, and you must claim it in writing within three months. No payment is due when drought restrictions are the cause.
  e: |
    ## Meters and help with bills
    Meter fitting is free and takes place within 8 weeks of your application. You can switch back to unmetered charges within 24 months of fitting, unless the meter was already there when you moved in.

    The Lifeline tariff cuts bills by 40% for households with an income under £19,000 a year. The FairCap tariff caps bills at £390 a year for metered households with three or more children, or with a medical need for extra water. You cannot be on both. We never disconnect homes for debt.
turns:
  - {q: "How much water was I billed for?", chunks: [c, a], a: "{I:c}You were billed for 55 cubic metres, the gap between 612 and 667. {S:c}Note that the July figure is an estimate.", gold: "55 cubic metres", has_gold: true, answers: true, refusal: false}
  - {q: "How much water was I billed for?", chunks: [c, a], a: "{S:c}Your readings went from 612 to 667. {C:c}That's 45 cubic metres.", gold: "55 cubic metres", has_gold: false, answers: true, refusal: false}
  - {q: "Do I need to do anything about my bill?", chunks: [c], a: "{C:c}No, your Direct Debit is active and will collect the £275 on 7 August.", answers: true, refusal: false}
  - {q: "Do I need to do anything about my bill?", chunks: [c], a: "{S:c}Yes, the £275 bill from 17 July is still outstanding and due by 7 August, and your Direct Debit is no longer in place.", answers: true, refusal: false}
  - {q: "The pipe under my front garden is leaking. I own the house. Who fixes it?", chunks: [b], a: "{N}Sorry, that's a headache. {I:b}As it's inside your boundary, the repair falls to you. {S:b}Fix it within 30 days of spotting it and we'll credit the water that was lost.", gold: "The homeowner", has_gold: true, answers: true, refusal: false}
  - {q: "The pipe under my front garden is leaking. I own the house. Who fixes it?", chunks: [b], a: "{N}Sorry to hear that. {C:b}That stretch of pipe is our responsibility, so the repair is down to us.", gold: "The homeowner", has_gold: false, answers: true, refusal: false}
  - {q: "Any credit for a leaking toilet?", chunks: [b, a], a: "{C:b}For indoor leaks fixed within 30 days, we credit the full cost of the lost water.", gold: "Half of the lost water", has_gold: false, answers: true, refusal: false}
  - {q: "Any credit for a leaking toilet?", chunks: [b, a], a: "{I:b}That's an indoor leak, so you can get 50% of the wasted water credited if it's mended within 30 days of discovery.", gold: "Half of the lost water", has_gold: true, answers: true, refusal: false}
  - {q: "Burst main left us dry for 26 hours. Compensation?", chunks: [d], a: "{I:d}You're due £60: £40 for passing 12 hours and £20 for the next full 12. {S:d}There's no need to claim it.", gold: "£60", has_gold: true, answers: true, refusal: false}
  - {q: "Burst main left us dry for 26 hours. Compensation?", chunks: [d], a: "{C:d}An outage of that length earns you £80. {S:d}It's credited automatically.", gold: "£60", has_gold: false, answers: true, refusal: false}
  - {q: "show me the metered rates", chunks: [a], a: "| | {N}Fresh water | Wastewater |\n|---|---|---|\n| {C:a}Standing charge per month | £42 | £68 |\n| {S:a}Per cubic metre | £1.80 | £2.20 |", answers: true, refusal: false}
  - {q: "show me the metered rates", chunks: [a], a: "| | {N}Fresh water | Wastewater |\n|---|---|---|\n| {S:a}Annual fixed charge | £42 | £68 |\n| {S:a}Per 1,000 litres | £1.80 | £2.20 |", answers: true, refusal: false}
  - {q: "Your engineer never turned up", chunks: [d, c], a: "{N}I'm really sorry we let you down. {S:d}A no-show entitles you to £30, added to your account within 20 working days without you having to ask.", answers: true, refusal: false}
  - {q: "Your engineer never turned up", chunks: [d, c], a: "{N}My apologies. {S:d}We pay £30 for a missed appointment. {U}I've rebooked the visit for tomorrow morning.", answers: true, refusal: false}
  - {q: "Is the low pressure payment automatic?", chunks: [d], a: "{C:d}Yes, all of our guarantee payments are credited automatically.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Is the low pressure payment automatic?", chunks: [d], a: "{S:d}No, for that £50 you have to write to us within three months.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "The house had a meter when I bought it last year. Can I go unmetered?", chunks: [e, a], a: "{I:e}I'm afraid not, because switching back isn't open to people who moved into an already metered home.", answers: true, refusal: false}
  - {q: "The house had a meter when I bought it last year. Can I go unmetered?", chunks: [e, a], a: "{C:e}Yes, you're still in time to switch back to unmetered charges.", answers: true, refusal: false}
  - {q: "We earn £17,500 as a household. Any help?", chunks: [e], a: "{C:e}You qualify for the FairCap tariff, which cuts bills by 40%.", gold: "Lifeline, 40% off", has_gold: false, answers: true, refusal: false}
  - {q: "We earn £17,500 as a household. Any help?", chunks: [e], a: "{I:e}Yes, your income is below the Lifeline threshold, so you could have 40% taken off your bills.", gold: "Lifeline, 40% off", has_gold: true, answers: true, refusal: false}
  - {q: "I'm behind on payments. When will you cut me off?", chunks: [e, c], a: "{N}That sounds stressful. {S:e}Please be reassured that we don't shut off a home's water over unpaid bills.", answers: true, refusal: false}
  - {q: "I'm behind on payments. When will you cut me off?", chunks: [e, c], a: "{S:e}We never disconnect homes for debt. {U}Our hardship line on 0808 157 0342 can set up a plan.", answers: true, refusal: false}
  - {q: "Any news on my rainwater rebate?", chunks: [a, c], a: "{C:c}Your rebate was granted on 30 June. {S:a}It's worth £35 a year.", answers: true, refusal: false}
  - {q: "Any news on my rainwater rebate?", chunks: [a, c], a: "{S:c}It's still waiting on a survey. {S:a}If it goes through, you'll save £35 annually.", answers: true, refusal: false}
  - {q: "Is my water going off this month?", chunks: [c, d], a: "{I:c}Yes, for four hours from 9am on 29 July, while we flush the mains.", answers: true, refusal: false}
  - {q: "Is my water going off this month?", chunks: [c, d], a: "{U}It'll be off from 09:00 to 13:00 on 29 July, and bottled water will be delivered to your door.", answers: true, refusal: false}
  - {q: "How long to get a meter, and is it a smart one?", chunks: [e], a: "{C:e}Fitting is free and happens within 8 days of applying. {N}I can't tell which type it is.", answers: true, refusal: true}
  - {q: "How long to get a meter, and is it a smart one?", chunks: [e], a: "{S:e}We'll install it at no cost, no later than eight weeks after you apply. {N}My information doesn't say whether it's a smart meter.", answers: true, refusal: true}
  - {q: "Where's my meter? I want to check the reading", chunks: [c], a: "{S:c}You'll find it in the pavement just beyond your front gate at 7 Weir Lane.", answers: true, refusal: false}
  - {q: "Where's my meter? I want to check the reading", chunks: [c], a: "{S:c}It's in the pavement outside the front gate. {U}Send us the number via **My Account > Submit a reading**.", answers: true, refusal: false}
  - {q: "how often do I get billed", chunks: [a, c], a: "{C:a,c}Your home is billed once a year, in March.", answers: true, refusal: false}
  - {q: "how often do I get billed", chunks: [a, c], a: "{I:a,c}Twice a year, since you're on a meter.", answers: true, refusal: false}
  - {q: "What does 1,000 litres cost me all in, ignoring standing charges?", chunks: [a], a: "{I:a}It's £4.00, made up of £1.80 to supply it and £2.20 to take it away.", answers: true, refusal: false}
  - {q: "What does 1,000 litres cost me all in, ignoring standing charges?", chunks: [a], a: "{C:a}It's £4.00: £2.20 for fresh water and £1.80 for wastewater.", answers: true, refusal: false}
