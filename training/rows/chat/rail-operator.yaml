chunks:
  a: |
    | Delay on arrival | Single ticket | Return ticket |
    |---|---|---|
    | 15-29 minutes | 25% | 12.5% |
    | 30-59 minutes | 50% | 25% |
    | 60-119 minutes | 100% | 50% |
    | 120 minutes or more | 100% | 100% |

    Delay Repay claims must be made within 28 days of the journey.
  b: |
    Advance tickets are valid only on the train shown and are non-refundable. They may be changed until 6pm on the day before travel for a £10 fee plus any difference in fare. They go on sale up to 12 weeks before departure and are limited in number.
  c: |
    Anytime tickets are valid on any Norvale Rail train on the date shown. Unused Anytime tickets can be refunded within 28 days of expiry, less a £5 administration fee. Changes are free. You may break your journey at any station along the route and continue later that day.
  d: |
    ### Bikes and pets
    * Full-size bikes travel free but need a reservation. Each train has 4 spaces.
    * Folding bikes need no reservation.
    * E-scooters are banned from all trains and stations.
    * Up to two dogs per passenger travel free, on a lead. Dogs are not allowed in the dining car.
  e: |
    Booking reference: NV7K2Q
    Passenger: Mr Tomas Reilly
    From: Aldmouth, 09:42
    To: Kestrel Cross, 12:07
    Date: 16 May 2025
    Ticket: Advance Single, Standard class
    Seat: Coach C, 41 (window)
    Paid: £38.00
    Remarks: Passenger has booked a ramp at Kestrel Cross. No catering on this service owing to a staff shortage.
  f: |
    Lost something? Items found on our trains go to the lost property office at Kestrel Cross, open weekdays from 09:00 to 17:00. We keep them for 90 days. There is a £3 collection charge, or £12 for laptops and phones. Bring photo ID. Food is thrown away the same day.
  g: |
    Do children pay? Under-5s travel free with a fare-paying adult. Children aged 5 to 15 pay half the adult fare.
    What is the Norvale Card? It costs £30 a year and saves a third on Standard class fares after 09:30. It is not valid in First Class.
