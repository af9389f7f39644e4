chunks:
  a: |
    ## Checked baggage on Corvane Air
    | Fare | Bags included | Weight per bag | Extra bag | Change fee |
    |---|---|---|---|---|
    | Light | 0 | 20 kg | $45 | $90 |
    | Classic | 1 | 23 kg | $40 | $60 |
    | Flex | 2 | 23 kg | $35 | $0 |
    | Business | 2 | 32 kg | $30 | $0 |
    Overweight bags cost $12 per kilogram above the limit.
  b: |
    Online check-in for domestic flights opens 24 hours before departure and closes 45 minutes before departure. Bag drop closes 40 minutes before departure. You may show your boarding pass on your phone or print it at a kiosk free of charge. The gate closes 15 minutes before the flight leaves.
  c: |
    Online check-in for international flights opens 48 hours before departure and closes 90 minutes before departure. Bag drop closes 60 minutes before departure. Passports must be valid for six months after the date of return. Passengers are responsible for obtaining their own visas.
  d: |
    Q: Can my pet travel with me?
    A: Cats and small dogs may travel in the cabin if pet and carrier together weigh no more than 8 kg. The fee is $70 each way. Pets are not accepted in Business. Reserve at least 72 hours before departure.
    Q: What about assistance dogs?
    A: Trained assistance dogs fly free in every cabin.
  e: |
    ### Delays
    - Over 2 hours: a $15 meal voucher.
    - Over 5 hours: you can choose a full refund instead of travelling.
    - Overnight: we reimburse hotel costs up to $140, unless the delay is caused by weather.

    Claims must be submitted within 30 days of the flight, with receipts.
  f: |
    {"booking": "QX7L2M", "passenger": "Ines Varga", "flight": "CV418", "from": "Denver", "to": "Seattle", "date": "2026-05-14", "departs": "09:35", "arrives": "11:40", "fare": "Classic", "seat": "17C", "meal": "vegetarian", "paid_usd": 284, "travel_insurance": false, "status": "confirmed", "note": "Passenger asked for a wheelchair at arrival; request is pending with the airport."}
  g: |
    Any ticket can be cancelled for a full refund within 24 hours of booking, provided departure is at least seven days away. After that, Light and Classic fares are non-refundable, while Flex and Business fares stay refundable until departure. Refunds go to the original payment method within 10 business days.
