# Model-labelled. Wrenmoor Leasing is a made-up business.
chunks:
  a: |
    ## Current offers
    All offers run for 36 months with 8,000 miles a year.

    | Car | Fuel | Monthly | Initial payment | Excess mileage | Delivery |
    |---|---|---|---|---|---|
    | Osk City | Petrol | £189 | £1,134 | 7p a mile | 3 weeks |
    | Vanta Tourer | Hybrid | £279 | £1,674 | 10p a mile | 6 weeks |
    | Lumo E | Electric | £335 | £2,010 | 12p a mile | 10 weeks |

    Road tax and breakdown cover are included. Insurance is not.
  b: |
    ## Ending or changing a lease
    You may end a lease early after the first 12 months by paying 50% of the remaining rentals. You may extend once, by up to six months, if you ask at least 60 days before the end date. Your mileage allowance can be raised at any time for a £40 fee, but it cannot be lowered. Unused miles are not refunded.

    A lease cannot be transferred to another person, and there is no option to buy the car at the end.
  c: |
    ## Returning the car
    Collection is free on the mainland and costs £150 from islands. Scratches up to 25 mm and dents up to 10 mm count as fair wear and are not charged. Longer scratches cost £80 per panel and larger dents £120 per panel. A missing key costs £200, and a missing service book £60.

    We send the inspection report within 5 working days of collection. You then have 14 days to dispute it in writing. Remove all stickers and roof bars beforehand.
  d: |
    Tool result, get_contract:
    {"contract": "WL-77215", "driver": "Beatrix Oyelaran", "vehicle": "Vanta Tourer", "colour": "slate blue", "start_date": "2024-02-01", "end_date": "2027-01-31", "monthly_rental_gbp": 279, "payment_day": "5th of the month", "rentals_remaining": 10, "total_mileage_allowance": 24000, "latest_odometer": 21400, "maintenance_pack": false, "last_payment": {"date": "2026-03-05", "status": "returned_unpaid", "reason": "insufficient funds"}, "requests": [{"type": "travel_abroad_certificate", "status": "issued", "date": "2026-02-18"}, {"type": "mileage_increase", "status": "under_review", "date": "2026-03-09"}]}
  e: |
    ## Maintenance and travel
    The optional maintenance pack costs £29 a month and covers servicing, brakes and worn tyres. It does not cover punctures or windscreens. Without the pack, you pay for servicing yourself at an approved garage, every 12 months or 10,000 miles, whichever comes first.

    To take the car abroad you need a travel certificate, which costs £20 and lasts a year. Apply at least 10 working days before you leave. Each trip may last up to 28 days. We pass on parking fines with a £25 handling fee.
