chunks:
  a: |
    | Class | Daily rate | Deposit | Seats | Suitcases |
    |---|---|---|---|---|
    | Mini | €29 | €200 | 4 | 1 |
    | Compact | €38 | €300 | 5 | 2 |
    | Estate | €52 | €400 | 5 | 4 |
    | SUV | €67 | €600 | 5 | 3 |
    | Van | €85 | €800 | 9 | 5 |
  b: |
    Drivers renting from Tarnway must be at least 21 and have held a licence for one year. Those under 25 pay a young driver fee of €15 a day and cannot rent the SUV or Van. An additional driver costs €9 a day. The deposit must be on a credit card in the main driver's name; debit cards are not accepted.
  c: |
    **Basic Cover** is included in every rental. It covers collision damage and theft with an excess of €1,200. Tyres, glass and lost keys are not covered. Roadside call-outs cost €90 unless the cause is a mechanical fault. Accidents must be reported to us within 24 hours.
  d: |
    **Total Cover** costs €21 a day and reduces the excess to zero. It includes tyres, glass and all roadside call-outs. Lost keys and wrong fuel are not covered. You can add it online or at the counter, but not after you have driven away.
  e: |
    Q: What is the fuel policy?
    A: Full to full. Missing fuel is charged at €2.50 a litre plus a €20 service fee.
    Q: What if I'm late?
    A: There is a 29-minute grace period, after which an extra day is charged.
    Q: Can I drive abroad?
    A: To Spain and France only, for €55 per rental.
  f: |
    {"reservation": "TW-71640", "driver": "Hugo Ferreira", "class": "Estate", "gearbox": "automatic", "pickup": {"place": "Porto Airport", "at": "2026-08-03 10:30"}, "dropoff": {"place": "Lisbon Centre", "at": "2026-08-08 10:00"}, "cover": "Basic", "extras": ["child seat", "toll tag"], "mileage": "unlimited", "prepaid": false, "total_eur": 365}
  g: |
    ## Cancelling
    - Prepaid bookings: full refund up to 48 hours before pick-up; after that we keep €60.
    - Pay-at-counter bookings: free to cancel at any time.
    - No-shows are not refunded. We hold your car for two hours.

    Deposits are released on return, though your bank may take up to 14 days to show it.
