chunks:
  a: |
    | Restaurant | Cuisine | Set menu | Closed | Terrace | Step-free |
    |---|---|---|---|---|---|
    | Osteria Luma | Italian | €42 | Monday | ✓ | ✓ |
    | Kiri | Japanese | €68 | Sunday | ✗ | ✓ |
    | Maison Perle | French | €75 | Monday | ✓ | ✗ |
    | Saffron Yard | Indian | €38 | Tuesday | ✗ | ✓ |
  b: |
    For tables of up to six, Tablewren bookings can be changed or cancelled free until 24 hours before the reservation. After that, or if you do not turn up, the restaurant may charge €15 per guest. Tables are held for 15 minutes. Three no-shows in a year suspend your account.
  c: |
    Groups of seven or more pay a deposit of €20 per guest, which is deducted from the final bill. The deposit is refunded if you cancel at least 72 hours ahead. Groups must order from the set menu, and a 12% service charge applies. Confirm final numbers two days before.
  d: |
    ## Wren Points
    - Earn 100 points for each completed booking, or 200 before 6pm.
    - Swap 1,000 points for a €10 dining voucher.
    - Points expire after 12 months without a booking.
    - Vouchers are valid for 6 months and cannot be used for deposits.
  e: |
    {"ref": "TW-6620", "guest": "Elena Rossi", "restaurant": "Maison Perle", "date": "Saturday 14 June", "time": "19:30", "party": 4, "seating": "terrace", "status": "confirmed", "occasion": "anniversary", "high_chair": false, "request": "One guest has a shellfish allergy. We would like to bring our own cake.", "restaurant_reply": "Allergy noted. Cake is fine, with a plating fee of 3 euros per person."}
  f: |
    How far ahead can I book? Up to 60 days.
    Is there a booking fee? No.
    What if it's full? Join the waitlist. We text you if a table opens, and you have 20 minutes to claim it.
    Can I leave a review? Only after you have dined, within 30 days.
  g: |
    Kiri has twelve counter seats and two sittings, at 18:00 and 20:45. Guests must be 12 or older. A vegetarian menu is available with 48 hours' notice, but the kitchen cannot cater for vegans or soy allergies. You may bring your own wine for €25 a bottle. Dress is smart casual.
