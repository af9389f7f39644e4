chunks:
  a: |
    Lumen Fields Festival, 18-20 July

    | Pass | Price | Gates open | Camping | Lounge | Re-entry |
    |---|---|---|---|---|---|
    | Day | $70 | 12:00 | ✗ | ✗ | ✗ |
    | Weekend | $160 | 12:00 | ✗ | ✗ | ✓ |
    | Camper | $210 | 10:00 | ✓ | ✗ | ✓ |
    | VIP | $340 | 11:00 | ✗ | ✓ | ✓ |
  b: |
    If an event is cancelled, Stubbly refunds the ticket price and service fee automatically to your original card within 14 days. You don't need to contact us. Postage is not refunded if paper tickets were already sent. We do not cover travel or hotel costs.
  c: |
    If an event is postponed, your tickets stay valid for the new date. If you can't make it, request a refund within 21 days of the new date being announced. We refund the ticket price but keep the service fee. A change of support act does not qualify for a refund.
  d: |
    ## Transfer and resale
    - Transfer: open My Tickets, tap Send and enter your friend's email. It's free and closes 2 hours before the show.
    - Resale: list at face value or less. We take 5% of the sale price.
    - Sellers are paid 7 days after the event.
  e: |
    {"order": "ST-90417", "buyer": "Jamal Ortiz", "event": "The Paper Moons", "venue": "Granary Hall", "date": "2025-11-08", "doors": "19:00", "section": "Balcony", "row": "F", "seats": [11, 12], "price_each_usd": 48, "delivery": "mobile", "insurance": false, "venue_note": "Balcony is reached by stairs only. Strobe lighting is used. Under-16s must be with an adult."}
  f: |
    What are the fees? A 10% service fee is added to each ticket. Mobile delivery is free; paper tickets cost $6 per order.
    How many can I buy? Six per person per event.
    How long is my basket held? Eight minutes.
    Can I use a screenshot? No, the barcode refreshes every 30 seconds.
  g: |
    Customers who need assistance can get one free companion ticket. Upload proof of eligibility on the Access page at least 5 days before the event. Approval lasts three years. Wheelchair spaces are booked online like any other seat, and assistance dogs are welcome at all venues.
