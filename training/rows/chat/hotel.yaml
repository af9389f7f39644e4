chunks:
  a: |
    | Room | Size | Sleeps | View | Nightly rate |
    |---|---|---|---|---|
    | Courtyard Queen | 22 m² | 2 | Courtyard | $160 |
    | Harbour King | 30 m² | 2 | Sea | $220 |
    | Family Loft | 42 m² | 5 | Garden | $290 |
    | Lantern Suite | 58 m² | 3 | Sea | $410 |
    A city tax of $4 per adult per night is extra.
  b: |
    Check-in at the Saltmarsh Hotel begins at 3 pm and check-out is by 11 am. Late check-out until 2 pm costs $45, subject to availability. Luggage storage is complimentary. Valet parking is $32 a night; there is no self-parking. Dogs up to 15 kg are welcome in Courtyard rooms only, for $30 per stay.
  c: |
    **Flexible rate.** Cancel without charge until 6 pm two days before arrival. Later cancellations are charged the first night. Payment is taken at check-out. Breakfast is included, and dates can be changed as often as you like. A card is required to hold the room.
  d: |
    **Saver rate.** 15% below the standard nightly rate, and must be booked at least 21 days ahead. Payment is taken in full at booking and is non-refundable. Dates can be changed once for $25. Breakfast is not included, but can be added for $24 per person per day.
  e: |
    ## Dining and spa
    - **The Heron** serves breakfast 7–10:30 am and dinner 6–10 pm. No dinner on Mondays.
    - **Rooftop bar:** 4 pm to midnight, May to September.
    - **Indoor pool:** 6 am to 9 pm, free for guests. Children must be with an adult.
    - **Spa:** ages 16 and over. A 50-minute massage is $110.
  f: |
    Confirmation: SM-18854
    Guest: Dr Imogen Clarke
    Room: Harbour King, 4th floor
    Arrival: Friday 12 June
    Departure: Monday 15 June
    Adults: 2
    Rate: Flexible
    Airport transfer: not booked
    Requests: Celebrating tenth wedding anniversary. Feather-free pillows, and a room away from the lift. Arriving at about 9 pm.
  g: |
    Q: How do I get there from the airport?
    A: The drive takes about 35 minutes. Our private transfer is $65 each way for up to four people and must be booked 24 hours ahead. Tram 6 stops 300 metres from the door.
    Q: Is Wi-Fi free?
    A: Yes, throughout the hotel.
