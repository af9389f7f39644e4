# Model-labelled. Halvorn Appliances is a made-up business.
chunks:
  a: |
    ## Warranty
    Every Halvorn appliance has a 2-year parts and labour warranty that runs from the date of purchase. Register within 90 days of delivery to extend parts cover to 5 years; later registrations do not get the extension. Spare parts fitted by our engineers are guaranteed for 12 months from the date of the repair.
    ### What is not covered
    The warranty is for household use only. Appliances used in a business, including salons and cafes, are not covered. Cosmetic damage must be reported within 48 hours of delivery.
  b: |
    Halvorn Care plans, priced per appliance
    | | Essential | Plus | Complete |
    |---|---|---|---|
    | Monthly price | $6 | $11 | $17 |
    | Call-out fee per visit | $60 | $40 | $0 |
    | Accidental damage | ✗ | ✓ | ✓ |
    | Annual service | ✗ | ✗ | ✓ |
    | Spoiled food, per claim | ✗ | up to $150 | up to $300 |
    Plans can be bought only for appliances less than 8 years old.
  c: |
    {"tool": "get_repair", "job": "R-40918", "appliance": "DW620 dishwasher", "reported": "3 March", "fault": "E24, not draining", "visit": {"status": "scheduled", "date": "11 March", "window": "08:00-12:00", "engineer": "Tomas"}, "part": {"name": "drain pump", "status": "on order, not yet dispatched", "estimated_arrival": "9 March"}, "call_out_fee": {"amount_usd": 40, "status": "unpaid", "due": "11 March"}, "notes": "Customer asked for a call 30 minutes before arrival. Parking is at the rear of the building."}
  d: |
    Returns. An unused appliance can be returned within 30 days of delivery, for a $45 collection fee. An appliance that has been installed can be returned within 14 days of installation, for the collection fee plus a $70 disconnection fee. Faulty appliances are collected free. Refunds go to the original payment method within 10 working days of the appliance reaching our warehouse. Start a return under My Products > Return. To move or cancel a repair visit, use My Products > Repairs.
  e: |
    # Dishwasher error codes
    ## E15: water in the base
    Turn off the water supply and book an engineer. Do not tilt the machine.
    ## E24: not draining
    Switch off the power, twist out the filter and rinse it under warm water. Check the drain hose for kinks.
    ## E31: door not latched
    Push the lower basket fully in and close the door firmly.
    ## Routine care
    Clean the filter every month and descale every three months.