turns:
  - {q: "What would it cost to end my lease now?", chunks: [b, d], a: "{I:b,d}You'd pay half of your 10 outstanding £279 rentals, which is **£1,395**.", gold: "£1,395", has_gold: true, answers: true, refusal: false}
  - {q: "What would it cost to end my lease now?", chunks: [b, d], a: "{S:b}The charge is 50% of the remaining rentals. {C:b,d}With 10 left at £279, that's **£1,495**.", gold: "£1,395", has_gold: false, answers: true, refusal: false}
  - {q: "Has my mileage increase been approved?", chunks: [d, b], a: "{C:d}Yes, your mileage increase was approved on 9 March.", gold: "Not yet, it is under review", has_gold: false, answers: true, refusal: false}
  - {q: "Has my mileage increase been approved?", chunks: [d, b], a: "{S:d}There's no decision yet; your 9 March request is still being looked at.", gold: "Not yet, it is under review", has_gold: true, answers: true, refusal: false}
  - {q: "remind me of my contract details", chunks: [d], a: "{S:d}You have a slate blue Vanta Tourer at £279, due on the 5th of each month, until 31 January 2027.", answers: true, refusal: false}
  - {q: "remind me of my contract details", chunks: [d], a: "{C:d}Your Vanta Tourer is £279 a month until 31 January 2027, with a total allowance of 21,400 miles.", answers: true, refusal: false}
  - {q: "Did March's payment go through?", chunks: [d, e], a: "{S:d}No, it was returned for insufficient funds. {U}I've scheduled another attempt for Friday.", answers: true, refusal: false}
  - {q: "Did March's payment go through?", chunks: [d, e], a: "{S:d}I'm afraid the 5 March payment bounced because there wasn't enough money in the account.", answers: true, refusal: false}
  - {q: "hybrid vs electric offer", chunks: [a], a: "| | {N}Vanta Tourer | Lumo E |\n|---|---|---|\n| {S:a}Per month | £279 | £335 |\n| {S:a}Upfront | £1,674 | £2,010 |\n| {S:a}Wait | 6 weeks | 10 weeks |", answers: true, refusal: false}
  - {q: "hybrid vs electric offer", chunks: [a], a: "| | {N}Vanta Tourer | Lumo E |\n|---|---|---|\n| {S:a}Monthly | £279 | £335 |\n| {C:a}Excess mileage | 12p a mile | 10p a mile |", answers: true, refusal: false}
  - {q: "There's a 15mm scratch on the door, will I be charged?", chunks: [c], a: "{C:c}Yes, a scratch of that size is beyond fair wear, so expect £80 for the panel.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "There's a 15mm scratch on the door, will I be charged?", chunks: [c], a: "{I:c}No need to worry, one that short is treated as normal wear and costs you nothing.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "How much to buy the car when the lease ends?", chunks: [b, a], a: "{S:b}Purchasing the car isn't something we offer. {S:b}You can keep it for up to six more months if you ask at least 60 days before the end.", answers: true, refusal: false}
  - {q: "How much to buy the car when the lease ends?", chunks: [b, a], a: "{S:b}There's no option to buy. {U}Returning customers do get £250 off their next lease, though.", answers: true, refusal: false}
  - {q: "what's included in the monthly price", chunks: [a, e], a: "{C:a}Road tax and insurance are both included.", answers: true, refusal: false}
  - {q: "what's included in the monthly price", chunks: [a, e], a: "{S:a}Road tax and breakdown assistance come with the car, but insuring it is up to you.", answers: true, refusal: false}
  - {q: "Will you pay for my next service?", chunks: [e, d], a: "{I:d,e}As your contract doesn't have the maintenance pack, the bill is yours, and the garage must be an approved one.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Will you pay for my next service?", chunks: [e, d], a: "{C:d}Yes, servicing is covered by the maintenance pack on your contract.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "How early do I apply to drive abroad?", chunks: [e], a: "{C:e}Apply at least 10 weeks before you leave. {S:e}The certificate is £20.", answers: true, refusal: false}
  - {q: "How early do I apply to drive abroad?", chunks: [e], a: "{S:e}Allow 10 working days or more before you set off. {S:e}The £20 certificate is then good for twelve months.", answers: true, refusal: false}
  - {q: "If I finish 1,000 miles over, what do I pay on the Osk?", chunks: [a, c], a: "{I:a}At 7p for each extra mile, you'd owe £70.", gold: "£70", has_gold: true, answers: true, refusal: false}
  - {q: "If I finish 1,000 miles over, what do I pay on the Osk?", chunks: [a, c], a: "{C:a}The Osk City's rate is 10p a mile, so £100.", gold: "£70", has_gold: false, answers: true, refusal: false}
  - {q: "I'm 7 months in. Can I hand it back?", chunks: [b], a: "{C:b}Yes, you're already eligible to end it early by paying half the remaining rentals.", answers: true, refusal: false}
  - {q: "I'm 7 months in. Can I hand it back?", chunks: [b], a: "{I:b}Not just yet: early exit opens up after the first year, so you have five months to go.", answers: true, refusal: false}
  - {q: "Can I change my mileage allowance?", chunks: [b], a: "{S:b}Upwards only: it's £40 to increase it, whenever you like.", answers: true, refusal: false}
  - {q: "Can I change my mileage allowance?", chunks: [b], a: "{C:b}Sure, it can be raised or lowered at any time for £40.", answers: true, refusal: false}
  - {q: "How do I challenge the inspection, and who decides?", chunks: [c], a: "{U}Dispute it in writing within 14 days, and an independent engineer will review it.", answers: true, refusal: false}
  - {q: "How do I challenge the inspection, and who decides?", chunks: [c], a: "{S:c}Put your objection in writing within two weeks of the report. {N}The policy doesn't say who makes the decision.", answers: true, refusal: true}
  - {q: "Need a car within a month. Options?", chunks: [a], a: "{I:a}The Osk City is your best bet, as it arrives in 3 weeks and the others take 6 to 10.", gold: "Osk City", has_gold: true, answers: true, refusal: false}
  - {q: "Need a car within a month. Options?", chunks: [a], a: "{C:a}The hybrid Osk City can be delivered in 3 weeks.", gold: "Osk City", has_gold: true, answers: true, refusal: false}
  - {q: "Lost a key and the service book. Cost?", chunks: [e, c], a: "{N}It happens! {C:c}The key is £200 and the book £60, so £280 in all.", answers: true, refusal: false}
  - {q: "Lost a key and the service book. Cost?", chunks: [e, c], a: "{N}Sorry to hear that. {I:c}Together they'd add £260 when the car goes back.", answers: true, refusal: false}
  - {q: "does the pack cover tyres", chunks: [e], a: "{S:e}It pays for tyres that have worn out, though not for a puncture.", answers: true, refusal: false}
  - {q: "does the pack cover tyres", chunks: [e], a: "{S:e}Worn tyres are covered. {U}Book a fitting in the app under **My Car > Tyres**.", answers: true, refusal: false}
  - {q: "How many miles have I got left?", chunks: [d], a: "{C:d}You have 3,600 miles left of your 24,000.", answers: true, refusal: false}
  - {q: "How many miles have I got left?", chunks: [d], a: "{I:d}Going by your latest reading of 21,400, there are 2,600 miles remaining.", answers: true, refusal: false}