turns:
  - {q: "Check-out time?", chunks: [b], a: "{C:b}2 pm.", gold: "11 am", has_gold: false, answers: true, refusal: false}
  - {q: "Is wifi free?", chunks: [g, e], a: "{S:g}It certainly is.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Breakfast included on Saver?", chunks: [c, d], a: "{C:d}Yes, naturally.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "How many can sleep in the Loft?", chunks: [a], a: "{S:a}Five guests.", gold: "5", has_gold: true, answers: true, refusal: false}
  - {q: "Does the suite have a bathtub?", chunks: [a], a: "{U}Yes, a freestanding one.", answers: true, refusal: false}
  - {q: "Harbour King, 2 nights, 2 adults, with city tax?", chunks: [a, b], a: "{I:a}The room comes to $440 and the tax to $16. {I:a}Your stay would be $456 altogether. {N}It would be a delight to host you.", gold: "$456", has_gold: true, answers: true, refusal: false}
  - {q: "Courtyard Queen on the Saver rate is how much a night?", chunks: [d, a], a: "{C:a,d}With the 15% saving, it is $145 a night. {S:d}Do reserve three weeks or more in advance.", gold: "$136", has_gold: false, answers: true, refusal: false}
  - {q: "Return airport transfer for three of us?", chunks: [g], a: "{I:g}Both journeys together are $130 for your party. {U}Your chauffeur will greet you in arrivals with a name board.", gold: "$130", has_gold: true, answers: true, refusal: false}
  - q: "Which rooms face the sea?"
    chunks: [a, e]
    a: |
      {N}Allow me to suggest:

      | {N}Room | Size | Per night |
      |---|---|---|
      | {S:a}Harbour King | 30 m² | $220 |
      | {C:a}Lantern Suite | 42 m² | $410 |
    gold: "Harbour King and Lantern Suite"
    has_gold: true
    answers: true
    refusal: false
  - {q: "Could you go over my reservation?", chunks: [f, c], a: "{N}Gladly, Dr Clarke. {S:f}A fourth-floor Harbour King awaits the two of you from Friday 12 to Monday 15 June, on our Flexible rate. {S:f}We expect you around nine in the evening and have noted your wish for pillows without feathers and some distance from the lift. {N}Warmest congratulations!", gold: "Harbour King, 12 to 15 June, two adults", has_gold: true, answers: true, refusal: false}
  - {q: "Is someone picking us up at the airport?", chunks: [f, g], a: "{C:f}Yes, a transfer is arranged under SM-18854. {S:f}We have you arriving on Friday 12 June at roughly 9 pm.", gold: "No, no transfer is booked.", has_gold: false, answers: true, refusal: false}
  - {q: "Do you know it's our anniversary?", chunks: [f], a: "{S:f}Indeed, your booking notes that you are marking ten years of marriage. {U}A bottle of champagne will be waiting in your room with our compliments.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "Is there a gym?", chunks: [e, b], a: "{N}Forgive me, a fitness room is not among the things I have details on. {N}The front desk will know at once.", gold: "A gym is not mentioned.", has_gold: true, answers: false, refusal: true}
  - {q: "Price of valet parking and of a massage?", chunks: [b, g], a: "{S:b}The valet service is $32 nightly. {N}As for massages, alas, the price escapes me.", gold: "$32 a night and $110", has_gold: false, answers: true, refusal: true}
  - {q: "Do you offer babysitting?", chunks: [e], a: "{N}My notes make no reference to it. {U}Our concierge can engage a certified sitter with a day's notice.", answers: true, refusal: true}
  - {q: "When does the pool close?", chunks: [e], a: "{S:e}Our pool is indoors, and guests swim at no charge. {S:e}We ask only that little ones are accompanied by a grown-up.", gold: "9 pm", has_gold: false, answers: false, refusal: false}
  - {q: "Which tram goes to the hotel?", chunks: [g, b], a: "{N}How lovely that you'll be joining us. {S:g}By road, we are some 35 minutes from the airport.", gold: "Tram 6", has_gold: false, answers: false, refusal: false}
  - {q: "What time can I check in?", chunks: [b], a: "{S:b}From three in the afternoon. {S:b}If you are early, may we look after your bags free of charge?", gold: "3 pm", has_gold: true, answers: true, refusal: false}
  - {q: "What time's dinner?", chunks: [e, c], a: "{S:e}The Heron serves from six until ten, every evening but Monday. {U}Shall I reserve you a table for our chef's seven-course tasting menu?", gold: "6 to 10 pm, except Mondays", has_gold: true, answers: true, refusal: false}
  - {q: "My spaniel is 12 kg and we have a Courtyard Queen. Can she come?", chunks: [b, a], a: "{I:b}At 12 kg and in a Courtyard room, she is most welcome. {S:b}The charge is $30 for the whole visit.", gold: "Yes, for $30", has_gold: true, answers: true, refusal: false}
  - {q: "We're coming in November with our 14-year-old. Can she use the spa?", chunks: [e], a: "{Q}She is fourteen, you say. {I:e}Regrettably she is two years too young for the spa.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "Where's the entrance to your self-park garage?", chunks: [b], a: "{S:b}We have no self-parking, I'm afraid. {S:b}Our valet will take the car for $32 per night [1].", gold: "There is no self-parking.", has_gold: true, answers: true, refusal: false}
  - {q: "Can I check out late?", chunks: [b, d], a: "{C:b}For $45, a 2 pm departure is always guaranteed, however full we are.", gold: "Until 2 pm for $45, subject to availability", has_gold: false, answers: true, refusal: false}
  - {q: "Can I move the dates?", history: ["I booked the Saver rate", "Thank you for choosing us."], chunks: [c, d], a: "{C:d}You may do so as often as you wish, at $25 a time.", gold: "Once, for $25", has_gold: false, answers: true, refusal: false}
  - {q: "And if I cancel after that?", history: ["Flexible cancellation deadline?", "6 pm, two days before arrival."], chunks: [c, d], a: "{S:c}You would then be billed for your opening night.", gold: "The first night is charged.", has_gold: true, answers: true, refusal: false}
  - {q: "Is it open in July?", history: ["Do you have a rooftop bar?", "We do."], chunks: [e], a: "{I:e}Yes, July falls within its season. {U}There is live jazz on Thursdays.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "When am I charged on Flexible?", chunks: [c], a: "{S:c}You settle up as you depart. {U}A $100 hold for incidentals is placed on arrival.", gold: "At check-out", has_gold: true, answers: true, refusal: false}
  - {q: "Breakfast hours, and what does it cost on Saver?", chunks: [e, d], a: "{S:e}You may join us in The Heron from seven until half past ten each morning.", gold: "7 to 10:30 am; $24 per person per day", has_gold: false, answers: true, refusal: false}