turns:
  - {q: "When does the two year warranty start?", chunks: [a, d], a: "{C:a}Your two years are counted from the day the appliance is delivered.", gold: "On the date of purchase", has_gold: false, answers: true, refusal: false}
  - {q: "When does the two year warranty start?", chunks: [a, d], a: "{S:a}It starts on the day you buy the appliance.", gold: "On the date of purchase", has_gold: true, answers: true, refusal: false}
  - {q: "How long do I get to send back a washer that's already plumbed in?", chunks: [a, d], a: "{C:d}An installed machine can go back within 14 days of delivery.", answers: true, refusal: false}
  - {q: "How long do I get to send back a washer that's already plumbed in?", chunks: [a, d], a: "{S:d}Once it's installed, you have 14 days from the installation date to return it.", answers: true, refusal: false}
  - {q: "how fast is the refund", chunks: [d, c], a: "{S:d}You'll have it within 10 working days after the appliance gets to our warehouse.", answers: true, refusal: false}
  - {q: "how fast is the refund", chunks: [d, c], a: "{C:d}It's paid within 10 calendar days of the appliance arriving at our warehouse.", answers: true, refusal: false}
  - {q: "Does the Plus price cover my whole kitchen?", chunks: [b, a], a: "{C:b}Plus is $11 a month per household.", answers: true, refusal: false}
  - {q: "Does the Plus price cover my whole kitchen?", chunks: [b, a], a: "{S:b}No, Plus is $11 a month for each appliance.", answers: true, refusal: false}
  - {q: "What's the spoiled food limit on Plus?", chunks: [a, b], a: "{S:b}Plus pays as much as $150 per claim for spoiled food.", gold: "$150", has_gold: true, answers: true, refusal: false}
  - {q: "What's the spoiled food limit on Plus?", chunks: [a, b], a: "{C:b}With Plus, you can claim up to $300 each time food spoils.", gold: "$150", has_gold: false, answers: true, refusal: false}
  - {q: "Dishwasher shows E31, what now", chunks: [e, c], a: "{S:e}That code means the door isn't latched. {S:e}Slide the bottom basket all the way in and shut the door firmly.", answers: true, refusal: false}
  - {q: "Dishwasher shows E31, what now", chunks: [e, c], a: "{C:e}E31 means the machine isn't draining. {N}Let me know if you'd like more help.", answers: true, refusal: false}
  - {q: "My oven was delivered five months ago. If I register today do I get the longer parts cover?", chunks: [a, b], a: "{I:a}Unfortunately not, as the registration window for the extension has passed.", answers: true, refusal: false}
  - {q: "My oven was delivered five months ago. If I register today do I get the longer parts cover?", chunks: [a, b], a: "{C:a}Good news, you're still in time to register and get five years of parts cover.", answers: true, refusal: false}
  - {q: "Can I buy a Care plan for a 6 year old fridge?", chunks: [b, a], a: "{I:b}Yes, your fridge is young enough for a plan.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Can I buy a Care plan for a 6 year old fridge?", chunks: [b, a], a: "{C:b}I'm sorry, your fridge is too old to be put on a plan.", gold: "Yes", has_gold: false, answers: true, refusal: false}
  - {q: "Total fees to return an installed dryer? Nothing wrong with it.", chunks: [d, b], a: "{C:d}Collection and disconnection add up to $105.", gold: "$115", has_gold: false, answers: true, refusal: false}
  - {q: "Total fees to return an installed dryer? Nothing wrong with it.", chunks: [d, b], a: "{I:d}You'd pay $115 for collection and disconnection together.", gold: "$115", has_gold: true, answers: true, refusal: false}
  - {q: "What's a year of Complete for one appliance?", chunks: [b], a: "{C:b}At $17 a month, that's **$194** for the year.", answers: true, refusal: false}
  - {q: "What's a year of Complete for one appliance?", chunks: [b], a: "{I:b}Twelve months of Complete comes to **$204**.", answers: true, refusal: false}
  - {q: "Cancel my repair visit please", chunks: [c, d], a: "{S:d}You can cancel the visit by opening My Products and choosing Repairs.", answers: true, refusal: false}
  - {q: "Cancel my repair visit please", chunks: [c, d], a: "{N}No problem. {U}I've cancelled your 11 March visit.", answers: true, refusal: false}
  - {q: "I want to return my unused microwave", chunks: [d, a], a: "{U}I've opened a return for your microwave. {S:d}Collection costs $45.", answers: true, refusal: false}
  - {q: "I want to return my unused microwave", chunks: [d, a], a: "{N}Of course. {S:d}Head to My Products > Return to get it started.", answers: true, refusal: false}
  - {q: "Has the pump been sent?", chunks: [c, e], a: "{S:c}Not yet, it's still on order and is expected around 9 March.", gold: "Not yet", has_gold: true, answers: true, refusal: false}
  - {q: "Has the pump been sent?", chunks: [c, e], a: "{C:c}Your drain pump has been dispatched and is expected on 9 March.", gold: "Not yet", has_gold: false, answers: true, refusal: false}
  - {q: "Do I owe anything on R-40918?", chunks: [b, c], a: "{S:c}Yes, the $40 call-out fee is outstanding and due on 11 March.", answers: true, refusal: false}
  - {q: "Do I owe anything on R-40918?", chunks: [b, c], a: "{C:c}No, the $40 call-out fee was paid on 11 March.", answers: true, refusal: false}
  - {q: "How often should I descale?", chunks: [e], a: "{U}Descale it every three months, using the tablets that came in the box.", gold: "Every three months", has_gold: true, answers: true, refusal: false}
  - {q: "How often should I descale?", chunks: [e], a: "{S:e}Descale your dishwasher once every three months.", gold: "Every three months", has_gold: true, answers: true, refusal: false}
  - {q: "Do you charge to pick up a faulty unit?", chunks: [d, a], a: "{S:d}No, there's no charge to collect a faulty appliance.", answers: true, refusal: false}
  - {q: "Do you charge to pick up a faulty unit?", chunks: [d, a], a: "{U}Faulty appliances are picked up free of charge, and we lend you a replacement in the meantime.", answers: true, refusal: false}
  - {q: "Since Plus includes an annual service, how do I book it?", chunks: [b, c], a: "{S:b}The annual service actually comes only with Complete, not Plus.", answers: true, refusal: false}
  - {q: "Since Plus includes an annual service, how do I book it?", chunks: [b, c], a: "{C:b}That's right, your Plus plan includes a service each year. {N}Our support team can help further.", answers: true, refusal: false}
  - {q: "The warranty covers the washer in my hair salon too, right?", chunks: [a], a: "{C:a}Yes, your salon's washer has the same two-year parts and labour cover.", answers: true, refusal: false}
  - {q: "The warranty covers the washer in my hair salon too, right?", chunks: [a], a: "{S:a}I'm afraid not: appliances used in a salon or any other business aren't covered.", answers: true, refusal: false}
  - {q: "call-out fee on Essential?", chunks: [b, d], a: "{C:b}$40.", gold: "$60", has_gold: false, answers: true, refusal: false}
  - {q: "call-out fee on Essential?", chunks: [b, d], a: "{S:b}$60.", gold: "$60", has_gold: true, answers: true, refusal: false}
  - {q: "Is accidental damage in Essential?", chunks: [a, b], a: "{S:b}No, it isn't.", answers: true, refusal: false}
  - {q: "Is accidental damage in Essential?", chunks: [a, b], a: "{C:b}Yes.", answers: true, refusal: false}