turns:
  - {q: "deadline for delay claim?", chunks: [a, c], a: "{S:a}28 days from the journey.", gold: "28 days", has_gold: true, answers: true, refusal: false}
  - {q: "Fee to change an Advance ticket?", chunks: [c, b], a: "{C:b}£5.", gold: "£10 plus any fare difference", has_gold: false, answers: true, refusal: false}
  - {q: "can i bring my e scooter", chunks: [d], a: "{S:d}No.", gold: "No, e-scooters are banned.", has_gold: true, answers: true, refusal: false}
  - {q: "And in First?", history: ["Does the Norvale Card work in Standard?", "It does, after 09:30."], chunks: [g], a: "{C:g}Yes, there too.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "is there wifi", chunks: [d, e], a: "{U}Yes, free of charge.", gold: "The documents do not mention Wi-Fi.", has_gold: false, answers: true, refusal: false}
  - {q: "45 mins late AGAIN. single ticket £62. what do i get", chunks: [a, b], a: "{N}Please accept our apologies. {I:a}A 45-minute delay on a single ticket attracts 50% compensation, which in your case is £31. {S:a}Kindly submit your claim within 28 days of travelling.", gold: "£31", has_gold: true, answers: true, refusal: false}
  - {q: "How long is my journey?", chunks: [e], a: "{S:e}You leave Aldmouth at 09:42 and reach Kestrel Cross at 12:07. {C:e}The journey time is therefore 2 hours and 35 minutes.", gold: "2 hours 25 minutes", has_gold: false, answers: true, refusal: false}
  - {q: "adult fare is £24, what for me plus my 8 year old", chunks: [g, c], a: "{S:g}Children between 5 and 15 are charged half fare. {I:g}The total for you both would be £36.", gold: "£36", has_gold: true, answers: true, refusal: false}
  - {q: "Compensation on a return for a 70 minute delay?", chunks: [a], a: "{C:a}For a delay of 60 to 119 minutes, holders of return tickets receive 100% of the fare. {N}We regret the disruption to your plans.", gold: "50%", has_gold: false, answers: true, refusal: false}
  - {q: "whats the minimum delay to claim", chunks: [a, f], a: "{S:a}Compensation begins at 15 minutes, at which point a single ticket earns 25%. {U}Payment is made by bank transfer within five working days.", gold: "15 minutes", has_gold: true, answers: true, refusal: false}
  - {q: "Please confirm my booking details.", chunks: [e, b], a: "{N}Certainly, Mr Reilly. {S:e}Under reference NV7K2Q you are travelling on 16 May on the 09:42 from Aldmouth, due into Kestrel Cross at 12:07. {S:e}You hold a Standard class Advance Single, for which you paid £38, and window seat 41 in Coach C is yours. {S:e}A ramp has been arranged at your destination. {N}We wish you a pleasant journey.", answers: true, refusal: false}
  - {q: "where am i sitting and can i get food", chunks: [e, d], a: "{C:e}You have an aisle seat, number 41, in Coach C. {S:e}Regrettably, a shortage of staff means that no refreshments will be served.", gold: "Coach C, seat 41; there is no catering.", has_gold: true, answers: true, refusal: false}
  - {q: "is my ramp booked", chunks: [e], a: "{S:e}Yes, a ramp is booked at Kestrel Cross, where your train arrives at 12:07 on 16 May. {U}A member of staff will meet you on platform 3.", gold: "Yes, at Kestrel Cross", has_gold: true, answers: true, refusal: false}
  - {q: "How much is parking at Aldmouth?", chunks: [e, f], a: "{N}I regret that station parking falls outside the material available to me. {N}Customer Relations would be best placed to advise.", answers: false, refusal: true}
  - {q: "how long do you hold lost items", chunks: [d, c], a: "{N}I am unable to locate a retention period for lost property in these documents.", gold: "90 days", has_gold: false, answers: false, refusal: true}
  - {q: "luggage limit?", chunks: [d], a: "{N}The guidance I hold is silent on luggage. {U}Each passenger may nevertheless bring two suitcases and one small bag.", answers: true, refusal: true}
  - {q: "What do I pay to collect my phone?", chunks: [f], a: "{S:f}Items found on board are taken to the office at Kestrel Cross. {S:f}Photographic identification is required.", gold: "£12", has_gold: false, answers: false, refusal: false}
  - {q: "How many bike spaces per train", chunks: [d, g], a: "{N}Thank you for your enquiry regarding bicycles. {N}Your interest in travelling with us is appreciated.", gold: "4", has_gold: false, answers: false, refusal: false}
  - {q: "does it cost to take a normal bike", chunks: [d], a: "{S:d}There is no charge, although you must reserve. {S:d}Would you like guidance on reserving one of the four spaces on your train?", gold: "No, but a reservation is needed.", has_gold: true, answers: true, refusal: false}
  - {q: "How much is the Norvale Card?", chunks: [g, b], a: "{S:g}The card is £30 per annum. {U}May I interest you in the three-year version at £70?", gold: "£30 a year", has_gold: true, answers: true, refusal: false}
  - {q: "im travelling with my two spaniels on friday, ok?", chunks: [d], a: "{Q}You will have two spaniels with you on Friday. {I:d}Both may travel without charge, provided they remain on leads and out of the dining car.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Advance tickets are refundable so I'd like my money back", chunks: [b, c], a: "{C:b}Indeed, Advance tickets may be refunded if unused. {N}I am sorry to hear that your plans have changed.", gold: "Advance tickets are non-refundable.", has_gold: false, answers: true, refusal: false}
  - {q: "until when can I change it?", history: ["I have an Advance for Saturday", "Thank you. How may I assist?"], chunks: [b, c], a: "{C:b}Changes are accepted until 6pm on the day of travel. {S:b}A £10 fee applies, together with any fare difference.", gold: "6pm on Friday, the day before travel", has_gold: false, answers: true, refusal: false}
  - {q: "Can I get off halfway on an Anytime and carry on later?", chunks: [b, c], a: "{S:c}You may stop off at any station en route and resume the same day [2].\n\n{N}References: [2] Anytime tickets", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "when is it open", history: ["left my umbrella on the train", "Found items go to the Kestrel Cross office."], chunks: [f], a: "{S:f}Monday to Friday, nine until five. {U}You may register the loss beforehand at norvale.example/lost.", gold: "Weekdays 09:00-17:00", has_gold: true, answers: true, refusal: false}
  - {q: "when do advance fares get released", chunks: [b], a: "{S:b}They are released as much as twelve weeks ahead, in limited quantities. {U}New allocations appear on Tuesday mornings.", gold: "Up to 12 weeks before departure", has_gold: true, answers: true, refusal: false}
  - {q: "Refund rules for Anytime: deadline and fee?", chunks: [c, b], a: "{S:c}An unused Anytime ticket is refundable, subject to a deduction of £5.", gold: "Within 28 days of expiry, with a £5 fee", has_gold: false, answers: true, refusal: false}
  - {q: "she's 3", history: ["do i need a ticket for my daughter", "How old is she, please?"], chunks: [g], a: "{I:g}At three, she travels free so long as she accompanies a paying adult.", gold: "She travels free with a fare-paying adult.", has_gold: true, answers: true, refusal: false}