turns:
  - {q: "Debit card OK for the deposit?", chunks: [b, a], a: "{S:b}Unfortunately not.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "SUV deposit?", chunks: [a], a: "{C:a}€800.", gold: "€600", has_gold: false, answers: true, refusal: false}
  - {q: "Does Total Cover include lost keys?", chunks: [c, d], a: "{C:d}It does.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "Grace period on returns?", chunks: [e, g], a: "{S:e}29 minutes.", gold: "29 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "Is the Van diesel?", chunks: [a, e], a: "{U}Yes, it's diesel.", answers: true, refusal: false}
  - {q: "Compact for 4 days with Total Cover?", chunks: [a, d], a: "{I:a}According to the provided context, the car comes to €152 for four days. {I:d}The cover adds €84. {I:a,d}Therefore, the answer is €236.", gold: "€236", has_gold: true, answers: true, refusal: false}
  - {q: "What if I return it 10 litres short?", chunks: [e], a: "{S:e}The document states that each litre costs €2.50 and a €20 fee is added. {C:e}Therefore, you would pay €35 in total.", gold: "€45", has_gold: false, answers: true, refusal: false}
  - {q: "Prepaid pickup is Friday 9am. When's the free cancellation deadline?", chunks: [g], a: "{I:g}You would need to cancel by 9 am on Wednesday. {S:g}Any later and €60 is withheld.", gold: "Wednesday 9 am", has_gold: true, answers: true, refusal: false}
  - {q: "We're 7 people. Which car?", chunks: [a, b], a: "{I:a}With seven travellers, only the nine-seat Van is large enough. {U}It has sliding doors on both sides.", gold: "The Van", has_gold: true, answers: true, refusal: false}
  - {q: "Confirm my reservation details", chunks: [f, c], a: "{S:f}Hugo Ferreira has an automatic Estate reserved under TW-71640. {S:f}It is collected at Porto Airport at 10:30 on 3 August and handed back in central Lisbon at 10:00 on the 8th. {S:f}A child seat and toll tag are included, and there is no cap on distance. {S:f}The €365 total has not been paid in advance.", gold: "Estate, Porto Airport 3 August to Lisbon Centre 8 August", has_gold: true, answers: true, refusal: false}
  - {q: "Where do I pick up and drop off?", chunks: [f], a: "{C:f}You collect the car at Lisbon Centre and leave it at Porto Airport. {S:f}The rental runs from 3 to 8 August with Basic cover.", gold: "Pick up at Porto Airport, drop off at Lisbon Centre", has_gold: false, answers: true, refusal: false}
  - {q: "What extras did I book?", chunks: [f, d], a: "{S:f}Your automatic Estate comes with a toll tag and a seat for a child. {U}The seat is rear-facing and will be fitted before you arrive.", gold: "Child seat and toll tag", has_gold: true, answers: true, refusal: false}
  - {q: "Can I bring my dog in the car?", chunks: [b, e], a: "{N}There is no mention of animals in the given context. {N}Therefore, I cannot determine the answer.", gold: "The context does not mention pets.", has_gold: true, answers: false, refusal: true}
  - {q: "What's the excess on Basic?", chunks: [], a: "{N}No documents were returned for this question, which leaves me without a reliable figure to give you.", gold: "€1,200", has_gold: false, answers: false, refusal: true}
  - {q: "Can I return after hours?", chunks: [e, g], a: "{N}The context does not address this directly. {U}However, every branch has a key drop box beside the entrance.", answers: true, refusal: true}
  - {q: "How much is a second driver?", chunks: [b], a: "{S:b}Based on the text, drivers need to be 21 or older with a year on their licence.", gold: "€9 a day", has_gold: false, answers: false, refusal: false}
  - {q: "How soon must I report an accident?", chunks: [d, c], a: "{N}I hope nobody was hurt. {S:c}Every rental comes with Basic Cover, which applies to collisions and theft.", gold: "Within 24 hours", has_gold: false, answers: false, refusal: false}
  - {q: "Is a cracked windscreen covered on Basic?", chunks: [c, d], a: "{I:c}No, a windscreen falls under the glass exclusion [1]. {S:d}Would you like to hear about Total Cover, which includes glass for €21 daily [2]?", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "My flight's late. How long do you hold the car?", chunks: [g], a: "{S:g}It is kept for you for two hours. {U}I have notified the branch, and they will wait until you land.", gold: "Two hours", has_gold: true, answers: true, refusal: false}
  - {q: "I'm 23, licence for 3 years. Can I get the SUV?", chunks: [a, b], a: "{Q}You state that you are 23 and have been licensed for three years. {I:b}Since you are under 25, the SUV is not available to you.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "I booked pay-at-counter and pickup is in 3 hours. Cost to cancel?", chunks: [g, e], a: "{I:g}Even with three hours to go, you owe nothing on that type of booking.", gold: "Nothing", has_gold: true, answers: true, refusal: false}
  - {q: "Since you allow trips to Morocco, what's the fee?", chunks: [e], a: "{C:e}Taking the car to Morocco costs €55 per rental. {N}Have a safe journey.", gold: "Morocco is not allowed; only Spain and France.", has_gold: false, answers: true, refusal: false}
  - {q: "When will I see my deposit back?", chunks: [g, a], a: "{S:g}It is released when you bring the car back. {C:g}Your bank will need a minimum of 14 days to display it.", gold: "Released on return; banks may take up to 14 days.", has_gold: false, answers: true, refusal: false}
  - {q: "Can I add it later?", history: ["What's Total Cover?", "It lowers your excess to zero."], chunks: [d], a: "{C:d}Yes, it can be added at any point, including after you set off.", gold: "Online or at the counter, but not after driving away", has_gold: false, answers: true, refusal: false}
  - {q: "And the Estate?", history: ["Rate and luggage space for the Compact?", "€38 a day, two suitcases."], chunks: [a], a: "{S:a}The Estate has space for four cases.", gold: "€52 a day, 4 suitcases", has_gold: false, answers: true, refusal: false}
  - {q: "How much is that fee?", history: ["I'm 22, is there a surcharge?", "Yes, a young driver fee applies."], chunks: [b, c], a: "{S:b}It is €15 for each day. {U}The charge is capped at ten days per rental.", gold: "€15 a day", has_gold: true, answers: true, refusal: false}
  - {q: "Cheapest car you have?", chunks: [a], a: "{I:a}The Mini is the lowest priced, at €29 per day. {U}It is also our most frequently booked class. {N}(Source: rate table)", gold: "Mini", has_gold: true, answers: true, refusal: false}
  - {q: "What's the fuel policy?", chunks: [e, d], a: "{S:e}You receive the car with a full tank and are expected to bring it back the same way.", gold: "Full to full", has_gold: true, answers: true, refusal: false}