turns:
  - {q: "booking fee?", chunks: [f, b], a: "{S:f}None at all.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "which day is kiri shut", chunks: [a, g], a: "{C:a}Mondays.", gold: "Sunday", has_gold: false, answers: true, refusal: false}
  - {q: "is it wheelchair friendly", history: ["french place?", "That would be Maison Perle."], chunks: [a], a: "{C:a}Yes, it's step-free.", gold: "No, it is not step-free.", has_gold: false, answers: true, refusal: false}
  - {q: "how far ahead can i book", chunks: [f], a: "{S:f}Up to 60 days.", gold: "60 days", has_gold: true, answers: true, refusal: false}
  - {q: "dogs allowed at luma?", chunks: [a], a: "{U}On the terrace, yes.", answers: true, refusal: false}
  - {q: "planning dinner for 10, how does it work", chunks: [c, b, f], a: "{N}How delightful, and thank you for thinking of us. {I:c}For a party of ten, a deposit of €200 secures the table. {S:c}That sum is simply taken off your bill at the end of the evening. {S:c}Your guests would dine from the set menu, with 12% added for service, and we ask for a final headcount two days beforehand. {S:c}Should your plans change, the deposit is returned provided you give three days' notice or more. {N}Do you have a restaurant or a date in mind? {N}It would be my pleasure to help you choose.", gold: "A €200 deposit, set menu and 12% service charge", has_gold: true, answers: true, refusal: false}
  - {q: "set menu for 3 at saffron yard total", chunks: [a, c], a: "{C:a}For three guests, the set menu comes to €126. {N}Bon appétit!", gold: "€114", has_gold: false, answers: true, refusal: false}
  - {q: "what'll the cake cost us", chunks: [e], a: "{I:e}Plating is €3 a head, so €12 for the four of you. {N}Happy anniversary!", gold: "€12", has_gold: true, answers: true, refusal: false}
  - {q: "somewhere with a terrace under 50 euro", chunks: [a, f], a: "{I:a}Osteria Luma is your match, with a terrace and an Italian set menu at €42. {U}The terrace overlooks the river and is heated in winter.", gold: "Osteria Luma", has_gold: true, answers: true, refusal: false}
  - {q: "can you confirm my reservation", chunks: [e, b], a: "{S:e}Your table for four on the terrace at Maison Perle is confirmed for Saturday 14 June at half past seven, Ms Rossi. {S:e}The restaurant knows about the shellfish allergy and is happy for you to bring a cake. {S:e}Your reference is TW-6620.", gold: "Confirmed: Maison Perle, 14 June, 19:30, four people", has_gold: true, answers: true, refusal: false}
  - {q: "did they get my note about the allergy", chunks: [e, g], a: "{C:e}They did: Maison Perle has noted a nut allergy for one of your four guests. {S:e}They have also agreed to the cake, for a small per-person fee.", gold: "Yes, the shellfish allergy is noted.", has_gold: false, answers: true, refusal: false}
  - {q: "do they know its our anniversary", chunks: [e], a: "{S:e}Indeed, the occasion is recorded on your 14 June booking at Maison Perle. {U}A complimentary glass of champagne will be waiting for each of you.", gold: "Yes", has_gold: true, answers: true, refusal: false}
  - {q: "who's the chef at kiri", chunks: [g, a], a: "{N}Alas, the chef's name has not been shared with me.", gold: "The chef is not named.", has_gold: true, answers: false, refusal: true}
  - {q: "how long will they hold the table if we're late", chunks: [f, d], a: "{N}Forgive me, I have no guidance on late arrivals to hand. {N}May I suggest a word with the restaurant?", gold: "15 minutes", has_gold: false, answers: false, refusal: true}
  - {q: "parking near maison perle?", chunks: [a, e], a: "{N}My notes make no mention of parking. {U}There is valet service at the door from 18:00.", answers: true, refusal: true}
  - {q: "corkage at kiri?", chunks: [g], a: "{S:g}Kiri seats just twelve at its counter, and you are welcome to bring a bottle of your own. {N}I hope you have a wonderful evening.", gold: "€25 a bottle", has_gold: false, answers: false, refusal: false}
  - {q: "when do my points expire", chunks: [d], a: "{N}Thank you for your loyalty. {S:d}A thousand points may be exchanged for a €10 voucher.", gold: "After 12 months without a booking", has_gold: false, answers: false, refusal: false}
  - {q: "its fully booked, any hope", chunks: [f, a], a: "{N}All is not lost. {S:f}Might you join the waitlist, so that we can text you and give you 20 minutes to claim any table that frees up?", gold: "Join the waitlist.", has_gold: true, answers: true, refusal: false}
  - {q: "can i move it to 8", history: ["what time is my booking", "19:30 on Saturday 14 June."], chunks: [e, b], a: "{U}I have moved your table to 20:00 and sent a fresh confirmation. {S:b}Changes are free until 24 hours beforehand.", answers: true, refusal: false}
  - {q: "my son is 9, can we take him to kiri", chunks: [g, a], a: "{Q}Your son is nine. {I:g}I am sorry to say he is too young, as Kiri welcomes guests from the age of twelve.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "booked for 5pm, how many points", chunks: [d], a: "{I:d}A five o'clock table earns you 200 points once you have dined [1].", gold: "200", has_gold: true, answers: true, refusal: false}
  - {q: "kiri does a vegan menu, how much notice do they need", chunks: [g], a: "{C:g}Kiri will gladly prepare its vegan menu with 48 hours' notice.", gold: "Kiri cannot cater for vegans.", has_gold: false, answers: true, refusal: false}
  - {q: "what happens if the two of us just dont show", chunks: [b, c], a: "{C:b}The restaurant may charge a flat €15 for the whole table. {S:b}Do note that missing three bookings in a year suspends your account.", gold: "You may be charged €15 per guest.", has_gold: false, answers: true, refusal: false}
  - {q: "and to get the deposit back?", history: ["we're a group of 8, is there a deposit", "Yes, €20 per guest."], chunks: [b, c], a: "{C:c}Simply cancel at least 24 hours ahead, and it will be returned to you.", gold: "Cancel at least 72 hours ahead.", has_gold: false, answers: true, refusal: false}
  - {q: "can i pay a deposit with my voucher", chunks: [d, c], a: "{S:d}Regrettably, vouchers cannot go towards deposits. {U}Deposits are taken by credit card only.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "kiri sitting times", chunks: [g], a: "{S:g}There are two, at 6pm and 8:45pm. {U}Each lasts about two hours. {S:g}Smart casual attire is requested.", gold: "18:00 and 20:45", has_gold: true, answers: true, refusal: false}
  - {q: "can i review a place i havent been to yet", chunks: [f], a: "{S:f}I'm afraid not; reviews open only once you have eaten there, and for 30 days afterwards.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "indian option and its price?", chunks: [a, g], a: "{S:a}For Indian cuisine there is Saffron Yard, open every day but Tuesday.", gold: "Saffron Yard, €38 set menu", has_gold: false, answers: true, refusal: false}