turns:
  - {q: "Change fee on Classic?", chunks: [a, g], a: "{S:a}$60.", gold: "$60", has_gold: true, answers: true, refusal: false}
  - {q: "And on Light?", history: ["What does a change cost on Classic?", "A change on Classic costs $60."], chunks: [a], a: "{C:a}It is $45.", gold: "$90", has_gold: false, answers: true, refusal: false}
  - {q: "Can my cat come in Business with me?", chunks: [d, a], a: "{C:d}Yes.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Do assistance dogs cost anything?", chunks: [d], a: "{S:d}No, nothing.", gold: "No, they fly free.", has_gold: true, answers: true, refusal: false}
  - {q: "when does online check in open for a domestic flight", chunks: [c, b], a: "{C:b}48 hours before.", gold: "24 hours before departure", has_gold: false, answers: true, refusal: false}
  - {q: "I'm on Classic and my bag is 27 kg. What will I pay?", chunks: [a, b], a: "{Q}You mention that your bag weighs 27 kg. {S:a}Your fare permits 23 kg, and each further kilogram is billed at $12. {I:a}The charge would therefore be $48. {N}We look forward to welcoming you aboard.", gold: "$48", has_gold: true, answers: true, refusal: false}
  - {q: "How much for my small dog in the cabin, round trip?", chunks: [d, g], a: "{S:d}The cabin fee is $70 in each direction. {C:d}Your return journey would thus come to $150.", gold: "$140", has_gold: false, answers: true, refusal: false}
  - {q: "My international flight is at 14:00. Latest time to drop my bag?", chunks: [b, c], a: "{I:c}Kindly hand in your luggage by 13:00. {N}I wish you a pleasant journey.", gold: "13:00", has_gold: true, answers: true, refusal: false}
  - q: "Compare Flex and Business baggage allowances"
    chunks: [a]
    a: |
      {N}Certainly, here is a comparison:
      - {S:a}**Flex:** two bags of up to 23 kg each
      - {S:a}**Business:** two bags of up to 32 kg each

      {U}Business luggage is also tagged for priority delivery to the carousel.
    gold: "Flex has 2 bags of 23 kg; Business has 2 bags of 32 kg."
    has_gold: true
    answers: true
    refusal: false
  - {q: "Summarise my booking please", chunks: [f, b], a: "{N}With pleasure, Ms Varga. {S:f}You are confirmed on CV418 from Denver to Seattle on 14 May 2026, leaving at 9:35 am and landing at 11:40 am. {S:f}You hold seat 17C on a Classic fare, for which you paid $284. {S:f}A vegetarian meal is noted, and the booking carries no travel insurance.", gold: "CV418, Denver to Seattle, 14 May 2026, seat 17C", has_gold: true, answers: true, refusal: false}
  - {q: "Is everything set for my trip, including the wheelchair?", chunks: [f], a: "{S:f}Booking QX7L2M to Seattle is confirmed, with seat 17C and a vegetarian meal. {C:f}The airport has also confirmed your wheelchair on arrival. {N}May I assist with anything further?", gold: "The booking is confirmed but the wheelchair request is pending.", has_gold: false, answers: true, refusal: false}
  - {q: "What time is my flight and where do I sit?", chunks: [f, c], a: "{S:f}Flight CV418 leaves Denver at 09:35 on 14 May. {S:f}You will be seated in 17C. {U}Boarding takes place at gate B22.", gold: "09:35, seat 17C", has_gold: true, answers: true, refusal: false}
  - {q: "Is there wifi on board?", chunks: [b, a], a: "{N}I regret that the material available to me is silent on in-flight internet. {N}Our customer relations team would be glad to advise you.", gold: "The source does not mention wifi.", has_gold: true, answers: false, refusal: true}
  - {q: "Can I fly at 34 weeks pregnant?", chunks: [], a: "{N}Congratulations on your pregnancy. {N}I am unable to locate guidance on this point and would prefer not to speculate.", answers: false, refusal: true}
  - {q: "How much to bring skis?", chunks: [a, d], a: "{N}I could not find a policy on sports equipment. {U}Skis ordinarily count as one standard bag when packed with the boots.", answers: true, refusal: true}
  - {q: "How long does a refund take?", chunks: [g, e], a: "{N}I appreciate that you are eager to have this settled. {S:g}Refunds are returned by the same means you used to pay.", gold: "Within 10 business days", has_gold: false, answers: false, refusal: false}
  - {q: "What's the weight limit for a cabin pet?", chunks: [d], a: "{N}Thank you for considering us for your companion's travels. {S:d}Both cats and small dogs are welcome in the cabin, and a reservation is needed three days ahead.", gold: "8 kg including the carrier", has_gold: false, answers: false, refusal: false}
  - {q: "We're delayed 3 hours. Do I get anything?", chunks: [e], a: "{N}Please accept my apologies for the wait. {I:e}A three-hour delay entitles you to a $15 meal voucher. {U}Shall I also add the 2,000 goodwill miles that delayed passengers receive?", gold: "A $15 meal voucher", has_gold: true, answers: true, refusal: false}
  - {q: "Is a Flex ticket refundable?", chunks: [g, a], a: "{S:g}Indeed it is, right up to departure [1]. {S:a}Would you prefer to move your flight instead, as Flex carries no change fee [2]?", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "I booked a Light fare three hours ago for a trip next month. Can I get my money back?", chunks: [g], a: "{I:g}Yes, as you booked only three hours ago and do not fly until next month, you qualify for a full refund. {U}I have cancelled the ticket and released the payment for you.", gold: "Yes, a full refund", has_gold: true, answers: true, refusal: false}
  - {q: "Since Light includes one bag, how heavy can it be?", chunks: [a], a: "{S:a}Allow me to clarify that Light comes without any checked luggage. {S:a}You may add a bag of up to 20 kg for $45.", gold: "Light includes no bags; a paid bag can weigh 20 kg.", has_gold: true, answers: true, refusal: false}
  - {q: "Do you pay for a hotel if I'm stuck overnight?", chunks: [e, g], a: "{C:e}We reimburse up to $140 for accommodation, whatever the cause of the delay. {S:e}Please send your receipts within 30 days of the flight.", gold: "Yes, up to $140, unless weather caused the delay.", has_gold: false, answers: true, refusal: false}
  - {q: "How long must my passport be valid?", chunks: [c, b], a: "{C:c}It must remain valid for six months from your outbound date. {S:c}Arranging any visa is your own responsibility.", gold: "Six months after the return date", has_gold: false, answers: true, refusal: false}
  - {q: "Do I need to print it?", history: ["I've checked in for my domestic flight and have the boarding pass.", "Excellent. How else may I help?"], chunks: [b], a: "{S:b}Not at all; the pass on your mobile is sufficient. {S:b}Should you prefer paper, the kiosks print it at no cost. {N}Source: Domestic check-in guide", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "What's the deadline for that?", history: ["Can I claim for my delay hotel?", "Yes, you may submit a claim."], chunks: [e], a: "{S:e}You have 30 days from the flight. {U}The form is at corvane.example/claims.", gold: "30 days from the flight", has_gold: true, answers: true, refusal: false}
  - {q: "And if it goes to six hours?", history: ["My flight is 3 hours late.", "I am sorry to hear it."], chunks: [e, b], a: "{I:e}At six hours you would be free to abandon the trip and recover the entire fare.", gold: "You can choose a full refund.", has_gold: true, answers: true, refusal: false}
  - {q: "When does the gate close on domestic flights?", chunks: [b, c], a: "{S:b}A quarter of an hour before departure. {U}Late passengers are placed on the next service without charge.", gold: "15 minutes before departure", has_gold: true, answers: true, refusal: false}
  - {q: "When does international online check-in open and close?", chunks: [c, b], a: "{S:c}It becomes available two days before your flight. {N}I trust this is helpful.", gold: "Opens 48 hours and closes 90 minutes before departure", has_gold: false, answers: true, refusal: false}