turns:
  - {q: "will a screenshot get me in", chunks: [f, d], a: "{S:f}Nope!", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "max tickets per person", chunks: [f], a: "{C:f}Eight.", gold: "Six", has_gold: false, answers: true, refusal: false}
  - {q: "vip price", chunks: [a, f], a: "{S:a}$340 🎟️", gold: "$340", has_gold: true, answers: true, refusal: false}
  - {q: "does that include camping", history: ["how much is VIP", "VIP is $340."], chunks: [a], a: "{C:a}Sure does!", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "is transferring free", chunks: [d], a: "{S:d}Yes, totally free.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "2 weekend passes with fees?", chunks: [a, f], a: "{N}Let's go! {I:a,f}Two Weekend passes are $320, and the 10% service fee adds $32, so you're looking at **$352** with mobile delivery.", gold: "$352", has_gold: true, answers: true, refusal: false}
  - {q: "if i resell for $80 what do i get", chunks: [d, f], a: "{C:d}You'd pocket $72 after our cut. {S:d}The payout lands a week after the event.", gold: "$76", has_gold: false, answers: true, refusal: false}
  - {q: "show starts 9pm, latest i can send the ticket to my sister?", chunks: [d, e], a: "{I:d}For a 9pm show, get it sent by 7pm. {S:d}Just hit Send in My Tickets and pop in her email.", gold: "7pm", has_gold: true, answers: true, refusal: false}
  - {q: "what do i get with camper", chunks: [a], a: "{S:a}For $210 you get camping, re-entry and gates from 10am. {U}Hot showers are included too! {S:a}No lounge access, though.", gold: "Camping, re-entry and 10:00 entry", has_gold: true, answers: true, refusal: false}
  - {q: "what did i book again", chunks: [e, f], a: "{S:e}You're seeing The Paper Moons at Granary Hall on November 8, Jamal! {S:e}You've got Balcony seats 11 and 12 in row F at $48 apiece, delivered to your phone. {S:e}Doors are at 7pm. {N}Have an amazing night!", gold: "Two Balcony seats for The Paper Moons on 8 November", has_gold: true, answers: true, refusal: false}
  - {q: "my mum has bad knees, are our seats ok", chunks: [e, g], a: "{N}Thanks for thinking ahead! {S:e}Your seats are up in the Balcony, row F. {C:e}You can get there by elevator, so she won't face any stairs.", gold: "The Balcony is reached by stairs only.", has_gold: false, answers: true, refusal: false}
  - {q: "anything i should know before the gig", chunks: [e], a: "{S:e}Granary Hall opens its doors at 19:00, and there'll be strobes. {S:e}Anyone younger than 16 needs a grown-up with them. {U}The venue is cashless, so bring a card.", answers: true, refusal: false}
  - {q: "who's headlining lumen fields", chunks: [a], a: "{N}The lineup's a mystery to me too, as it isn't in the info I've been given.", gold: "The lineup is not in the source.", has_gold: true, answers: false, refusal: true}
  - {q: "how much are paper tickets", chunks: [b, d], a: "{N}I drew a blank on the price of paper tickets, sorry! {N}A human on our team can help.", gold: "$6 per order", has_gold: false, answers: false, refusal: true}
  - {q: "can i bring a bag", chunks: [e, g], a: "{N}I don't see a bag policy here. {U}Anything up to A4 size is allowed in at Granary Hall, though!", answers: true, refusal: true}
  - {q: "show got cancelled when is my refund coming", chunks: [b, c], a: "{N}Gutted for you, that's the worst news. {S:b}Just so you know, we can't cover hotels or travel.", gold: "Within 14 days", has_gold: false, answers: false, refusal: false}
  - {q: "what's the service fee", chunks: [f, c], a: "{N}Nobody likes surprises at checkout! {N}Is there a particular show you have your eye on?", gold: "10% per ticket", has_gold: false, answers: false, refusal: false}
  - {q: "can my dad's carer come along", chunks: [g], a: "{S:g}Yes, customers needing assistance can claim one companion ticket at no cost. {S:g}Want help uploading proof on the Access page, which is due five days or more before the event?", gold: "Yes, with a free companion ticket", has_gold: true, answers: true, refusal: false}
  - {q: "my basket timed out!!! how long do you even hold it", chunks: [f], a: "{N}Argh, so annoying. {S:f}Baskets are held for eight minutes. {U}Use code SORRY10 for 10% off when you try again!", gold: "8 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "new date was announced 10 days ago and I'm away then. too late for refund?", chunks: [c, b], a: "{Q}You're away on the new date. {I:c}Ten days in, you still have 11 days left to ask for a refund. {S:c}We'd return the ticket price but not the service fee.", gold: "No, you have 21 days from the announcement.", has_gold: true, answers: true, refusal: false}
  - {q: "paid 50 face value, can I list it for 90", chunks: [d], a: "{I:d}Sorry, $50 is the most you can ask, since listings can't go above face value.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "support act changed so I'm owed a refund yeah?", chunks: [c, b], a: "{C:c}Yep, a new support act means you can get your money back. {N}Sorry it's not the night you planned!", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "do I get the fee back if it's postponed", chunks: [b, c], a: "{C:c}You do: both the ticket price and the service fee come back to you [1].\n\n{N}Sources:\n- {N}[1] Postponed events", gold: "No, the service fee is kept.", has_gold: false, answers: true, refusal: false}
  - {q: "when am i paid", history: ["my ticket sold on resale", "Nice one!"], chunks: [d], a: "{C:d}Seven days after the sale goes through.", gold: "7 days after the event", has_gold: false, answers: true, refusal: false}
  - {q: "do i need to do anything", history: ["got an email saying my event is cancelled", "So sorry about that!"], chunks: [b], a: "{S:b}Not a thing, the refund goes back to your card on its own within two weeks. {U}You'll also get priority access to the artist's next tour.", gold: "No, the refund is automatic.", has_gold: true, answers: true, refusal: false}
  - {q: "how long does access approval last", chunks: [g], a: "{S:g}Three years! {U}We'll email you a month before it runs out.", gold: "Three years", has_gold: true, answers: true, refusal: false}
  - {q: "can i leave and come back on a day pass", chunks: [a, d], a: "{S:a}Day passes don't allow re-entry. {U}You can upgrade at the gate for $15 if you need it.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "festival dates and is there parking", chunks: [a], a: "{S:a}Lumen Fields runs July 18 to 20! {N}As for parking, I can't say, because it's not in my info.", gold: "18-20 July", has_gold: true, answers: true, refusal: true}
